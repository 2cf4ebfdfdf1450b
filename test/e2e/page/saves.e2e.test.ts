import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../../../scripts/browser/index.ts';
import { voxelithPlugins } from '../../../scripts/shaders/plugins.ts';
import type {} from '../../storage/page.ts';

let script: string;
let origin: string;
const server = createServer((request, response) => {
  const isScript = request.url === '/page.js';
  response.setHeader('Content-Type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
  response.end(isScript ? script : '<script type="module" src="/page.js"></script>');
});
let browser: Browser;
let context: BrowserContext;
const problems: string[] = [];

beforeAll(async () => {
  // As one file, the page opens several times as fast, and these tests open many.
  const built = await build({
    configFile: false,
    logLevel: 'error',
    plugins: voxelithPlugins(),
    worker: { plugins: voxelithPlugins },
    build: {
      write: false,
      minify: false,
      lib: { entry: 'test/storage/page.ts', formats: ['es'] },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  script = (built as Rolldown.RolldownOutput[])[0].output[0].code;
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  browser = await launchChromium({ gpu: 'no-webgpu' });
});
afterAll(async () => {
  await browser?.close();
  server.close();
});
beforeEach(async () => {
  context = await browser.newContext();
  context.on('weberror', (error) => problems.push(error.error().message));
});
afterEach(async () => {
  await context.close();
  expect(problems.splice(0)).toEqual([]);
});

/** A new tab that has opened the save "A". */
async function openTab(blank?: Page) {
  const page = blank ?? (await context.newPage());
  await page.goto(origin);
  await page.waitForFunction(() => 'saving' in globalThis);
  await page.evaluate(() => saving.saves.open('A', { preset: 'empty' }));
  return page;
}

const statusOf = (page: Page) => page.evaluate(() => saving.saves.status);
const rowOf = (page: Page) =>
  page.evaluate(() => [0, 1, 2].map((x) => saving.world.getBlock(x, 0, 0)).join());

/** Resolves to the message of a failure. */
function setAndFlush(page: Page, x: number, name: string) {
  return page.evaluate(
    ([x, name]) => {
      saving.world.setBlock(x, 0, 0, name);
      return saving.world.flush().catch((error: Error) => error.message);
    },
    [x, name] as const,
  );
}

test('edits, both worlds and the state are stored unasked, and the last ones on leaving', async () => {
  const first = await openTab();
  await first.evaluate(async () => {
    navigator.storage.persist = async () => (saving.saves.data.askedToPersist = true);
    saving.world.setBlock(0, 0, 0, 'stone');
    saving.game.worlds.portal = await saving.emptyWorld();
    saving.game.worlds.portal.setBlock(0, 0, 0, 'lava');
  });
  await first.waitForFunction(() => saving.saves.data.askedToPersist);
  await first.evaluate(() => {
    saving.world.setBlock(1, 0, 0, '#ff8800');
    saving.game.state = { hour: 21 };
    location.reload();
  });
  await first.waitForFunction(() => globalThis.saving?.saves.status === 'off');
  await first.evaluate(() => saving.saves.open('A'));
  expect([await statusOf(first), await rowOf(first)]).toEqual(['on', 'stone,#ff8800,air']);
  expect(
    await first.evaluate(() => [
      saving.game.worlds.portal.getBlock(0, 0, 0),
      saving.game.state,
      saving.saves.data,
    ]),
  ).toEqual(['lava', { hour: 21 }, { askedToPersist: true }]);
});

test('a tab that dies during a write leaves the earlier state or the new one', async () => {
  let page = await openTab();
  for (const [round, delayMs] of [0, 30].entries()) {
    const devtools = await context.newCDPSession(page);
    await page.evaluate(
      async ([round, delayMs]) => {
        const build = (name: string) => {
          saving.world.fill([0, 0, 0], [255, 255, 255], name);
          saving.game.state = { name, round };
          return saving.world.flush();
        };
        await build('stone');
        void build('sand');
        if (delayMs > 0) await new Promise((resolve) => setTimeout(resolve, delayMs));
      },
      [round, delayMs],
    );
    const crashed = page.waitForEvent('crash');
    devtools.send('Page.crash').catch(() => {});
    await crashed;
    page = await openTab();
    const { names, state } = await page.evaluate(() => ({
      state: saving.game.state,
      names: [
        ...new Set(
          saving.world.edits.chunks.map(({ x, y, z }) => saving.world.getBlock(32 * x, 32 * y, 32 * z)),
        ),
      ],
    }));
    expect({ name: names.join(), round }).toEqual(state);
  }
});

test('a full store is reported, keeps the earlier state, still exports, and is written once it has room', async () => {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200000 });
  await openTab(page);
  await setAndFlush(page, 0, 'stone');
  await page.evaluate(() => saving.placeNoise());
  expect(await setAndFlush(page, 1, 'sand')).toMatch(/"A" is not being saved.*storage is full.*Export/);
  expect(await page.evaluate(() => saving.events.at(-1)!.status)).toBe('failed');
  expect(await page.evaluate(async () => (await saving.saves.export()).size)).toBeGreaterThan(200000);
  const reader = await openTab();
  expect(await rowOf(reader)).toBe('stone,air,air');
  await reader.close();

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  expect([await setAndFlush(page, 2, 'glass'), await statusOf(page)]).toEqual([undefined, 'on']);
  await page.evaluate(() => saving.saves.close().then(() => saving.saves.open('A')));
  expect(await rowOf(page)).toBe('stone,sand,glass');
});

test('a blocked store is reported, and export and import work without it', async () => {
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
  });
  const page = await openTab();
  expect(await statusOf(page)).toBe('failed');
  expect(await setAndFlush(page, 0, 'stone')).toContain('storage is blocked: Access is denied.');
  expect(await page.evaluate(async () => saving.saves.import(await saving.saves.export()))).toBe('A 2');
  expect([await rowOf(page), await page.evaluate(() => saving.world.canUndo)]).toEqual([
    'stone,air,air',
    false,
  ]);
});

