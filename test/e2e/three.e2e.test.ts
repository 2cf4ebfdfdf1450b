// examples/three and examples/fiber, bundled from dist/lib as a user's project would be.
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium, type ProjectServer } from '../../scripts/browser/index.ts';
import { until } from './support/page.ts';
import { serveExamples } from './support/library.ts';

let server: ProjectServer;
let browser: Browser;

beforeAll(async () => {
  [server, browser] = await Promise.all([serveExamples(), launchChromium()]);
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

/** Counts the pixels of the brick tower and of the ring, which is made magenta. */
const COUNT_PIXELS = `async ({ renderer, scene, camera }) => {
  const voxels = scene.getObjectByName('voxels');
  const ring = scene.children.find((child) => child.isMesh && child !== voxels);
  ring.material.color.set('black');
  ring.material.emissive.set('magenta');
  voxels.configure({ effects: false, viewDistance: 64 });
  await voxels.settled(camera);
  renderer.render(scene, camera);
  const context = new OffscreenCanvas(96, 64).getContext('2d');
  context.drawImage(renderer.domElement, 0, 0);
  const { data } = context.getImageData(0, 0, 96, 64);
  const pixels = Array.from({ length: 96 * 64 }, (_, i) => data.subarray(4 * i));
  return {
    tower: pixels.filter(([red, green, blue]) => red > 1.3 * Math.max(green, blue)).length,
    ring: pixels.filter(([red, green, blue]) => Math.min(red, blue) > green + 60).length,
  };
}`;

it.each([
  ['three', '', 'window'],
  ['three', '?webgpu', 'window'],
  ['fiber', '', '(window.state && { ...state, renderer: state.gl })'],
])('examples/%s/%s shows a tower of blocks in a ring of three.js', async (name, query, stage) => {
  const page = await browser.newPage({ viewport: { width: 96, height: 64 } });
  onTestFinished(() => page.close());
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  // The test draws the frame that it needs.
  await page.addInitScript('window.requestAnimationFrame = () => 0');
  await page.goto(`${server.url}examples/${name}/${query}`);
  await until(page, `Boolean(${stage}?.scene?.getObjectByName('voxels'))`);
  const { tower, ring } = await page.evaluate<Record<string, number>>(`(${COUNT_PIXELS})(${stage})`);
  expect(tower).toBeGreaterThan(50);
  expect(ring).toBeGreaterThan(50);
  expect(errors).toEqual([]);
});
