// dist/lib as `npm run build:lib` makes it, served as plain files.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { publint } from 'publint';
import ts from 'typescript';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/browser/index.ts';
import { PROJECT_ROOT } from '../../scripts/root.ts';
import { readmeExample } from '../docs/blocks.ts';
import { spongeRow } from '../formats/support/minecraft-files.ts';
import { boxModel, packOf, showing } from '../minecraft/support.ts';
import { until } from './support/page.ts';
import { ensureLibrary } from './support/library.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const node = (...args: string[]) =>
  execFileSync(process.execPath, args, { cwd: PROJECT_ROOT, encoding: 'utf8', stdio: 'pipe' });

let browser: Browser;

beforeAll(async () => {
  await ensureLibrary();
  browser = await launchChromium();
});
afterAll(() => browser?.close());

it.each([
  ['core with WebGPU', 165],
  ['core with WebGL2', 155],
  ['renderer with WebGPU', 148],
  ['renderer with WebGL2', 135],
])('the %s and its workers is at most %i kB gzipped', (part, limit) => {
  const kilobytes = JSON.parse(readFileSync(join(PROJECT_ROOT, 'dist/sizes.json'), 'utf8'))[part] / 1000;
  expect(kilobytes).toBeGreaterThan(50);
  expect(kilobytes).toBeLessThanOrEqual(limit);
});

it('its file names leave room in a path of 260 characters, as Windows has', () => {
  const names = readdirSync(join(PROJECT_ROOT, 'dist/lib'), { recursive: true });
  expect(names).toContain('index.js');
  expect(names.filter((name) => name.length > 60)).toEqual([]);
});

it('publint has nothing to say', async () => {
  const { messages } = await publint({ pkgDir: PROJECT_ROOT, pack: false, level: 'warning' });
  expect(messages).toEqual([]);
});

it('importing it in Node touches no DOM, and a world works there', () => {
  const script = `
    for (const name of ['window', 'document', 'navigator', 'Worker', 'HTMLElement', 'matchMedia'])
      Object.defineProperty(globalThis, name, { configurable: true, get: () => void console.log(name) });
    const [{ createWorld }] = await Promise.all(['', '/renderer', '/formats', '/minecraft', '/terrain', '/hud'].map((entry) => import('voxelith' + entry)));
    console.log((await createWorld({ preset: 'flat' })).getBlock(0, -1, 0));`;
  expect(node('--input-type=module', '--eval', script)).toBe('grass\n');
});

it("reads a resource pack and a file of Minecraft's blocks", async () => {
  const pack = packOf({
    'demo:blockstates/cog.json': showing('demo:cog'),
    'demo:models/cog.json': boxModel('block/stone', [16, 4, 16]),
  });
  const schem = await spongeRow(['demo:cog', 'oak_fence_gate[open=true]']);
  const script = `
    import { createWorld } from 'voxelith';
    import { readModel } from 'voxelith/formats';
    import { useMinecraftBlocks } from 'voxelith/minecraft';
    const world = await createWorld({ preset: 'empty' });
    const { warnings } = await useMinecraftBlocks(world, { packs: [Uint8Array.of(${new Uint8Array(await pack.arrayBuffer())})] });
    world.place(await readModel(Uint8Array.of(${schem}), 'a.schem', { names: 'minecraft' }), [0, 0, 0]);
    console.log(warnings.length, world.raycast([0.5, 1, 0.5], [0, -1, 0], 9).distance, world.blockInfo(world.getBlock(1, 0, 0)).state.open);`;
  expect(node('--input-type=module', '--eval', script)).toBe('0 0.75 true\n');
});

/** The project's files from localhost, and `own` ones by their paths. */
async function openPage(path: string, own: Record<string, string> = {}) {
  const page = await browser.newPage({ viewport: { width: 64, height: 48 } });
  onTestFinished(() => page.close());
  page.setDefaultTimeout(120_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const body = own[pathname] ?? readFileSync(join(PROJECT_ROOT, pathname));
    return route.fulfill({ contentType: TYPES[extname(pathname)], body });
  });
  await page.goto(`http://localhost${path}`);
  return { page, errors };
}