test.each([
  ['with Web Locks', []],
  ['without Web Locks', ['locks']],
])('a second tab cannot overwrite the first, %s', async (_, missing) => {
  await context.addInitScript(
    (keys) => keys.forEach((key) => Reflect.deleteProperty(Navigator.prototype, key)),
    missing,
  );
  const first = await openTab();
  await setAndFlush(first, 0, 'stone');
  const second = await openTab();
  expect([await statusOf(second), await rowOf(second)]).toEqual(['locked', 'stone,air,air']);
  expect(await setAndFlush(second, 1, 'sand')).toContain('"A" is open in another tab');
  expect(await setAndFlush(first, 2, 'glass')).toBeUndefined();
  await first.evaluate(() => saving.saves.close());
  await second.evaluate(() => saving.saves.saveAs('B').then(() => saving.saves.open('A')));
  expect([await statusOf(second), await rowOf(second)]).toEqual(['on', 'stone,air,glass']);
  await second.evaluate(() => saving.saves.open('B'));
  expect(await rowOf(second)).toBe('stone,sand,air');
});

test('where tabs cannot hear each other, a write over one that it has not seen is refused', async () => {
  await context.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, 'locks');
    Reflect.deleteProperty(globalThis, 'BroadcastChannel');
  });
  const first = await openTab();
  const second = await openTab();
  expect(await setAndFlush(first, 0, 'stone')).toBeUndefined();
  expect(await setAndFlush(second, 1, 'sand')).toContain('another tab');
  await second.evaluate(() => saving.saves.open('A'));
  expect(await rowOf(second)).toBe('stone,air,air');
});

const isOn = (page: Page) => page.waitForFunction(() => saving.saves.status === 'on');

test('the tab that remains takes over, in the same world object, with all that the other has stored', async () => {
  const first = await openTab();
  await setAndFlush(first, 2, 'dirt');
  const second = await openTab();
  const world = await second.evaluateHandle(() => saving.world);
  await first.evaluate(() => {
    saving.world.undo();
    saving.world.addBlocks([{ name: 'mine', color: '#123456' }]);
    saving.world.setBlock(0, 0, 0, 'mine');
    saving.saves.data.coins = 3;
  });
  await first.close();
  await isOn(second);
  expect(await second.evaluate((world) => [saving.world === world, saving.saves.data], world)).toEqual([
    true,
    { coins: 3 },
  ]);
  await second.evaluate(() => saving.world.setBlock(1, 0, 0, 'sand'));
  await openTab(second);
  expect([await statusOf(second), await rowOf(second)]).toEqual(['on', 'mine,sand,air']);
});

