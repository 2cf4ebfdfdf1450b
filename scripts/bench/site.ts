import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { serveBuild, type ProjectServer } from '../browser/index.ts';

/** The page needs none of these. They make `performance.now()` step by 5 µs instead of 100. */
const FINE_TIMERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** From the page: where an earlier commit's library is served. */
export const EARLIER_LIBRARY = 'earlier/index.js';

/** Serves a production build of the bench page, and beside it the library in `earlierFolder`. `url` is the page's. */
export async function serveBench(earlierFolder?: string): Promise<ProjectServer> {
  const earlier: Plugin = {
    name: 'voxelith:earlier-library',
    writeBundle({ dir }) {
      if (earlierFolder)
        cpSync(earlierFolder, join(dir!, 'bench', EARLIER_LIBRARY, '..'), { recursive: true });
    },
  };
  const server = await serveBuild({ page: 'bench/index.html', headers: FINE_TIMERS, plugins: [earlier] });
  return { ...server, url: `${server.url}bench/` };
}
