import type { Plugin } from 'vite';
import { serveChunks } from '../../examples/server/server.ts';
import { LIBRARY_ENTRIES } from './entries.ts';

/** Lets the dev server run examples/: `voxelith` is the source, and /chunks is the example server. */
export function examplesPlugin(): Plugin {
  const alias = Object.entries(LIBRARY_ENTRIES).map(([name, replacement]) => ({
    find: new RegExp(name === 'index' ? '^voxelith$' : `^voxelith/${name}$`),
    replacement,
  }));
  return {
    name: 'voxelith-examples',
    apply: 'serve',
    config: () => ({ resolve: { alias } }),
    configureServer: ({ middlewares }) => void middlewares.use('/chunks', serveChunks),
  };
}
