import { Int8 } from 'nbtify';
import { describe, expect, test } from 'vitest';
import { readModel } from '../../../src/formats/index.ts';
import { int, litematicRegion, named, nbt, sized, spongeRow, varints } from '../support/minecraft-files.ts';
import { cellsOf, refusal } from '../support/models.ts';
import { join } from '../support/vox-files.ts';

const read = async (root: object) => readModel(await nbt(root));
const cells = async (root: object) => cellsOf(await read(root));

describe('Sponge', () => {
  const Palette = {
    'minecraft:air': int(0),
    'minecraft:stone': int(1),
    dirt: int(300),
    'minecraft:sand[a=b]': int(2),
  };
  const data = varints([0, 1, 300, 0, 2, 0, 0, 0]);
  const size = sized([2, 2, 2]);

  test.each([
    ['version 1', { Version: int(1), ...size, Palette, BlockData: data }],
    [
      'version 2 with a wrong DataVersion',
      { Version: int(2), DataVersion: int(-1), ...size, Palette, BlockData: data },
    ],
    ['no optional tags', { ...size, Palette, BlockData: data }],
    [
      'version 3',
      {
        Schematic: {
          Version: int(3),
          ...size,
          Blocks: { Palette, Data: data, BlockEntities: [{ Id: 'a' }] },
        },
      },
    ],
  ])('%s', async (_, root) =>
    expect(await cells(root)).toEqual({ '1 0 0': 'stone', '0 0 1': 'dirt', '0 1 0': 'sand' }),
  );

  test('sizes are unsigned', async () => {
    expect(
      await read({ ...sized([40000, 1, 1]), Palette, BlockData: new Int8Array(40000).fill(1) }),
    ).toMatchObject({ size: [40000, 1, 1] });
  });

  test('all airs are left out, and unseen blocks count but are not drawn', async () => {
    const model = await readModel(
      await spongeRow(['cave_air', 'barrier', 'void_air', 'light[level=3]', 'structure_void', 'air']),
    );
    expect(model).toMatchObject({ count: 3, size: [4, 1, 1], palette: ['air', 'air', 'air'], warnings: [] });
  });

  test('a region is cut out', async () => {
    const file = await nbt({ ...size, Palette, BlockData: data });
    expect(cellsOf(await readModel(file, 'a', { region: { min: [0, 0, 0], max: [0, 0, 9] } }))).toEqual({
      '0 0 1': 'dirt',
    });
  });

  test.each([
    [/fewer blocks than its size/, { ...sized([-1, -1, -1]), Palette, BlockData: data }],
    [/not in its palette/, { ...sized([1, 1, 1]), Palette, BlockData: varints([9]) }],
    [/holds no blocks/, { ...sized([1, 1, 1]), Palette, BlockData: varints([0]) }],
    [/version 4/, { Version: int(4), ...size }],
    [/Palette tag is missing/, { ...size, BlockData: data }],
  ])('refuses: %s', async (cause, root) => expect(await refusal(read(root))).toMatch(cause));
});

describe('litematic', () => {
  test('regions with negative sizes still run upward from their low corner', async () => {
    const Regions = {
      Entities: litematicRegion([1, 1, 0], [-2, -2, -1], ['air', 'stone'], [1, 0, 0, 0]),
      other: litematicRegion([0, 0, 0], [3, 1, 1], ['air', 'dirt', 'sand'], [0, 1, 2]),
    };
    expect(await cells({ Regions })).toEqual({ '0 0 0': 'stone', '1 0 0': 'dirt', '2 0 0': 'sand' });
  });

  test.each([3, 5, 7, 9])('indices of %i bits span longs', async (bits) => {
    const names = Array.from({ length: 2 ** bits - 1 }, (_, i) => `b${i}`);
    const indices = Array.from({ length: 600 }, (_, i) => (i * 37) % names.length);
    const result = await cells({
      Regions: { a: litematicRegion([0, 0, 0], [600, 1, 1], names, indices, bits) },
    });
    expect(indices.map((_, x) => result[`${x} 0 0`])).toEqual(indices.map((index) => names[index]));
  });

  test('a size far beyond its data is refused', async () => {
    const Regions = { a: litematicRegion([0, 0, 0], [1e9, 1e9, 1e9], ['stone'], [0]) };
    expect(await refusal(read({ Regions }))).toMatch(/fewer blocks/);
  });
});

describe('legacy', () => {
  const row = async (ids: number[], data: number[], more = {}) => {
    const root = {
      ...sized([ids.length, 1, 1]),
      Materials: 'Alpha',
      Blocks: Int8Array.from(ids),
      Data: Int8Array.from(data),
    };
    return Object.values(await cells({ ...root, ...more }));
  };

  test('ids are signed bytes, data picks the colour, and an unknown pair falls back by id', async () => {
    const names = [
      'red_wool',
      'blue_concrete',
      'white_terracotta',
      'chest',
      'stone',
      'spruce_log',
      'wall_torch',
      'structure_block',
    ];
    expect(await row([35, 251, 159, 54, 1, 17, 50, 255], [14, 11, 0, 0, 12, 5, 1, 0])).toEqual(names);
  });

  test.each([
    ['WorldEdit', [0x01, 0]],
    ['MCEdit', [0x10, 0]],
  ])("AddBlocks in %s's order gives the high bits", async (_, high) => {
    expect(await row([1, 0, 1], [0, 0, 0], { AddBlocks: Int8Array.from(high) })).toEqual(['id 257', 'stone']);
  });
});

describe('structure', () => {
  const blocks = [
    [0, 0, 0, 0],
    [30, 2, 1, 1],
    [1, 1, 1, 2],
  ].map(([x, y, z, state]) => ({ pos: [x, y, z].map(int), state: int(state) }));
  const palette = named('stone', 'dirt', 'air');

  test.each([{ palette }, { palettes: [palette, named('sand', 'sand', 'sand')] }])(
    'lists its blocks sparsely',
    async (tags) => {
      expect(await cells({ blocks, ...tags })).toEqual({ '0 0 0': 'stone', '30 2 1': 'dirt' });
    },
  );
});

describe('other NBT', () => {
  const start = Uint8Array.of(10, 0, 0);

  test.each([
    [/level\.dat/, () => nbt({ Data: { LevelName: 'a' } })],
    [/no schematic or structure/, () => nbt({ a: new Int8(1) })],
    [/size tag is missing/, () => nbt({ format_version: int(1) }, 'little')],
    [/"Pocket" blocks/, () => nbt({ Materials: 'Pocket' })],
    [/512 levels of nesting/, () => join(start, ...Array(5000).fill(start))],
    [/cut short/, () => join(start, Uint8Array.of(12, 0, 0, 127, 255, 255, 255, 0))],
    [
      /8,388,608 NBT tags/,
      () => join(start, Uint8Array.of(9, 0, 0, 10, 1, 0, 0, 0), new Uint8Array(2 ** 24 + 1)),
    ],
  ])('is refused: %s', async (cause, make) => expect(await refusal(readModel(await make()))).toMatch(cause));
});
