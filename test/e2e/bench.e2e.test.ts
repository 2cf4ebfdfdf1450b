// A production build of the bench page, on a sub-path. Nothing here depends on how long anything takes.
import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { parseReport } from '../../bench/report/compare.ts';
import type { Report } from '../../bench/report/types.ts';
import { hasPeers } from '../../scripts/bench/peers.ts';
import { compileShaders } from '../../scripts/bench/radv/compile.ts';
import { serveBench } from '../../scripts/bench/site.ts';
import { launchChromium, type ProjectServer } from '../../scripts/browser/index.ts';
import { spongeRow } from '../formats/support/minecraft-files.ts';
import { plain } from '../formats/support/worlds.ts';
import { boxModel, packOf, png, showing } from '../minecraft/support.ts';

let server: ProjectServer;
let browser: Browser;
let page: Page;
const pageErrors: Error[] = [];

beforeAll(async () => {
  [server, browser] = await Promise.all([serveBench(), launchChromium()]);
  page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => pageErrors.push(error));
  await page.exposeFunction('compileShaders', compileShaders);
  await page.goto(`${server.url}?backend=webgl2`);
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  expect(pageErrors).toEqual([]);
});

function smoke(backend: string, only: string[]): Promise<Report> {
  return page.evaluate((options) => window.runBench(options), { mode: 'smoke', backend, only });
}

function rowsOf(report: Report, title: string) {
  const { columns, rows } = report.tables.find((table) => table.title.startsWith(title));
  const named = (values) => Object.fromEntries(columns.map((column, i) => [column.title, values[i]]));
  return Object.fromEntries(rows.map(({ label, values }) => [label, named(values)]));
}

it('names the adapter and warns of software before any run', async () => {
  await page.getByText('The adapter is software').waitFor();
  expect(await page.textContent('#adapter')).toMatch(/WebGL2 on .*SwiftShader/);
});

it('measures views on WebGL2, beside the peers if they are installed', async () => {
  const report = await smoke('webgl2', ['load', 'frame', 'flight', 'pooling', 'solid']);
  expect(report.errors).toEqual([]);
  expect(report.ratios.horizonFrame !== null).toBe(hasPeers());
  expect(report.warnings.some((text) => text.includes('without the peers'))).toBe(!hasPeers());
  expect(report.warnings.join()).not.toContain('the same view');
  const frames = rowsOf(report, 'Frame time');
  expect(frames['Voxelith, 128']['Quads held']).toBeGreaterThan(frames['Voxelith, 32']['Quads held']);
  const passes = rowsOf(report, 'GPU time of each pass, effects off');
  expect(passes['All passes']['32 blocks']).toBeGreaterThan(passes.terrain['32 blocks']);
  expect(passes.terrain['32 blocks']).toBeGreaterThan(0);
  expect(rowsOf(report, 'Flight').WebGL2.Frames).toBe(8);
  expect(rowsOf(report, '1 solid')['One instanced cube a block']['Quads drawn']).toBe(6 * 16 ** 3);
  expect(await page.locator('#results section').count()).toBe(report.tables.length);
});

it('meshes on WebGPU, downloads the report, and compares it with a file', async () => {
  const report = await smoke('webgpu', ['meshing']);
  expect(report).toMatchObject({
    errors: [],
    backend: 'webgpu',
    software: true,
    chunksPerSecond: expect.any(Number),
  });
  const rows = rowsOf(report, 'Chunks a second');
  expect(rows['Voxelith, GPU'].Quads).toBeGreaterThan(100);
  expect(rows['Voxelith, GPU'].Quads).toBe(rows['Voxelith, one CPU thread'].Quads);

  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
  const earlier = parseReport(readFileSync(await download.path(), 'utf8'), download.suggestedFilename());
  expect(earlier).toEqual(report);

  const choose = (name, text) =>
    page.setInputFiles('#earlier', { name, mimeType: 'application/json', buffer: Buffer.from(text) });
  await choose('notes.json', '{}');
  await page.getByText('notes.json is not a report').waitFor();
  await choose(
    'old.json',
    JSON.stringify({ ...earlier, adapter: '<b>old</b>', chunksPerSecond: earlier.chunksPerSecond / 2 }),
  );
  await page.getByText('it had adapter "<b>old</b>"').waitFor();
  expect(await page.locator('.ratio .better', { hasText: '+100%' }).count()).toBe(1);
});

