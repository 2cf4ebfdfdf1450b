import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium, type GpuMode } from '../../scripts/browser/index.ts';
import { viteBuild, withViteServer } from './support/commands.ts';
import { createConsumer, packSnapshot, snapshotProject, typeCheck } from './support/consumer.ts';

const SUB_PATH = '/games/voxels/';
const PAGE_TIMEOUT_MS = 120_000;

/** Looks down at flat ground, which only the workers can have meshed, and reports what it sees. */
const WORKER_PROGRAM = `
  import { createEngine } from 'voxelith';
  const canvas = document.querySelector('canvas')!;
  const engine = await createEngine({ canvas, world: { preset: 'flat' }, viewDistance: 64, autoStart: false });
  engine.camera.position = [0, 8, 0];
  engine.camera.lookAt([1, 0, 1]);
  engine.debugView = 'normal';
  await engine.settled();
  const { data, width, height } = await engine.capture();
  const centre = ((height >> 1) * width + (width >> 1)) * 4;
  const normal = Array.from(data.subarray(centre, centre + 3), (byte) => Math.round(byte / 127.5) - 1);
  Object.assign(window, { result: { backend: engine.backend, normal } });
`;

/** Opens a page for as long as `use` takes. An error or a failed request in the page rejects at once. */
async function withPage<T>(url: string, gpu: GpuMode, use: (page: Page) => Promise<T>) {
  const browser = await launchChromium({ gpu });
  try {
    const page = await browser.newPage({ viewport: { width: 160, height: 90 } });
    page.setDefaultTimeout(PAGE_TIMEOUT_MS);
    const failure = new Promise<never>((_, reject) => {
      page.on('pageerror', reject);
      page.on('console', (message) => message.type() === 'error' && reject(new Error(message.text())));
    });
    return await Promise.race([failure, page.goto(url).then(() => use(page))]);
  } finally {
    await browser.close();
  }
}

/** How many colours the canvas shows, as soon as that is more than one or time is up. */
async function canvasColours(page: Page) {
  const deadline = Date.now() + PAGE_TIMEOUT_MS;
  const colours = new Set<string>();
  while (colours.size <= 1 && Date.now() < deadline) {
    await page.waitForTimeout(250);
    const { data, channels } = decode(await page.locator('canvas').first().screenshot());
    colours.clear();
    for (let i = 0; i < data.length; i += channels) colours.add(data.subarray(i, i + channels).join());
  }
  return colours.size;
}

async function expectExampleToDraw(url: string) {
  expect(await withPage(url, 'software', canvasColours)).toBeGreaterThan(1);
}

function expectWorkersToMesh(url: string) {
  return withPage(url, 'no-webgpu', async (page) => {
    const result = await page.waitForFunction('window.result', undefined, { polling: 100 });
    expect(await result.jsonValue()).toEqual({ backend: 'webgl2', normal: [0, 1, 0] });
    expect(page.workers().length).toBeGreaterThan(0);
  });
}

async function withProductionBuild(project: string, use: (url: string) => Promise<void>) {
  await viteBuild(project, SUB_PATH);
  await withViteServer(project, ['preview', '--base', SUB_PATH], (url) => {
    expect(new URL(url).pathname).toBe(SUB_PATH);
    return use(url);
  });
}

let folder: string;
let gitUrl: string;

beforeAll(async () => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'voxelith-package-')));
  gitUrl = await snapshotProject(join(folder, 'snapshot'));
});

afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

describe('installed from npm pack', () => {
  let project: string;

  beforeAll(async () => {
    project = join(folder, 'from-pack');
    await createConsumer(project, await packSnapshot(join(folder, 'snapshot')));
  });

  test('the package holds the built library and nothing else', () => {
    const installed = join(project, 'node_modules/voxelith');
    expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
    expect(readdirSync(join(installed, 'dist'))).toEqual(['lib']);
  });

  test.each(['Bundler', 'NodeNext'] as const)(
    "the README's example type-checks under %s resolution",
    (resolution) => expect(typeCheck(project, resolution)).resolves.toBeUndefined(),
  );

  test("the README's example draws under the dev server", () =>
    withViteServer(project, ['dev'], expectExampleToDraw));

  describe('with no WebGPU adapter', () => {
    beforeAll(() => writeFileSync(join(project, 'main.ts'), WORKER_PROGRAM));

    test('workers mesh under the dev server', () => withViteServer(project, ['dev'], expectWorkersToMesh));

    test('workers mesh in a production build on a sub-path', () =>
      withProductionBuild(project, expectWorkersToMesh));
  });
});

describe('installed from a git URL', () => {
  let project: string;

  beforeAll(async () => {
    project = join(folder, 'from-git');
    await createConsumer(project, gitUrl);
  });

  test("the README's example type-checks", () =>
    expect(typeCheck(project, 'Bundler')).resolves.toBeUndefined());

  test("the README's example draws in a production build", () =>
    withProductionBuild(project, expectExampleToDraw));
});
