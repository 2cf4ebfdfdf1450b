// dist/lib as `npm run build:lib` makes it, served as plain files.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchChromium } from '../../scripts/browser/index.ts';
import { PROJECT_ROOT } from '../../scripts/root.ts';
import { until } from './page-support.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const node = (...args: string[]) =>
  execFileSync(process.execPath, args, { cwd: PROJECT_ROOT, encoding: 'utf8', stdio: 'pipe' });

let report: string;
let browser: Browser;

beforeAll(async () => {
  report = node('--import', 'tsx', 'scripts/build/library.ts');
  browser = await launchChromium();
});
afterAll(() => browser?.close());

it.each(['WebGPU', 'WebGL2'])('the core with %s and its workers is at most 150 kB gzipped', (backend) => {
  const kilobytes = Number(new RegExp(`core with ${backend}: (\\S+) kB`).exec(report)![1]);
  expect(kilobytes).toBeGreaterThan(50);
  expect(kilobytes).toBeLessThanOrEqual(150);
});

it('publint has nothing to say', async () => {
  const { messages } = await publint({ pkgDir: PROJECT_ROOT, pack: false, level: 'warning' });
  expect(messages).toEqual([]);
});

it('importing it in Node touches no DOM, and a world works there', () => {
  const script = `
    for (const name of ['window', 'document', 'navigator', 'Worker', 'HTMLElement', 'matchMedia'])
      Object.defineProperty(globalThis, name, { configurable: true, get: () => void console.log(name) });
    const [{ createWorld }] = await Promise.all(['', '/formats', '/hud'].map((entry) => import('voxelith' + entry)));
    console.log((await createWorld({ preset: 'flat' })).getBlock(0, -1, 0));`;
  expect(node('--input-type=module', '--eval', script)).toBe('grass\n');
});

it('runs from an import map, and mounted twice at once on one canvas, on both back ends', async () => {
  const page = await browser.newPage({ viewport: { width: 64, height: 48 } });
  page.setDefaultTimeout(120_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.route('**/*', (route) => {
    const path = join(PROJECT_ROOT, new URL(route.request().url()).pathname);
    return route.fulfill({ contentType: TYPES[extname(path)], body: readFileSync(path) });
  });
  await page.goto('http://localhost/examples/no-bundler/index.html');
  await until(page, 'Boolean(window.engine)');
  const seen = await page.evaluate(`(async () => {
    const centre = async (engine) => {
      await engine.settled();
      const [red, green, blue] = (await engine.capture()).data.slice(4 * (24 * 64 + 32));
      engine.dispose();
      return [engine.backend, red > green + 15 && red > blue + 15];
    };
    engine.stop();
    const seen = [await centre(engine)];
    const { createEngine, createModel } = await import('voxelith');
    for (const backend of ['webgpu', 'webgl2']) {
      const canvas = document.body.appendChild(document.createElement('canvas'));
      const effects = backend === 'webgl2';
      const mount = () => createEngine({ canvas, backend, effects, world: { preset: 'flat' }, viewDistance: 16, controls: 'fly' });
      const first = mount().then((engine) => engine.dispose());
      const second = await mount();
      await first;
      second.stop();
      second.addEntity({ model: createModel([1, 1, 1], () => '#ff0000') });
      second.camera.position = [0, 2, 2];
      second.camera.lookAt([0, 0.5, 0]);
      seen.push([canvas.tabIndex, ...(await centre(second))]);
    }
    return seen;
  })()`);
  expect(errors).toEqual([]);
  expect(seen).toEqual([
    ['webgpu', true],
    [0, 'webgpu', true],
    [0, 'webgl2', true],
  ]);
});
