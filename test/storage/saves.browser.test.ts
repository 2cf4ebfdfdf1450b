import { openDB } from 'idb';
import { afterEach, expect, it, vi } from 'vitest';
import { decodeFile } from '../../src/storage/format/file.ts';
import type { Game } from '../../src/storage/host.ts';
import { EngineSaves } from '../../src/storage/saves.ts';
import { makeEngine } from '../support/index.ts';
import { emptyWorld, plainTile } from '../world/support.ts';

const EMPTY = { preset: 'empty' } as const;
let saves: EngineSaves;
let game: Game;
const errors: Error[] = [];

const block = () => game.worlds.home.getBlock(0, 0, 0);
const put = (name: string) => game.worlds.home.setBlock(0, 0, 0, name);
const names = async () => (await saves.list()).map(({ name }) => name).sort();

async function begin(name: string) {
  game = { worlds: { home: await emptyWorld() }, state: {} };
  saves = new EngineSaves(
    {
      capture: () => game,
      restore: (restored) => (game = restored),
      begin: (home) => ({ worlds: { home }, state: {} }),
      report: (error) => errors.push(error),
    },
    () => {},
  );
  await saves.open(name, EMPTY);
}

async function reopen(name: string) {
  await saves.close();
  await saves.open(name);
}

afterEach(async () => {
  vi.restoreAllMocks();
  await saves.close();
  for (const name of await names()) await saves.delete(name);
});

it('keeps the world, the player and the hour under `save`, and wins over `world`', async () => {
  const first = await makeEngine({ backend: 'webgl2', world: { preset: 'flat' }, save: 'Engine' });
  first.world.setBlock(3, 0, 3, 'lamp');
  first.camera.position = [4, 5, 6];
  first.hour = 17;
  first.dispose();
  const second = await makeEngine({ backend: 'webgl2', world: EMPTY, save: 'Engine' });
  saves = second.saves;
  expect([saves.status, second.world.config.preset, second.world.getBlock(3, 0, 3)]).toEqual([
    'on',
    'flat',
    'lamp',
  ]);
  expect(second.hour).toBe(17);
  second.camera.position.forEach((at, axis) => expect(at).toBeCloseTo(4 + axis));
});

it('lists, exports, imports and deletes saves, and keeps each apart', async () => {
  await begin('A');
  game.worlds.home.addBlocks([{ name: 'mine', tiles: 'mine' }], { mine: plainTile(9) });
  put('mine');
  await saves.open('AB', EMPTY);
  expect(block()).toBe('air');
  expect([await saves.import(await saves.export('A')), block()]).toEqual(['A 2', 'mine']);
  await saves.delete('A');
  expect(await names()).toEqual(['A 2', 'AB']);
  await expect(saves.export('A')).rejects.toThrow('no save named "A"');
  await reopen('A 2');
  expect([block(), game.worlds.home.registry.tiles.get('mine')]).toEqual(['mine', plainTile(9)]);
  await saves.open('A', EMPTY);
  expect(block()).toBe('air');
});

it('stores an undo, and an edit made during a write', async () => {
  await begin('A');
  put('stone');
  const writing = game.worlds.home.flush();
  game.worlds.home.undo();
  await writing;
  await reopen('A');
  expect(game.worlds.home.edits.chunks).toEqual([]);
});

it('stores the edits with the last good `data` when that is no longer JSON, and says so once', async () => {
  await begin('A');
  expect(() => (saves.data = new Date() as never)).toThrow('a plain object, but is a Date');
  saves.data.coins = 1;
  await game.worlds.home.flush();
  saves.data.self = saves.data;
  put('stone');
  expect((await decodeFile(await saves.export())).data).toEqual({ coins: 1 });
  await reopen('A');
  expect([block(), saves.data]).toEqual(['stone', { coins: 1 }]);
  expect(errors.splice(0).map(String)).toEqual([expect.stringContaining('saves.data is not saved')]);
});