it("the README's example does what its comments say", async () => {
  const example = ts.transpile(readmeExample(), {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
  });
  const { page, errors } = await openPage('/readme.html', {
    '/readme.html': `<!doctype html><link rel="icon" href="data:," />
      <script type="importmap">{ "imports": { "voxelith": "/dist/lib/index.js" } }</script>
      <canvas style="position: fixed; inset: 0; width: 100%; height: 100%"></canvas>
      <script type="module" src="/readme.js"></script>`,
    '/readme.js': `${example}; Object.assign(window, { engine, ground, pendingAtEnd: engine.stats().pendingChunks });`,
  });
  await until(page, 'Boolean(window.engine)');
  const blockAt = (height: number) => page.evaluate(`engine.world.getBlock(0, ground + ${height}, 0)`);
  expect(await page.evaluate('pendingAtEnd')).toBe(0);
  expect(await Promise.all([0, 12, 13].map(blockAt))).toEqual(['stone_bricks', 'stone_bricks', 'lantern']);
  const view = await page.evaluate(`(async () => {
    const { camera, world, hour } = engine;
    const { x, y } = camera.project([0.5, ground + 13.5, 0.5]);
    const ahead = world.raycast(camera.position, camera.direction, 64).block;
    return { ahead, isLanternInView: x > 0 && x < 64 && y > 0 && y < 48, isEvening: hour >= 17 && hour < 19 };
  })()`);
  expect(view).toEqual({ ahead: 'stone_bricks', isLanternInView: true, isEvening: true });

  async function clickOn(height: number) {
    await page.evaluate(`engine.camera.position = [0.5, ground + 16, 0.5]; window.aimedAt = null;
      engine.camera.lookAt([0.5, ground + ${height}, 0.5]); engine.on('edit', ({ position }) => (aimedAt ??= position[1]))`);
    await page.mouse.down();
    await page.mouse.up();
    await until(page, `aimedAt === ground + ${height}`);
  }
  await page.mouse.click(32, 24);
  await until(page, 'engine.input.locked');
  await clickOn(13);
  expect(await blockAt(13)).toBe('lantern');
  await page.evaluate("engine.world.setBlock(0, ground + 13, 0, 'air')");
  await clickOn(12);
  expect(await blockAt(12)).toBe('air');
  expect(errors).toEqual([]);
});

