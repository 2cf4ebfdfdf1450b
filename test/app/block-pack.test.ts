import { expect, test } from 'vitest';
import {
  checkBlockPack,
  isBlockPack,
  pairFiles,
  resolveBlockPack,
} from '../../src/app/files/blocks/block-pack.ts';
import { createWorld, parseJson } from '../../src/index.ts';

const parseBlockPack = (text: string) => checkBlockPack(JSON.parse(text));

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

test('a picture never repaints the blocks of another, and added again it makes no more', () => {
  const taken = { blocks: ['stone_0'], tiles: {} };
  const add = (stem: string, alpha: number) => {
    const [[{ name }], tiles] = resolveBlockPack(
      {},
      { columns: 1, rows: 1, tiles: [tile(() => alpha)] },
      stem,
      taken,
    );
    Object.assign(taken.tiles, tiles);
    return name;
  };
  expect([add('кирпич', 1), add('камень', 2), add('кирпич', 1)]).toEqual(['block_0', 'block_2_0', 'block_0']);
  expect([add('Grès', 3), add('Grès', 4), add('stone', 5)]).toEqual(['gres_0', 'gres_2_0', 'stone_2_0']);
});

test('each of the files that are picked together is used', () => {
  const pair = (jsons: Record<string, object>, ...pictures: string[]) =>
    pairFiles(
      Object.entries(jsons).map(([name, pack]) => ({ name, pack })),
      pictures.map((name) => ({ name })),
    ).map((files) => files.map((file) => file?.name).join('+'));
  const naming = { tiles: ['x'] };
  expect(pair({}, 'a.png', 'b.png')).toEqual(['+a.png', '+b.png']);
  expect(pair({ 'p.json': naming }, 'a.png')).toEqual(['p.json+a.png']);
  expect(pair({ 'b.json': naming, 'c.json': { blocks: [] } }, 'a.png', 'b.png', 'd.png')).toEqual([
    '+a.png',
    '+d.png',
    'b.json+b.png',
    'c.json+',
  ]);
  expect(pair({ 's.json': { tileSize: 32 } }, 'a.png', 'b.png')).toEqual([
    's.json+a.png',
    's.json+b.png',
    's.json+',
  ]);
  expect(() => pair({ 'p.json': naming }, 'a.png', 'b.png')).toThrow('Name that one p.png');
});

test.each([
  ['[{ "name": "a", "color": "#112233", },] // mine', true],
  ['\ufeff/* mine */ { "blocks": [],\u00a0}', true],
  ['{ "tiles": ["a"], "blocks": [] }', true],
  ['{ "preset": "flat", "blocks": [], }', false],
  ['{ "seed": 3 }', false],
])('%s is a pack: %s', async (text, isPack) =>
  expect(isBlockPack((await parseJson(text)) as object)).toBe(isPack),
);

test.each([
  ['{\r\n "a": 1\r\n "b": 2 }', 'It is not JSON: line 3 has "\\"b\\": 2 }". A comma is missing.'],
  ['{ a: 1 }', 'line 1 has "a: 1 }". Keys and text need straight double quotes'],
  ['{ "a": [1,\n', 'it ends at line 2'],
  ['', 'A value is missing'],
  ['['.repeat(1e5), 'nested too deeply'],
])('JSON that is wrong is refused with its line: %#', (text, message) =>
  expect(parseJson(text)).rejects.toThrow(message),
);
