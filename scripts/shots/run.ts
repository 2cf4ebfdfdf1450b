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

function call<T>(page: Page, name: string, ...args: unknown[]): Promise<T> {
  return page.evaluate(
    `import('/scripts/shots/page.ts').then((page) => page.${name}(...${JSON.stringify(args)}))`,
  );
}

async function shootAll(page: Page, url: string, backend: string): Promise<void> {
  await page.route('**/shots.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<body></body>' }),
  );
  await page.goto(new URL('shots.html', url).href);
  const known = await call<string[]>(page, 'sceneNames');
  for (const name of values.only?.split(',') ?? known) {
    if (!known.includes(name))
      throw new Error(`There is no picture "${name}". There are: ${known.join(', ')}.`);
    const png = await call<string>(page, 'shoot', name, { backend, quality: values.quality, width, height });
    writeFileSync(`shots/${name}.${backend}.png`, Buffer.from(png, 'base64'));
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
