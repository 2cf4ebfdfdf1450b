import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createServer, mergeConfig, type InlineConfig } from 'vite';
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
