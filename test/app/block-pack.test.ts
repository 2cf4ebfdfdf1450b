import { expect, test } from 'vitest';
import { parseBlockPack, resolveBlockPack } from '../../src/app/files/block-pack.ts';
import { createWorld } from '../../src/index.ts';

const tile = (alpha: (texel: number) => number) =>
  Uint8Array.from({ length: 1024 }, (_, i) => (i % 4 === 3 ? alpha(i >> 2) : 200));
const atlas = {
  columns: 4,
  rows: 1,
  tiles: [tile(() => 255), tile(() => 0), tile((i) => (i % 2) * 255), tile(() => 99)],
};

test('a picture alone gives a block for each tile that is not blank', async () => {
  const [blocks, tiles] = resolveBlockPack({}, atlas, 'My Pack');
  expect(blocks.map(({ name, layer }) => [name, layer])).toEqual([
    ['my_pack_0', 'opaque'],
    ['my_pack_2', 'cutout'],
    ['my_pack_3', 'transparent'],
  ]);
  const world = await createWorld({ preset: 'empty' });
  world.addBlocks(blocks, tiles);
  expect(world.blockNames).toContain('my_pack_3');
});

test('definitions name the tiles in order', () => {
  const pack = parseBlockPack('{ "tiles": ["a", null, "c"], "blocks": [{ "name": "x", "tiles": "c" }] }');
  expect(resolveBlockPack(pack, atlas, 'p')).toEqual([
    [{ name: 'x', tiles: 'c' }],
    { a: atlas.tiles[0], c: atlas.tiles[2] },
  ]);
});

test('a wrong file is refused with its cause', () => {
  expect(() => parseBlockPack('{ "block": [] }')).toThrow('the key "block"');
  expect(() => parseBlockPack('{ "tiles": [1] }')).toThrow('a list of names');
  expect(() => resolveBlockPack({ tiles: ['a'] }, null, '')).toThrow('no picture came with it');
  expect(() => resolveBlockPack({ tiles: [...'abcde'] }, atlas, '')).toThrow('the picture has 4');
});
