// `npm run bench`: runs a production build of the bench page in Chromium, or of the same sections in Node.
// Tables go to stdout, progress to stderr.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from 'playwright-core';
import type { Automation } from '../../bench/page/automation.ts';
import { reportsToMarkdown } from '../../bench/report/format.ts';
import { messageOf } from '../../src/common/check.ts';
import { launchChromium } from '../browser/index.ts';
import { PROJECT_ROOT } from '../root.ts';
import { buildCommit } from './commit.ts';
import { packBench, runInNode } from './node/pack.ts';
import { parseOptions, USAGE, type Options } from './options.ts';
import { ensurePeers } from './peers.ts';
import { compileShaders } from './radv/compile.ts';
import { EARLIER_LIBRARY, serveBench } from './site.ts';
import { readReport, Terminal } from './terminal.ts';

const FIGURES = join(PROJECT_ROOT, 'docs/figures.md');

async function exposeThreadClock(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  await page.exposeFunction('threadMs', async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
  });
}

async function runPage(page: Page, url: string, options: Options, terminal: Terminal): Promise<void> {
  page.on('pageerror', (error) => console.error(error.stack ?? error.message));
  await page.exposeFunction('onBenchStatus', terminal.onStatus);
  await page.exposeFunction('onBenchTable', terminal.onTable);
  await page.exposeFunction('compileShaders', compileShaders);
  await exposeThreadClock(page);
  await page.goto(`${url}?backend=${options.run.backend}`, { timeout: 0 });
  terminal.finish(await page.evaluate((run) => (window as Automation).runBench!(run), options.run));
  if (options.screenshot) await page.screenshot({ path: options.screenshot, fullPage: true, timeout: 0 });
}

async function runInBrowser(options: Options): Promise<void> {
  const terminal = new Terminal(options);
  if (options.installPeers)
    await ensurePeers().catch((error: unknown) =>
      console.error(`Going on without the peers. ${messageOf(error)}`),
    );
  const earlier = options.against === undefined ? null : buildCommit(options.against, 'lib');
  console.error('Building the page...');
  const server = await serveBench(earlier?.folder, {
    jar: options.jar,
    build: options.build,
    region: options.region,
  });
  if (earlier) options.run.against = { name: earlier.name, url: server.url + EARLIER_LIBRARY };
  for (const key of ['jar', 'build', 'region'] as const) {
    const file = options[key] && { name: basename(options[key]), url: server.url + key };
    if (file) options.run.files = { ...options.run.files, [key]: file };
  }
  try {
    const browser = await launchChromium({ gpu: 'auto', headed: options.headed });
    try {
      await runPage(await browser.newPage(), server.url, options, terminal);
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}

try {
  // npm runs scripts from the package's root, and says here where it was called from.
  const [args, folder] = [process.argv.slice(2), process.env.INIT_CWD ?? process.cwd()];
  const options = parseOptions(args, folder);
  if (options.help) console.log(USAGE);
  else if (options.markdown) writeFileSync(FIGURES, reportsToMarkdown(options.markdown.map(readReport)));
  else if (options.pack) {
    const megabytes = (await packBench(options.pack)) / 1e6;
    console.log(`Wrote ${megabytes.toFixed(1)} MB to ${options.pack}. Run it with: node bench.mjs`);
  } else if (options.node) process.exitCode = await runInNode(args, folder);
  else await runInBrowser(options);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
