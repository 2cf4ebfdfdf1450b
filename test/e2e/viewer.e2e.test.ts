// Looking at files: the page's tools for builders, whole worlds, and the element from dist/lib with no bundler.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { decode } from 'fast-png';
import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { PROJECT_ROOT } from '../../scripts/root.ts';
import { exportRegion } from '../../src/formats/index.ts';
import { createWorld } from '../../src/index.ts';
import { hgt } from '../formats/support/raster-files.ts';
import { model, shape, transform, voxFile } from '../formats/support/vox-files.ts';
import { nether, plain } from '../formats/support/worlds.ts';
import { temporaryFolder } from '../tooling/temporary-folder.ts';
import { CHEAP, dropFiles, press, started, until, usePage } from './support/page.ts';
import { ensureLibrary } from './support/library.ts';

const { address, newVisitor } = usePage('software');

async function cube(block: string, top = block, format: 'vox' | 'schem' = 'vox') {
  const world = await createWorld({ preset: 'empty' });
  world.fill([0, 0, 0], [3, 1, 3], block);
  world.fill([0, 2, 0], [3, 3, 3], top);
  return exportRegion(world, [0, 0, 0], [3, 3, 3], format);
}

/** Another site, with dist/lib under /lib. It lets others read only what is under /open. */
async function serve(files: Record<string, Uint8Array | string>) {
  const asked: string[] = [];
  const server = createServer(({ url }, response) => {
    asked.push(url!);
    if (url!.startsWith('/open')) response.setHeader('Access-Control-Allow-Origin', '*');
    if (url!.endsWith('.js')) response.setHeader('Content-Type', 'text/javascript');
    const body = url!.startsWith('/lib/') ? readFileSync(join(PROJECT_ROOT, 'dist', url!)) : files[url!];
    response.writeHead(body ? 200 : 404).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { asked, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

async function visit(query = '') {
  const page = await newVisitor({ viewport: { width: 1000, height: 700 } });
  await page.goto(address(`${CHEAP}&preset=empty${query}`));
  await started(page);
  return page;
}

async function saved(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path());
}

it('a linked build is cut, counted, read and photographed', async () => {
  const { origin } = await serve({ '/open/a.schem': await cube('stone', 'bricks', 'schem') });
  const page = await visit(`&src=${origin}/open/a.schem`);
  await page.getByText('Materials', { exact: true }).click();
  await page.getByRole('button', { name: /bricks\s*32/ }).waitFor();
  await page.getByLabel('Top layer').fill('2');
  await page.getByRole('button', { name: /bricks\s*16/ }).click();
  expect(await page.evaluate('engine.section')).toMatchObject({ only: ['bricks'], floor: -1 });
  expect(`${await saved(page, 'Save as CSV')}`).toContain('"stone",32,0,32\r\n"bricks",16,0,16');

  await press(page, 'Top');
  await page.mouse.move(510, 360);
  await page.getByText('bricks at 2, 2, 2').waitFor();

  await press(page, 'Photo…');
  // A photo has the window's shape.
  await page.setViewportSize({ width: 1000, height: 240 });
  await page.getByLabel('Longer side').selectOption('1280');
  await page.getByLabel('Quality').selectOption('16');
  await page.getByLabel('Transparent background').check();
  const { width, height, data } = decode(await saved(page, 'Take it'));
  expect([width, data[3], data[4 * (640 + 1280 * (height >> 1)) + 3]]).toEqual([1280, 0, 255]);

  await press(page, 'Close');
  expect(await page.evaluate('[engine.section, engine.camera.orthographic, engine.camera.fov]')).toEqual([
    null,
    false,
    70,
  ]);
});

it('a link that CORS forbids says so, and a guess can be changed, and an animation plays', async () => {
  const { origin } = await serve({ '/a.vox': await cube('stone') });
  const page = await visit(`&src=${origin}/a.vox`);
  await page.getByText(/does not let other sites read it \(CORS\)/).waitFor();

  await dropFiles(page, { 'a.raw': hgt(Array.from({ length: 256 }, (_, i) => 100 + (i % 16))) });
  await page.locator('#card').getByRole('combobox').selectOption('srtm');
  await page.getByText(/from 100 to 115\sm/).waitFor();

  const steps = [0, 1].map((z) => model([2, 2, 2], [[0, 0, z, 1]]));
  await dropFiles(page, { 'hop.vox': voxFile([...steps, transform(0, 1), shape(1, 0, 1)]) });
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  for (const test of ['!==', '===']) await until(page, `engine.world.getBlock(0, 1, 0) ${test} 'air'`);
});

it('a folder is seen whole, is not read again on a second visit, and has its Nether', async () => {
  const folder = temporaryFolder({});
  const files = {
    'region/r.0.0.mca': await plain(0, 0, 16),
    'region/r.3.0.mca': await plain(96, 0, 16, 'sand'),
    'DIM-1/region/r.0.0.mca': await nether(),
  };
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const page = await newVisitor({ viewport: { width: 1000, height: 700 } });
  await page.addInitScript(`window.surveys = 0;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...args) {
      surveys += Object.values(args[0]).includes('survey');
      post.apply(this, args);
    };`);
  const surveys: number[] = [];
  for (let round = 0; round < 2; round++) {
    await page.goto(address('backend=webgl2&quality=low&preset=empty'));
    await started(page);
    await press(page, 'Menu');
    await page.getByRole('tab', { name: 'Files' }).click();
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      press(page, "Open a world's folder…"),
    ]);
    await chooser.setFiles(folder);
    await press(page, 'Map');
    const alphas = await page.evaluate(`(async () => {
      engine.configure({ background: 'transparent' });
      await engine.settled();
      const { data, width } = await engine.capture();
      return [128, 900, 1664].map((east) => {
        const { x, y } = engine.camera.project([east, 64, 128]);
        return data[4 * ((x >> 2) + width * (y >> 2)) + 3];
      });
    })()`);
    expect(alphas).toEqual([255, 0, 255]);
    surveys.push(await page.evaluate('surveys'));
  }
  expect([surveys[0] > 0, surveys[1]]).toEqual([true, 0]);

  await page.getByRole('combobox', { name: 'Dimension' }).selectOption('nether');
  await until(page, 'engine.section?.max[1] < 112');
  await press(page, 'Walk in it');
  await until(
    page,
    "engine.controls === 'walk' && engine.section === null && engine.world.config.sky === 'cavern'",
  );
  expect(await page.evaluate('engine.player.spawn[1]')).toBe(32);
});

it('thirty elements share one device, start when they are seen, and draw only on a change', async () => {
  await ensureLibrary();
  const tags = Array.from(
    { length: 30 },
    (_, i) => `<voxelith-viewer src="${i % 2 ? 'blue' : 'red'}.vox" quality="low"></voxelith-viewer>`,
  );
  const html = `<!doctype html><style>voxelith-viewer { float: left; width: 64px; height: 48px }</style>
    <script>
      Object.assign(window, { events: [], devices: 0, copies: 0 });
      for (const type of ['load', 'error'])
        document.addEventListener(type, (event) => event.target.pack === '' && events.push(event.message ?? type), true);
      const count = (owner, method, name) => {
        const real = owner[method];
        owner[method] = function (...args) { window[name]++; return real.apply(this, args); };
      };
      count(GPUAdapter.prototype, 'requestDevice', 'devices');
      count(CanvasRenderingContext2D.prototype, 'drawImage', 'copies');
    </script>
    <script type="module" src="/lib/viewer.js"></script>${tags.join('')}
    <voxelith-viewer id="bad" src="bad.vox"></voxelith-viewer>
    <voxelith-viewer id="far" src="far.vox" poster="data:," style="position: absolute; top: 3000px"></voxelith-viewer>`;
  const [red, blue] = [await cube('#ff0000'), await cube('#0000ff')];
  const { origin, asked } = await serve({
    '/': html,
    '/red.vox': red,
    '/blue.vox': blue,
    '/far.vox': red,
    '/bad.vox': '<html><b>no</b></html>',
  });
  const page = await newVisitor({ hasTouch: true });
  await page.goto(origin);
  await until(page, 'events.length === 31');
  const reds =
    await page.evaluate(`[...document.querySelectorAll('voxelith-viewer:not([id])')].map(({ shadowRoot }) => {
    const [red, , blue] = shadowRoot.querySelector('canvas').getContext('2d').getImageData(32, 24, 1, 1).data;
    return Math.sign(Math.trunc((red - blue) / 40));
  })`);
  expect(reds).toEqual(tags.map((_, i) => (i % 2 ? -1 : 1)));
  expect(await page.evaluate("[devices, events.filter((event) => event !== 'load')]")).toEqual([
    1,
    [expect.stringMatching(/bad\.vox.*web page/)],
  ]);
  expect(await page.locator('#bad').getByRole('alert').textContent()).toMatch(/web page/);
  expect([asked.includes('/far.vox'), await page.locator('#far img').isVisible()]).toEqual([false, true]);

  await page.evaluate('copies = 0');
  await page.waitForTimeout(300);
  expect(await page.evaluate('copies')).toBe(0);
  const picture = "document.querySelector('voxelith-viewer').shadowRoot.querySelector('canvas').toDataURL()";
  await page.evaluate(`window.before = ${picture}`);
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowLeft');
  await until(page, `${picture} !== before`);
  const touch = await page.context().newCDPSession(page);
  // One finger turns, and two zoom.
  for (const fingers of [(step) => [20 + step], (step) => [34 - step, 42 + step]]) {
    await page.evaluate(`before = ${picture}`);
    for (const [i, type] of (['touchStart', 'touchMove', 'touchMove'] as const).entries()) {
      const touchPoints = fingers(12 * i).map((x, id) => ({ x, y: 30, id }));
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await until(page, `${picture} !== before`);
  }
  await page.locator('#far').scrollIntoViewIfNeeded();
  await until(page, 'events.length === 32');
  expect(await page.locator('#far img').isVisible()).toBe(false);
});
