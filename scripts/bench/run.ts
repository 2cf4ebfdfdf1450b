// `npm run bench`: runs a production build of the bench page in Chromium. Tables go to stdout, progress to stderr.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import type { Automation } from '../../bench/page/automation.ts';
import { parseReport } from '../../bench/report/compare.ts';
import { reportsToMarkdown, summaryToText, tableToText } from '../../bench/report/format.ts';
import type { Report, Table } from '../../bench/report/types.ts';
import { messageOf } from '../../src/common/check.ts';
import { launchChromium } from '../browser/index.ts';
import { PROJECT_ROOT } from '../root.ts';
import { parseOptions, USAGE, type Options } from './options.ts';
import { ensurePeers } from './peers.ts';
import { serveBench } from './site.ts';

const FIGURES = join(PROJECT_ROOT, 'docs/figures.md');

function readReport(path: string): Report {
  return parseReport(readFileSync(path, 'utf8'), path);
}

async function runPage(page: Page, url: string, options: Options, earlier: Report | null): Promise<Report> {
  page.on('pageerror', (error) => console.error(error.stack ?? error.message));
  await page.exposeFunction('onBenchStatus', (status: string) => console.error(`${status}...`));
  await page.exposeFunction('onBenchTable', (table: Table) =>
    console.log(`\n${tableToText(table, earlier)}\n`),
  );
  await page.goto(`${url}?backend=${options.run.backend}`, { timeout: 0 });
  const report = await page.evaluate((run) => (window as Automation).runBench!(run), options.run);
  console.log(summaryToText(report, earlier));
  if (options.json) writeFileSync(options.json, `${JSON.stringify(report, null, 2)}\n`);
  if (options.screenshot) await page.screenshot({ path: options.screenshot, fullPage: true, timeout: 0 });
  return report;
}

async function measure(options: Options): Promise<void> {
  const earlier = options.compare ? readReport(options.compare) : null;
  if (options.json) mkdirSync(dirname(options.json), { recursive: true });
  if (options.installPeers)
    await ensurePeers().catch((error: unknown) =>
      console.error(`Going on without the peers. ${messageOf(error)}`),
    );
  console.error('Building the page...');
  const server = await serveBench();
  try {
    const browser = await launchChromium({ gpu: 'auto', headed: options.headed });
    try {
      const report = await runPage(await browser.newPage(), server.url, options, earlier);
      if (report.errors.length > 0) process.exitCode = 1;
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}

try {
  // npm runs scripts from the package's root, and says here where it was called from.
  const options = parseOptions(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd());
  if (options.help) console.log(USAGE);
  else if (!options.markdown) await measure(options);
  else writeFileSync(FIGURES, reportsToMarkdown(options.markdown.map(readReport)));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