it('lets another world take the place of a save only when told to', async () => {
  await begin('A');
  put('stone');
  game = { worlds: { home: await emptyWorld() }, state: {} };
  const other = game;
  put('sand');
  await expect(saves.saveAs('A')).rejects.toThrow('already a save named "A"');
  await reopen('A');
  expect(block()).toBe('stone');
  game = other;
  await saves.saveAs('A', { replace: true });
  await reopen('A');
  expect(block()).toBe('sand');
});

it("keeps a source's file, and the edits over the source", async () => {
  await begin('A');
  game.worlds.home.source = { read: () => 'sand', file: new Blob(['regions']) };
  put('stone');
  await reopen('A');
  await reopen('A');
  expect([await saves.sourceFile?.text(), block()]).toEqual(['regions', null]);
  game.worlds.home.source = { read: () => 'sand' };
  expect([block(), game.worlds.home.getBlock(1, 0, 0)]).toEqual(['stone', 'sand']);
});

it('keeps an edit that is made during the last write', async () => {
  await begin('A');
  put('stone');
  const edits = [() => put('sand')];
  // The data is read just before the edits are collected.
  saves.data = { coins: { toJSON: () => (queueMicrotask(edits.pop() ?? (() => {})), 1) } };
  await reopen('A');
  expect(block()).toBe('sand');
});

it('writes everything again if the save has vanished from the store', async () => {
  await begin('A');
  put('stone');
  await game.worlds.home.flush();
  const database = await openDB('voxelith');
  await Promise.all([database.clear('saves'), database.clear('parts')]);
  database.close();
  game.worlds.home.setBlock(99, 0, 0, 'sand');
  await reopen('A');
  expect(block()).toBe('stone');
});

// Browsers hold such records. If this fails, mend the code.
it('opens a save as version 1 of the format has stored it', async () => {
  await begin('A');
  const file = await (await fetch(new URL('fixtures/v1-flat.voxelith', import.meta.url))).blob();
  const { config } = (await decodeFile(file)).worlds[0].recipe!;
  const database = await openDB('voxelith');
  const head = { name: 'Old', version: 1, stamp: 'x 1', savedAt: 5, preset: 'flat', seed: 7 };
  await database.put('saves', { ...head, state: { hour: 3 }, data: { coins: 12 } });
  await database.put('parts', { config, source: null }, ['Old', 'home']);
  const chunk = Uint8Array.of(1, 4, ...new TextEncoder().encode('lamp'), 1, 1, 0xff, 0xff, 1, 0);
  await database.put('parts', chunk, ['Old', 'home', 1, 2, -3]);
  database.close();

  expect((await saves.list()).at(-1)).toEqual({ name: 'Old', savedAt: 5, preset: 'flat', seed: 7 });
  await saves.open('Old');
  expect([game.state, saves.data]).toEqual([{ hour: 3 }, { coins: 12 }]);
  expect([64, -1].map((y) => game.worlds.home.getBlock(32, y, -96))).toEqual(['lamp', 'grass']);
});

it('refuses a damaged or newer save or file by name, and changes nothing', async () => {
  await begin('Damaged');
  put('sand');
  await saves.open('Newer', EMPTY);
  await saves.open('Open', EMPTY);
  put('stone');
  const database = await openDB('voxelith');
  await database.put('parts', new Uint8Array([1, 2, 3]), ['Damaged', 'home', 0, 0, 0]);
  await database.put('saves', { ...(await database.get('saves', 'Newer')), version: 2 });
  database.close();

  await expect(saves.open('Damaged')).rejects.toThrow(/The save "Damaged".*damaged/);
  await expect(saves.open('Newer')).rejects.toThrow(/The save "Newer".*newer release/);
  await expect(saves.import(new File(['VOXELITH'], 'a.voxelith'))).rejects.toThrow(/"a.voxelith".*cut short/);
  expect([saves.name, saves.status, block()]).toEqual(['Open', 'on', 'stone']);
  expect(await names()).toEqual(['Damaged', 'Newer', 'Open']);
});

