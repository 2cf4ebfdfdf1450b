import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview, type InlineConfig, type Plugin } from 'vite';
import { freePort, LOOPBACK } from '../browser/free-port.ts';
import type { ProjectServer } from '../browser/index.ts';
import { PROJECT_ROOT } from '../root.ts';

/** Any will do: the site must not depend on where it is. */
const SUB_PATH = '/voxelith/';
/** The page needs none of these. They make `performance.now()` step by 5 µs instead of 100. */
const FINE_TIMERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const benchAlone: Plugin = {
  name: 'voxelith:bench-alone',
  options: (options) => ({ ...options, input: join(PROJECT_ROOT, 'bench/index.html') }),
};

/** Makes a production build of the bench page in a temporary folder, and serves it. `url` is the page's. */
export async function serveBench(): Promise<ProjectServer> {
  const outDir = mkdtempSync(join(tmpdir(), 'voxelith-bench-'));
  const remove = (): void => rmSync(outDir, { recursive: true, force: true });
  const config: InlineConfig = { root: PROJECT_ROOT, logLevel: 'error', build: { outDir } };
  try {
    await build({ ...config, plugins: [benchAlone] });
    const server = await preview({
      ...config,
      base: SUB_PATH,
      preview: { host: LOOPBACK, port: await freePort(), open: false, headers: FINE_TIMERS },
    });
    const { port } = server.httpServer.address() as AddressInfo;
    return {
      url: `http://${LOOPBACK}:${port}${SUB_PATH}bench/`,
      close: () => server.close().finally(remove),
    };
  } catch (error) {
    remove();
    throw error;
  }
}
