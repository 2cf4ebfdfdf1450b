// Photographs each example for the gallery: npx tsx scripts/shots/examples.ts [folder ...]
import { join } from 'node:path';
import { EXAMPLES } from '../../examples/gallery/cards.ts';
import { launchChromium, serveProject } from '../browser/index.ts';
import { PROJECT_ROOT } from '../root.ts';

/** Long enough for a software adapter to load and draw any of them. */
const WAIT_MS = 15_000;

/** A piece of the hills, for the example that shows nothing until it is given a file. */
const SAMPLE_FILE = `(async () => {
  const [{ createWorld }, { exportRegion }] = await Promise.all([import('/src/index.ts'), import('/src/formats/index.ts')]);
  const world = await createWorld({ preset: 'hills', seed: 7 });
  const y = world.surfaceAt(16, 16);
  return [...(await exportRegion(world, [0, y - 10, 0], [31, y + 24, 31], 'schem'))];
})()`;

/** Automatic quality gives a software adapter few pixels. */
const SHARPEN = `window.engine && (async () => {
  engine.stop();
  engine.configure({ quality: 'medium', pixelRatio: 1, viewDistance: 2048 });
  await engine.settled();
  await engine.renderFrame();
})()`;

const asked = process.argv.slice(2);
const [server, browser] = await Promise.all([serveProject(), launchChromium({ gpu: 'auto' })]);
for (const { folder, command } of EXAMPLES) {
  if (command || (asked.length > 0 && !asked.includes(folder))) continue;
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  page.setDefaultTimeout(300_000);
  page.on('pageerror', (error) => console.error(`${folder}: ${error.message}`));
  page.on(
    'console',
    (message) => message.type() === 'error' && console.error(`${folder}: ${message.text()}`),
  );
  await page.goto(`${server.url}examples/${folder}/`);
  await page.waitForTimeout(WAIT_MS);
  if (folder === 'viewer') {
    const buffer = Buffer.from(await page.evaluate<number[]>(SAMPLE_FILE));
    await page.setInputFiles('input', { name: 'hills.schem', mimeType: '', buffer });
  }
  await page.evaluate(SHARPEN);
  await page.waitForTimeout(WAIT_MS / 3);
  const path = join(PROJECT_ROOT, `examples/gallery/${folder}.jpg`);
  await page.screenshot({ path, quality: 80 });
  await page.close();
  console.log(path);
}
await Promise.all([browser.close(), server.close()]);