it('tries a read again, and refuses a save that cannot be read, with the cause', async () => {
  await begin('A');
  put('stone');
  await saves.open('B', EMPTY);
  const fail = () => {
    throw new DOMException('The disk stalled.', 'UnknownError');
  };
  const getAll = vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(fail);
  await expect(saves.open('A')).rejects.toThrow(/"A" cannot be opened.*The disk stalled/);
  expect([saves.name, saves.status]).toEqual(['B', 'on']);
  getAll.mockReset().mockImplementationOnce(fail);
  await saves.open('A');
  expect([saves.status, block()]).toEqual(['on', 'stone']);
});

it('connects again when the connection is severed without a word', async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await begin('A');
  (transaction.mock.contexts.at(-1) as IDBDatabase).close();
  put('stone');
  await game.worlds.home.flush();
  await reopen('A');
  expect(block()).toBe('stone');
});

it('lets the page run during a large write and an export, and stores edits made meanwhile', async () => {
  await begin('A');
  // By this clock a slice is over after a few chunks, however fast the machine is.
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1));
  const world = game.worlds.home;
  world.fill([0, -1, 0], [639, -1, 639], 'planks');
  const realPut = IDBObjectStore.prototype.put;
  const puts = vi.spyOn(IDBObjectStore.prototype, 'put');
  const bursts = [0];
  puts.mockImplementation(function (this: IDBObjectStore, ...given) {
    if (bursts[bursts.length - 1]++ === 0) queueMicrotask(() => bursts.push(0));
    return realPut.apply(this, given);
  });
  const writing = world.flush();
  expect(puts).not.toHaveBeenCalled();
  put('stone');
  await writing;
  expect([saves.unsaved, puts.mock.calls.length]).toEqual([false, 402]);
  expect(Math.max(...bursts)).toBeLessThanOrEqual(40);
  expect((await decodeFile(await saves.export())).worlds[0].chunks).toHaveLength(401);
});

it('renames the open save and a stored one, and refuses a name that is taken', async () => {
  await begin('A');
  game.worlds.home.source = { read: () => 'sand', file: new Blob(['regions']) };
  put('stone');
  await saves.rename('A', 'B');
  put('glass');
  await saves.open('C', EMPTY);
  await expect(saves.rename('B', 'C')).rejects.toThrow('already a save named "C"');
  await expect(saves.rename('C', 'B')).rejects.toThrow('already a save named "B"');
  await expect(saves.rename('A', 'D')).rejects.toThrow('no save named "A"');
  await saves.rename('B', 'D');
  expect((await saves.list()).map(({ name, hasSource }) => [name, hasSource])).toEqual([
    ['C', undefined],
    ['D', true],
  ]);
  await saves.open('D');
  game.worlds.home.source = { read: () => 'sand' };
  expect(block()).toBe('glass');
});

it('begins a save with nothing of the last one when asked to, and never with a block that it lacks', async () => {
  const engine = await makeEngine({ backend: 'webgl2', world: EMPTY, save: 'Old' });
  const { player } = engine;
  saves = engine.saves;
  const state = () => [engine.hour, player.hotbar.slice(0, 2), player.selected, player.brush.radius];
  const first = state();
  engine.world.addBlocks([{ name: 'mine', color: '#123456' }]);
  engine.hour = 22;
  Object.assign(player, { hotbar: ['mine', 'sand'], selected: 1, brush: { shape: 'sphere', radius: 2 } });
  await saves.open('Like it', EMPTY);
  expect(state()).toEqual([22, ['stone_bricks', 'sand'], 1, 2]);
  await saves.open('Fresh', EMPTY, { fresh: true });
  expect(state()).toEqual(first);
  await saves.open('Old', EMPTY, { fresh: true });
  expect(state()).toEqual([22, ['mine', 'sand'], 1, 2]);
});