it('warns of a hidden tab, and can be cancelled while an engine loads', async () => {
  await page.getByText('Run only some sections').click();
  expect(await page.locator('#sections').textContent()).not.toMatch(/--\w/);
  await page.getByLabel('Five view distances').check();
  await page.click('#quick');
  await page.waitForSelector('body > div > canvas', { state: 'attached' });
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    document.getElementById('cancel').click();
  });
  await page.getByText('Cancelled after').waitFor();
  expect(await page.textContent('#notices')).toMatch(/tab was hidden.*was cancelled/);
  expect(await page.locator('.error, canvas').count()).toBe(0);
  expect(await page.isEnabled('#quick')).toBe(true);
});

it('counts the work of each pass, and estimates it', async ({ skip }) => {
  const report = await smoke('webgpu', ['passes']);
  const rows = rowsOf(report, 'The work of each pass');
  expect(rows['Lighting and sky']).toMatchObject({ Vertices: 3, Pixels: 81 * 46 });
  expect(rows['Anti-aliasing'].Pixels).toBe(81 * 46 + 128 * 72);
  expect(rows['Terrain and grass'].Vertices).toBeGreaterThan(100);
  expect(Object.keys(rows)).not.toContain('undefined');
  const lack = report.warnings.find((text) => text.includes('RADV'));
  skip(lack !== undefined && !process.env.CI, lack);
  expect(rows['Redrawing cascade 2'].Estimate).toBeGreaterThan(0);
  const shaders = Object.entries(rowsOf(report, 'Shaders on an integrated GPU'));
  const [, lighting] = shaders.find(([label]) => label.startsWith('lighting'));
  expect(lighting['Cycles a pixel']).toBeGreaterThan(200);
  expect(lighting.Waves).toBeGreaterThanOrEqual(16);
});

it('streams to a stand-in GPU, and finds a wall in a storm of edits', async () => {
  const report = await smoke('webgpu', ['streaming', 'edits']);
  expect(report.errors).toEqual([]);
  const [prompt, late] = Object.values(rowsOf(report, 'Streaming to a GPU'));
  expect(prompt.Geometry).toBeGreaterThan(10_000);
  expect(late.Geometry).toBe(prompt.Geometry);
  const frames = Object.values(rowsOf(report, 'Edits')).map((row) => row['Frames to the wall']);
  expect(frames).toEqual([1, 1]);
});

it('finds that far land flickers in a pan, and less when it is supersampled', async () => {
  const rows = rowsOf(await smoke('webgl2', ['steadiness']), 'Far land');
  expect(rows['Voxelith, supersampled'].Flicker).toBeGreaterThan(0);
  expect(rows['Voxelith, supersampled'].Flicker).toBeLessThan(rows.Voxelith.Flicker);
  expect(rows.Voxelith.Error).toBeGreaterThan(0);
});

it('measures the diorama', async () => {
  const [row] = Object.values(rowsOf(await smoke('webgl2', ['diorama']), 'The diorama'));
  expect(row.Voxels / row.Pages).toBeCloseTo(32 ** 3);
  expect(row['Voxels on screen']).toBeGreaterThan(0);
});

it('reads, loads and overlooks a region', async () => {
  const url = `data:;base64,${Buffer.from(await plain(0, 0, 2)).toString('base64')}`;
  const options = {
    mode: 'smoke',
    backend: 'webgl2',
    only: ['worlds'],
    files: { region: { name: 'r.0.0.mca', url } },
  };
  const report = await page.evaluate((options) => window.runBench(options), options);
  expect(report.errors).toEqual([]);
  expect(rowsOf(report, 'A region')['Loaded into a world']['The next']).toBeGreaterThan(0);
  expect(rowsOf(report, 'A whole world')['Second visit'].Time).toBeGreaterThan(0);
});

it('meshes a build with the models of a jar', async () => {
  const jar = packOf({
    'blockstates/stone.json': showing('block/stone'),
    'models/block/stone.json': boxModel('block/stone', [8, 8, 8]),
    'textures/block/stone.png': png(16, 16, [90, 90, 90]),
  });
  const fileOf = (name, bytes) => ({ name, url: `data:;base64,${Buffer.from(bytes).toString('base64')}` });
  const files = {
    jar: fileOf('a.jar', await jar.arrayBuffer()),
    build: fileOf('a.schem', await spongeRow(['stone'])),
  };
  const options = { mode: 'smoke', backend: 'webgl2', only: ['minecraft'], files };
  const report = await page.evaluate((options) => window.runBench(options), options);
  expect(report.errors).toEqual([]);
  expect(rowsOf(report, 'A client jar')['Voxelith, ready'].Time).toBeGreaterThan(0);
  const quads = Object.values(rowsOf(report, 'Meshing a.schem')).map((row) => row.Quads);
  expect(quads).toEqual(hasPeers() ? [6, 6] : [6]);
});
