// Renders the standard pictures into shots/.
//   npm run shots -- [--only NAME,...] [--backend webgpu|webgl2] [--size 960x540] [--quality high]
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright';
import { launchChromium, serveProject } from '../browser/index.ts';

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    backend: { type: 'string' },
    size: { type: 'string', default: '960x540' },
    quality: { type: 'string', default: 'high' },
  },
});
const [width, height] = values.size.split('x').map(Number);
if (!(width > 0 && height > 0)) throw new Error(`--size must be like 960x540, but is "${values.size}".`);

/** The map sharpens over some frames, and does not say when it is done. */
const MAP_DRAWING_MS = 4000;

function call<T>(page: Page, name: string, ...args: unknown[]): Promise<T> {
  return page.evaluate(
    `import('/scripts/shots/page.ts').then((page) => page.${name}(...${JSON.stringify(args)}))`,
  );
}

async function shootMap(page: Page, url: string, backend: string): Promise<Buffer> {
  await page.setViewportSize({ width, height });
  await page.goto(new URL(`?backend=${backend}&seed=42&quality=low&distance=64`, url).href);
  await page.waitForFunction('window.engine', null, { timeout: 120_000 });
  await page.evaluate('engine.stop()');
  await page.getByRole('button', { name: 'Map' }).click();
  await page.waitForTimeout(MAP_DRAWING_MS);
  return page.screenshot();
}

async function shootAll(page: Page, url: string, backend: string): Promise<void> {
  await page.route('**/shots.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<body></body>' }),
  );
  await page.goto(new URL('shots.html', url).href);
  const known = [...(await call<string[]>(page, 'sceneNames')), 'map'];
  // The map leaves for the page, so it comes last.
  const names = (values.only?.split(',') ?? known).sort((a, b) => Number(a === 'map') - Number(b === 'map'));
  for (const name of names) {
    if (!known.includes(name))
      throw new Error(`There is no picture "${name}". There are: ${known.join(', ')}.`);
    const session = { backend, quality: values.quality, width, height };
    const png =
      name === 'map'
        ? await shootMap(page, url, backend)
        : Buffer.from(await call<string>(page, 'shoot', name, session), 'base64');
    writeFileSync(`shots/${name}.${backend}.png`, png);
    console.log(`shots/${name}.${backend}.png`);
  }
}

mkdirSync('shots', { recursive: true });
const server = await serveProject();
const browser = await launchChromium({ gpu: 'auto' });
try {
  for (const backend of values.backend ? [values.backend] : ['webgpu', 'webgl2']) {
    const page = await browser.newPage();
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await shootAll(page, server.url, backend);
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
