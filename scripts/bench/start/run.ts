// `npm run bench:start -- COMMIT`: cold starts of the built page, in turns with that of an earlier commit.
import { join } from 'node:path';
import { rolldown } from 'rolldown';
import { build, preview, type PreviewServer } from 'vite';
import { median, ratioOf } from '../../../bench/harness/statistics.ts';
import { messageOf } from '../../../src/common/check.ts';
import { LOOPBACK } from '../../browser/free-port.ts';
import { launchChromium } from '../../browser/index.ts';
import { PROJECT_ROOT } from '../../root.ts';
import { buildCommit } from '../commit.ts';

const ROUNDS = 5;
const VIEWPORT = { width: 640, height: 360 };
const MARKS = { engine: 'engine made', land: 'first picture with land', whole: 'whole view' };
const SITE = join(PROJECT_ROOT, 'node_modules/.cache/voxelith-site');

type Marks = Record<keyof typeof MARKS, number>;

async function bundleMarks(): Promise<string> {
  const bundle = await rolldown({ input: join(import.meta.dirname, 'marks.ts') });
  return (await bundle.generate({ format: 'iife' })).output[0].code;
}

function serve(outDir: string): Promise<PreviewServer> {
  return preview({ configFile: false, build: { outDir }, preview: { host: LOOPBACK, port: 0 } });
}

/** In a new browser, which has no script or shader in its caches. */
async function coldStart({ resolvedUrls }: PreviewServer, backend: string): Promise<Marks> {
  const browser = await launchChromium({ gpu: 'auto' });
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.addInitScript(await bundleMarks());
    await page.goto(`${resolvedUrls!.local[0]}?seed=42&backend=${backend}`);
    await page.waitForFunction('marks.land && marks.whole', null, { polling: 250, timeout: 300_000 });
    if ((await page.evaluate('backend')) !== backend)
      throw new Error(`The page did not start on ${backend}.`);
    return await page.evaluate<Marks>('marks');
  } finally {
    await browser.close();
  }
}

async function compare(revision?: string): Promise<void> {
  if (!revision) throw new Error('Usage: npm run bench:start -- COMMIT');
  const earlier = buildCommit(revision, 'site');
  await build({ root: PROJECT_ROOT, logLevel: 'error', build: { outDir: SITE } });
  const servers = await Promise.all([earlier.folder, SITE].map(serve));
  try {
    for (const backend of ['webgpu', 'webgl2']) {
      const runs: Marks[][] = [[], []];
      for (let round = 0; round < ROUNDS; round++)
        for (const [i, server] of servers.entries()) runs[i].push(await coldStart(server, backend));
      for (const [mark, title] of Object.entries(MARKS)) {
        const [theirs, ours] = runs.map((list) => list.map((marks) => marks[mark as keyof Marks]));
        const { value, spread } = ratioOf(theirs, ours);
        console.log(
          `${backend}, ${title}: ${median(ours).toFixed(0)} ms, and ${median(theirs).toFixed(0)} at ${earlier.name}. ` +
            `${value.toFixed(2)}x as soon (${spread.map((ratio) => ratio.toFixed(2)).join(' to ')})`,
        );
      }
    }
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}

await compare(process.argv[2]).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
