import { expect, test } from 'vitest';
import { searchNames } from '../../src/hud/blocks/search.ts';

const NAMES = ['mossy_stone_bricks', 'sandstone', 'stone_bricks_slab', 'stone_bricks', 'bricks', 'stone'];

test.each([
  ['stone bricks', ['stone_bricks', 'stone_bricks_slab', 'mossy_stone_bricks']],
  [' Stone_Bricks ', ['stone_bricks', 'stone_bricks_slab', 'mossy_stone_bricks']],
  ['stonebricks', ['stone_bricks', 'stone_bricks_slab']],
  ['bricks', ['bricks', 'mossy_stone_bricks', 'stone_bricks_slab', 'stone_bricks']],
  ['slab stone', ['stone_bricks_slab']],
  ['.*', []],
  ['', NAMES],
])('"%s" finds the exact name first', (typed, found) => {
  expect(searchNames(NAMES, typed)).toEqual(found);
});

test('a namespace need not be typed', () => {
  const names = ['minecraft:end_stone', 'minecraft:stonecutter', 'minecraft:stone'];
  expect(searchNames(names, 'stone')).toEqual([...names].reverse());
  expect(searchNames(names, 'minecraft:stone')[0]).toBe('minecraft:stone');
});
