// Plays the page for a long time, and fails on an error, a leak or a lost edit. See docs/site/page.md.
import { serveBuild } from '../browser/index.ts';
import { parseRuns, USAGE, type Run } from './options.ts';
import { soak } from './soak.ts';
import { probePlugin } from './tab.ts';

let runs: Run[] = [];
try {
  runs = parseRuns(process.argv.slice(2));
} catch (error) {
  console.error(`${(error as Error).message}\n`);
  process.exitCode = 1;
}

if (runs.length === 0) console.error(USAGE);
else {
  const server = await serveBuild({ page: 'index.html', plugins: [probePlugin] });
  try {
    for (const run of runs) if (!(await soak(server.url, run))) process.exitCode = 1;
  } finally {
    await server.close();
  }
}