test('edits made while waiting are stored if the other tab made none, and never laid over any that it made', async () => {
  const first = await openTab();
  const second = await openTab();
  await setAndFlush(second, 1, 'sand');
  await first.evaluate(() => saving.saves.close());
  expect(await second.evaluate(() => saving.world.flush().then(() => saving.saves.unsaved))).toBe(false);

  await first.evaluate(() => saving.saves.open('A'));
  expect(await rowOf(first)).toBe('air,sand,air');
  await setAndFlush(first, 0, 'stone');
  await setAndFlush(second, 2, 'glass');
  await second.evaluate(() => saving.saves.close());
  expect(await setAndFlush(first, 0, 'dirt')).toContain('"A" has been changed in another tab');
  await first.evaluate(() => saving.saves.open('A'));
  expect(await rowOf(first)).toBe('air,sand,glass');
  expect(await first.evaluate(() => saving.errors)).toEqual([
    '"A" was left with changes that could not be saved.',
  ]);
});

/** Holds every write of the store up for as long as the page lives, as a slow disk would. */
function stallStore(page: Page) {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        indexedDB.open('voxelith').onsuccess = ({ target }) => {
          const saves = (target as IDBOpenDBRequest).result
            .transaction('saves', 'readwrite')
            .objectStore('saves');
          const spin = () => void (saves.count().onsuccess = spin);
          spin();
          resolve();
        };
      }),
  );
}

test('a torch and a floor of 10,000 chunks outlast a tab that is closed during their write', async () => {
  const first = await openTab();
  await stallStore(first);
  await first.evaluate(() => {
    saving.world.setBlock(0, 0, 0, 'torch');
    saving.layFloor(100, 'planks');
    void saving.world.flush();
    // A browser gives a closing tab half a second, which a busy machine might not make use of.
    dispatchEvent(new Event('pagehide'));
  });
  await first.close();
  const second = await openTab();
  const found = () => [
    saving.world.getBlock(0, 0, 0),
    saving.world.getBlock(3199, -1, 3199),
    saving.world.edits.chunks.length,
  ];
  expect(await second.evaluate(found)).toEqual(['torch', 'planks', 10001]);

  // From the rescue they go into the store, and a later edit is not laid over by it.
  await setAndFlush(second, 0, 'sand');
  expect(await second.evaluate(() => localStorage.length)).toBe(0);
  await openTab(second);
  expect(await second.evaluate(found)).toEqual(['sand', 'planks', 10001]);
});

test('a reload during a write keeps the last edit', async () => {
  const page = await openTab();
  await stallStore(page);
  await page.evaluate(() => {
    saving.world.setBlock(0, 0, 0, 'stone');
    void saving.world.flush();
  });
  await page.evaluate(() => saving.world.setBlock(1, 0, 0, 'sand'));
  await openTab(page);
  expect(await rowOf(page)).toBe('stone,sand,air');
});

test('leaving is asked about only when what is not stored is too large to be put aside', async () => {
  const page = await openTab();
  await stallStore(page);
  const isAsked = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  await page.evaluate(() => saving.world.setBlock(0, 0, 0, 'stone'));
  expect(await page.evaluate(isAsked)).toBe(false);
  await page.evaluate(() => [0, 128, 256].forEach((z) => saving.placeNoise(z)));
  expect(await page.evaluate(isAsked)).toBe(true);
});

test('edits that a full store refuses are there when the save is opened again', async () => {
  const page = await openTab();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  expect(await setAndFlush(page, 0, 'stone')).toContain('storage is full');
  await page.evaluate(() => saving.saves.open('B', { preset: 'empty' }));
  await setAndFlush(page, 1, 'sand');
  await openTab(page);
  expect(await rowOf(page)).toBe('stone,air,air');
  expect(await page.evaluate(async () => (await saving.saves.list()).map(({ name }) => name).sort())).toEqual(
    ['A', 'B'],
  );
  await page.evaluate(() => saving.saves.open('B'));
  expect(await rowOf(page)).toBe('air,sand,air');
});