it('runs from an import map, and mounted twice at once on one canvas, on both back ends', async () => {
  const { page, errors } = await openPage('/examples/no-bundler/index.html');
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

it("writes a graph's kernels into its minified shaders, which pass the self-check", async () => {
  const { page, errors } = await openPage('/graph.html', {
    '/graph.html': '<link rel="icon" href="data:," /><canvas></canvas>',
  });
  const seen = await page.evaluate(`(async () => {
    const [{ createEngine }, { noise3, select, slope, y }] = await Promise.all(['index', 'terrain'].map((name) => import('/dist/lib/' + name + '.js')));
    const density = noise3({ wavelength: 20 }).mul(9).sub(y.spline([[-99, -99], [99, 99]]));
    const terrain = { density, block: select(slope.gt(1), 'stone', 'grass'), trees: [{ species: 'oak', chance: 0.5 }] };
    const options = { backend: 'webgpu', effects: false, viewDistance: 48, autoStart: false };
    const engine = await createEngine({ canvas: document.querySelector('canvas'), world: { terrain }, ...options });
    await engine.settled();
    return [engine.stats().selfCheck, engine.stats().quadsResident > 0];
  })()`);
  expect([errors, seen]).toEqual([[], [expect.stringMatching(/^Passed/), true]]);
});

/** Loads hills at `low`. Gives the chunks that were fetched, and how many workers there were, and are. */
async function loadAtLow(backend: string, own: Record<string, string> = {}) {
  const { page } = await openPage('/low.html', { '/low.html': '<link rel="icon" href="data:," />', ...own });
  const fetched: string[] = [];
  let started = 0;
  page.on('request', (request) =>
    fetched.push(...(/\/lib\/(.+?)(?:-.{8})?\.js/.exec(request.url())?.slice(1) ?? [])),
  );
  page.on('worker', () => started++);
  const quads = await page.evaluate(`(async () => {
    const { createRenderer } = await import('/dist/lib/renderer.js');
    const options = { backend: '${backend}', quality: 'low', viewDistance: 64, world: { preset: 'hills' } };
    const renderer = await createRenderer({ canvas: new OffscreenCanvas(32, 24), ...options });
    await renderer.settled();
    return renderer.stats().quadsResident;
  })()`);
  return { fetched, quads, started, running: page.workers().length };
}

it.each(['webgpu', 'webgl2'])(
  'on %s, hills at `low` fetch nothing that they do without, and their workers start',
  async (backend) => {
    const { fetched, quads, started, running } = await loadAtLow(backend);
    expect(
      fetched.filter((name) => /worker|solver|beyond-low|settle|map-kernels|feed|outline/.test(name)),
    ).toEqual([]);
    expect(quads).toBeGreaterThan(1000);
    expect(running).toBeGreaterThan(0);
    expect(started).toBe(running);
  },
);

it("spare workers take over if a user's build makes the shared code call a helper outside it", async () => {
  const name = readdirSync(join(PROJECT_ROOT, 'dist/lib')).find((file) => file.startsWith('core-'))!;
  const code = readFileSync(join(PROJECT_ROOT, 'dist/lib', name), 'utf8');
  const [, maker] = /\[(?:[\w$]+,){20,}[\w$]+\]=([\w$]+)\(\)/.exec(code)!;
  const broken = `function helper(){}${code.replace(`function ${maker}(){`, (start) => `${start}helper();`)}`;
  const { fetched, quads, running } = await loadAtLow('webgl2', { [`/dist/lib/${name}`]: broken });
  expect(fetched.filter((each) => /worker|solver/.test(each))).toEqual(['graph.worker']);
  expect(quads).toBeGreaterThan(1000);
  expect(running).toBeGreaterThan(1);
});

it.each([
  ['beyond-low', "renderer.configure({ quality: 'medium' })"],
  ['feed', "renderer.world.source = { read: () => 'stone' }"],
  [
    'map-kernels',
    "await renderer.world.setConfig({ preset: 'empty', primitives: [{ center: [0, 0, 0], size: [2, 2, 2], material: 'stone' }] })",
  ],
])('if the chunk %s cannot be fetched, `settled()` says so and does not hang', async (chunk, change) => {
  const { page } = await openPage('/low.html', { '/low.html': '<link rel="icon" href="data:," />' });
  await page.route(`**/${chunk}-*`, (route) => route.abort());
  const message = await page.evaluate(`(async () => {
    const { createRenderer } = await import('/dist/lib/renderer.js');
    const options = { backend: 'webgpu', quality: 'low', viewDistance: 16, world: { preset: 'empty' } };
    const renderer = await createRenderer({ canvas: new OffscreenCanvas(8, 8), ...options });
    await renderer.settled();
    ${change};
    return renderer.settled().catch((error) => error.message);
  })()`);
  expect(message).toMatch(new RegExp(`Failed to fetch.*/${chunk}-`));
});

// A policy cannot be taken back, so this needs a page of its own.
it("does without workers where the page's policy forbids them", async () => {
  const { page } = await openPage('/policy.html', {
    '/policy.html': `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'" />
      <link rel="icon" href="data:," /><canvas style="width: 32px; height: 24px"></canvas>`,
  });
  const seen = await page.evaluate(`(async () => {
    let refusals = 0;
    document.addEventListener('securitypolicyviolation', () => refusals++);
    const { createEngine } = await import('/dist/lib/index.js');
    const options = { backend: 'webgl2', quality: 'low', viewDistance: 32, autoStart: false };
    const engine = await createEngine({ canvas: document.querySelector('canvas'), world: { preset: 'flat' }, ...options });
    engine.debugView = 'normal';
    engine.camera.position = [0, 8, 0];
    engine.camera.lookAt([1, 0, 1]);
    await engine.settled();
    const { data } = await engine.capture();
    return [refusals > 0, new Set(new Uint32Array(data.buffer)).size, data[1]];
  })()`);
  // Every pixel faces up.
  expect(seen).toEqual([true, 1, 255]);
});
