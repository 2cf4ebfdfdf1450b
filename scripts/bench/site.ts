import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { serveBuild, type ProjectServer } from '../browser/index.ts';

/** The page needs none of these. They make `performance.now()` step by 5 µs instead of 100. */
const FINE_TIMERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** From the page: where an earlier commit's library is served. */
export const EARLIER_LIBRARY = 'earlier/index.js';

/**
 * Serves a production build of the bench page. Beside it are the library in `earlierFolder`, and each of `files` under its
 * key. `url` is the page's.
 */
export async function serveBench(
  earlierFolder?: string,
  files: Record<string, string | undefined> = {},
): Promise<ProjectServer> {
  const copies = Object.entries({ ...files, [dirname(EARLIER_LIBRARY)]: earlierFolder });
  const extras: Plugin = {
    name: 'voxelith:bench-extras',
    writeBundle({ dir }) {
      for (const [name, path] of copies)
        if (path) cpSync(path, join(dir!, 'bench', name), { recursive: true, dereference: true });
    },
  };
  const server = await serveBuild({ page: 'bench/index.html', headers: FINE_TIMERS, plugins: [extras] });
  return { ...server, url: `${server.url}bench/` };
}
