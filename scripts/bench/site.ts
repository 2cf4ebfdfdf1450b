import { serveBuild, type ProjectServer } from '../browser/index.ts';

/** The page needs none of these. They make `performance.now()` step by 5 µs instead of 100. */
const FINE_TIMERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Serves a production build of the bench page. `url` is the page's. */
export async function serveBench(): Promise<ProjectServer> {
  const server = await serveBuild({ page: 'bench/index.html', headers: FINE_TIMERS });
  return { ...server, url: `${server.url}bench/` };
}
