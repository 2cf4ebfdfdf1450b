// examples/worker, bundled from dist/lib as a user's project would be. The pixels are those that the page shows.
import { decode } from 'fast-png';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium, type ProjectServer } from '../../scripts/browser/index.ts';
import { serveExamples } from './support/library.ts';

const WAIT = { timeout: 25_000, interval: 100 };

let server: ProjectServer;
let browser: Browser;

beforeAll(async () => {
  [server, browser] = await Promise.all([serveExamples(), launchChromium()]);
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

/** The canvas's own size, and what is seen in it. */
async function look(page: Page) {
  const { data, width, height, channels } = decode(
    await page.screenshot({ style: 'header { display: none }' }),
  );
  const pixel = (x: number, y: number) => data.subarray((y * width + x) * channels);
  const isRed = ([red, green, blue]) => red > 1.5 * Math.max(green, blue);
  const tower = Array.from({ length: width }, (_, x) => x).filter((x) => isRed(pixel(x, height / 2)));
  // The page's own background is a much darker blue.
  const [red, , blue] = pixel(width / 2, 0);
  return {
    size: await page.locator('canvas').evaluate(({ width, height }: HTMLCanvasElement) => [width, height]),
    hasSky: blue > 160 && blue > red,
    isTowerCentred: Math.abs(tower[0] + tower.at(-1) + 1 - width) <= 4,
    // 5 to 7 blocks across, from 20 away, with 70° over the picture's height.
    isTowerToScale: tower.length > 0.16 * height && tower.length < 0.3 * height,
  };
}

it.each([
  ['webgpu', []],
  ['webgl2', ['voxelith mesher']],
])('draws on %s from a worker, and follows the size of its canvas', async (backend, ownWorkers) => {
  const page = await browser.newPage({ viewport: { width: 64, height: 48 } });
  onTestFinished(() => page.close());
  const errors: string[] = [];
  const workers: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('worker', (worker) =>
    worker.evaluate<string>('name').then(
      (name) => workers.push(name),
      () => {},
    ),
  );
  await page.goto(`${server.url}examples/worker/?backend=${backend}&distance=48`);
  await expect.poll(() => page.textContent('output'), WAIT).toBe(`Loaded on ${backend}`);

  const seen = { hasSky: true, isTowerCentred: true, isTowerToScale: true };
  await expect.poll(() => look(page), WAIT).toEqual({ size: [64, 48], ...seen });
  await page.setViewportSize({ width: 48, height: 80 });
  await expect.poll(() => look(page), WAIT).toEqual({ size: [48, 80], ...seen });
  // Where a nested worker fails, its work is quietly done on the renderer's thread.
  expect(workers).toEqual(expect.arrayContaining(ownWorkers));
  expect(errors).toEqual([]);
});
