import { beforeEach, expect, test, vi } from 'vitest';
import { buildGame } from '../../src/storage/format/record.ts';
import { keepRescue, withRescue } from '../../src/storage/browser/rescue.ts';
import type { Change } from '../../src/storage/browser/store.ts';
import { recordGame } from '../../src/storage/autosave/tracker.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { plainTile } from '../world/support.ts';

const items = new Map<string, string>();
vi.stubGlobal('localStorage', {
  getItem: (key: string) => items.get(key) ?? null,
  setItem: items.set.bind(items),
});
beforeEach(() => items.clear());

const head = {
  name: 'A',
  version: 1,
  stamp: 'me 5',
  savedAt: 1,
  preset: 'empty',
  seed: 0,
  state: { hour: 2 },
  data: {},
};
const chunk = (x: number, byte: number | null) => ({
  x,
  y: 0,
  z: 0,
  bytes: byte === null ? null : Uint8Array.of(byte),
});
const change: Change = {
  head,
  isWhole: false,
  worlds: [{ role: 'home', recipe: null, chunks: [chunk(0, null), chunk(2, 9)] }],
};
const stored = (stamp: string) => ({
  name: 'A',
  stamp,
  state: {},
  data: {},
  worlds: [{ role: 'home', recipe: null, chunks: [chunk(0, 1), chunk(1, 1)] }],
});

test.each(['them 7', 'me 4'])(
  'a rescue is laid over its base, or a write that was under way: %s',
  (stamp) => {
    keepRescue(change, 'them 7');
    const { state, worlds } = withRescue('A', stored(stamp))!;
    expect([state, worlds[0].chunks]).toEqual([{ hour: 2 }, [chunk(1, 1), chunk(2, 9)]]);
  },
);

test.each(['me 5', 'me 12', 'them 8', 'other 1'])('and never over anything later: %s', (stamp) => {
  keepRescue(change, 'them 7');
  expect(withRescue('A', stored(stamp))).toEqual(stored(stamp));
});

test('a damaged rescue, or one whose save has gone, is passed over', () => {
  keepRescue(change, 'them 7');
  expect(withRescue('A', null)).toBeNull();
  for (const [key, text] of items) items.set(key, text.slice(0, -5));
  expect(withRescue('A', stored('them 7'))).toEqual(stored('them 7'));
});

test('a whole world comes back from a rescue, with its heightmap and tiles', async () => {
  const home = await createVoxelWorld({
    preset: 'landscape',
    heightmap: {
      width: 2,
      height: 2,
      heights: Float32Array.of(0, 1.5, 2, 3),
      horizontalScale: 16,
      verticalScale: 1,
    },
  });
  home.addBlocks([{ name: 'mine', tiles: 'mine' }], { mine: plainTile(9) });
  home.setBlock(-1, 99, 40, 'mine');
  const { worlds } = await recordGame('A', { worlds: { home }, state: {} }, {});
  expect(keepRescue({ head, worlds, isWhole: true }, undefined)).toBe(true);
  const rescued = (await buildGame(withRescue('A', null)!)).worlds.home;
  expect([rescued.config, rescued.getBlock(-1, 99, 40)]).toEqual([home.config, 'mine']);
});
