// The gallery and its examples as the site has them, and what needs the dev server. One browser runs them all.
import { readdirSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { takePicture } from '../../examples/capture/picture.ts';
import { launchChromium, serveProject, type ProjectServer } from '../../scripts/browser/index.ts';
import { exportRegion } from '../../src/formats/index.ts';
import { createWorld } from '../../src/index.ts';
import { CHEAP, press, started, until } from './support/page.ts';
import { serveExamples } from './support/library.ts';

let server: ProjectServer;
let site: ProjectServer;
let browser: Browser;
const errors: string[] = [];

beforeAll(async () => {
  [server, site, browser] = await Promise.all([
    serveProject(),
    serveExamples(),
    launchChromium({ gpu: 'no-webgpu' }),
  ]);
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(errors.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([browser?.close(), server?.close(), site?.close()]));

async function open(url: string, viewport = { width: 96, height: 64 }) {
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  // Tests draw the frames that they need. One frame with every effect would take longer than they do.
  await page.addInitScript('window.requestAnimationFrame = () => 0');
  await page.goto(url);
  return page;
}

async function example(name: string, viewDistance = 64, { url } = site) {
  const page = await open(`${url}examples/${name}/`);
  await until(page, 'Boolean(window.engine)');
  await page.evaluate(`engine.configure({ effects: false, viewDistance: ${viewDistance} })`);
  return page;
}

/** Red, green, blue and alpha, at shares of the picture's width and height. */
function pixel(page: Page, x = 0.5, y = 0.5): Promise<number[]> {
  return page.evaluate(`engine.settled().then(() => engine.capture()).then(({ data, width, height }) =>
    [...data.slice(4 * (Math.floor(${y} * height) * width + Math.floor(${x} * width)))].slice(0, 4))`);
}

describe('the examples', () => {
  it('each have a card in the gallery, with its source and, if it needs no server, a link and a picture', async () => {
    const page = await open(`${site.url}examples/`, { width: 360, height: 640 });
    const folders = readdirSync('examples').filter((name) => !name.includes('.') && name !== 'gallery');
    const cards = await page.locator('li[id]').evaluateAll((all) => all.map(({ id }) => id));
    expect(cards.sort()).toEqual(folders.sort());
    const links = await page
      .locator('li[id] a')
      .evaluateAll((all) => all.map((a: HTMLAnchorElement) => a.href));
    const images = await page
      .locator('img')
      .evaluateAll((all) => all.map((img: HTMLImageElement) => img.src));
    expect([links.length, images.length]).toEqual([9, 15]);
    for (const url of links) expect(await (await fetch(url)).text(), url).toContain('<script type="module"');
    for (const url of images) expect((await fetch(url)).headers.get('content-type'), url).toBe('image/jpeg');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);

    await page.getByRole('button', { name: 'Source of Hello, world' }).dispatchEvent('click');
    await until(page, "document.querySelector('dialog').open");
    expect(await page.locator('pre').allTextContents()).toContain(
      readFileSync('examples/hello/main.ts', 'utf8'),
    );
  });

  it('hello shows its brick tower', async () => {
    const [red, green, blue] = await pixel(await example('hello'));
    expect(red).toBeGreaterThan(Math.max(green, blue) + 15);
  });

  it('the viewer shows a file over the page, and says what is wrong with another', async () => {
    const world = await createWorld({ preset: 'empty' });
    world.fill([0, 0, 0], [3, 3, 3], '#0000ff');
    const buffer = Buffer.from(await exportRegion(world, [0, 0, 0], [3, 3, 3], 'vox'));
    const page = await example('viewer');
    await page.setInputFiles('input', { name: 'cube.vox', mimeType: '', buffer });
    await page.getByText('64 voxels').waitFor();
    const [red, , blue, alpha] = await pixel(page);
    expect([blue > red + 50, alpha]).toEqual([true, 255]);
    expect(await pixel(page, 0, 0)).toEqual([0, 0, 0, 0]);
    await page.setInputFiles('input', { name: 'notes.vox', mimeType: '', buffer: Buffer.from('hello') });
    await page.getByText(/notes\.vox/).waitFor();
  });

  it('the server feeds dunes', async () => {
    const page = await example('server', 96, server);
    const [red, , blue] = await pixel(page);
    expect(red).toBeGreaterThan(blue + 15);
    const column = 'engine.world.load([0, 0, 0], [0, 31, 0]).then(() => engine.world.surfaceAt(0, 0))';
    expect(await page.evaluate(column)).toBe(14);
  });

  it('in the game, sheep land, flee and are caught', async () => {
    const page = await example('game');
    const play = (steps: number) =>
      page.evaluate(`(async () => { for (let i = 0; i < ${steps}; i++) await engine.renderFrame(0.2); })()`);
    await play(5);
    expect(
      await page.evaluate('[...flock].filter(({ body }) => body.mode === "standing").length'),
    ).toBeGreaterThan(5);
    await page.evaluate('window.sheep = [...flock][0]; sheep.position = [0, 0, 8]');
    await play(3);
    expect(await page.evaluate('sheep.position[2]')).toBeLessThan(7.5);
    expect(await page.locator('.label').isHidden()).toBe(false);
    await page.evaluate('sheep.position = engine.player.position');
    await play(1);
    expect(await page.textContent('output')).toBe('Caught 1 of 8 sheep.');
  });

  it('the terrain follows its slider', async () => {
    const page = await example('terrain');
    const highest = 'Math.max(...Array.from({ length: 64 }, (_, i) => engine.world.surfaceAt(37 * i, 0)))';
    expect(await page.evaluate(highest)).toBeLessThan(80);
    await page.locator('input').fill('160');
    await until(page, `${highest} > 150`);
  });

  it('a picture is taken with no canvas on the page', async () => {
    const { data, width, height, channels } = decode(
      await takePicture(browser, `${site.url}examples/capture/`, 64, 36),
    );
    expect([width, height]).toEqual([64, 36]);
    const [sky, land] = [0, 34].map((row) => data.subarray((row * 64 + 32) * channels));
    expect([sky[2] > sky[0], land[2] < land[1]]).toEqual([true, true]);
  });
});

it('a change in the remote editor shows in the other window, and in its own editor', async () => {
  const remote = await open(`${server.url}editor.html`, { width: 400, height: 600 });
  const page = await open(`${server.url}?${CHEAP}&preset=flat&pos=0,4,0&at=0,0,-1`, {
    width: 400,
    height: 300,
  });
  await started(page);
  await page.evaluate('engine.debugView = "albedo"');
  const field = (window: Page, label: string) =>
    window
      .locator('.tp-lblv:visible', { has: window.getByText(label, { exact: true }) })
      .locator('input')
      .first();
  const type = async (label: string, text: string) => {
    await field(remote, label).fill(text);
    await remote.keyboard.press('Enter');
  };

  await press(remote, 'soil');
  await press(remote, '1. grass');
  await type('block', '#ff0000');
  await until(page, 'engine.world.getBlock(0, -1, 0) === "#ff0000"');
  expect(await pixel(page)).toEqual([255, 0, 0, 255]);
  await type('block', '<b>sand');
  await remote.getByText(/"<b>sand".*Did you mean "sand"/).waitFor();

  await press(remote, 'Grading');
  await type('exposure', '2');
  await until(page, 'engine.settings.effects.grading?.exposure === 2');
  await page.keyboard.press('F8');
  await press(page, 'Grading');
  expect(Number(await field(page, 'exposure').inputValue())).toBe(2);

  const [download] = await Promise.all([remote.waitForEvent('download'), press(remote, 'Export JSON')]);
  const exported = readFileSync(await download.path(), 'utf8');
  await press(remote, 'Revert');
  await until(page, 'engine.world.getBlock(0, -1, 0) === "grass"');
  const [chooser] = await Promise.all([remote.waitForEvent('filechooser'), press(remote, 'Import JSON')]);
  const buffer = Buffer.from(`\ufeff// from Notepad\n${exported}`.replaceAll('\n', '\r\n'), 'utf16le');
  await chooser.setFiles({ name: 'world.json', mimeType: 'application/json', buffer });
  await until(page, 'engine.world.getBlock(0, -1, 0) === "#ff0000"');
});
