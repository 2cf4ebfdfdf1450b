import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, createServer, mergeConfig, preview, type InlineConfig, type Plugin } from 'vite';
import { PROJECT_ROOT } from '../root.ts';
import { freePort, LOOPBACK } from './free-port.ts';

export interface ProjectServer {
  /** The address of the project's root, ending in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/**
 * Serves the project with its own Vite config on a free loopback port. Nothing is watched, so an edit made
 * during a run does not reload the page. `overrides` is merged over the config.
 */
export async function serveProject(overrides: InlineConfig = {}): Promise<ProjectServer> {
  const config: InlineConfig = {
    root: PROJECT_ROOT,
    logLevel: 'warn',
    // Sharing a cache with `npm start` would make each discard the other's pre-bundled dependencies.
    cacheDir: join(PROJECT_ROOT, 'node_modules/.vite-scripts'),
    server: { host: LOOPBACK, port: await freePort(), strictPort: false, open: false, hmr: false },
    // Merging configs drops a null, so it is set on the merged one.
    plugins: [{ name: 'voxelith:no-watch', config: (merged) => void (merged.server!.watch = null) }],
  };
  const server = await createServer(mergeConfig(config, overrides));
  await server.listen();
  const { port } = server.httpServer!.address() as AddressInfo;
  return { url: `http://${LOOPBACK}:${port}/`, close: () => server.close() };
}

export interface BuildOptions {
  /** The one HTML file to build, from the project's root. Without it, all those of the config. */
  page?: string;
  configFile?: string;
  plugins?: Plugin[];
  headers?: Record<string, string>;
}

/** Any will do: the site must not depend on where it is. */
const SUB_PATH = '/voxelith/';

/** Makes a production build of a page in a temporary folder, and serves it on a free loopback port. */
export async function serveBuild({
  page,
  configFile,
  plugins = [],
  headers,
}: BuildOptions): Promise<ProjectServer> {
  const outDir = mkdtempSync(join(tmpdir(), 'voxelith-site-'));
  const remove = (): void => rmSync(outDir, { recursive: true, force: true });
  const config: InlineConfig = { root: PROJECT_ROOT, configFile, logLevel: 'error', build: { outDir } };
  const onePage: Plugin = {
    name: 'voxelith:one-page',
    options: (options) => (page ? { ...options, input: join(PROJECT_ROOT, page) } : null),
  };
  try {
    await build({ ...config, plugins: [onePage, ...plugins] });
    const server = await preview({
      ...config,
      base: SUB_PATH,
      preview: { host: LOOPBACK, port: await freePort(), open: false, headers },
    });
    const { port } = server.httpServer.address() as AddressInfo;
    return { url: `http://${LOOPBACK}:${port}${SUB_PATH}`, close: () => server.close().finally(remove) };
  } catch (error) {
    remove();
    throw error;
  }
}
