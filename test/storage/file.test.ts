import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BUILTIN_BLOCKS } from '../../src/blocks/builtin.ts';
import type { BlockDefinition } from '../../src/blocks/definition.ts';
import { VoxelithError, type Vec3 } from '../../src/common/check.ts';
import { openFile } from '../../src/storage/library.ts';
import { PRESETS } from '../../src/terrain/classic/config/presets.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { emptyWorld, plainTile } from '../world/support.ts';
import { fileOf, gameOf, hashBlocks } from './support.ts';

const NAMES = [
  'air',
  'stone',
  'glass',
  'stone_stairs[facing=east,half=top]',
  '#10203080[emission=4]',
  'mine',
];

it('round-trips random edits, undone ones left out', async () => {
  const point = fc.tuple(
    ...[0, 1, 2].map(() => fc.integer({ min: -9, max: 9 })),
  ) as fc.Arbitrary<unknown> as fc.Arbitrary<Vec3>;
  const edits = fc.array(fc.option(fc.tuple(point, point, fc.constantFrom(...NAMES))), {
    maxLength: 20,
    size: 'max',
  });
  const property = fc.asyncProperty(edits, async (list) => {
    const home = await createVoxelWorld({ preset: 'flat', blocks: [{ name: 'mine', color: '#123456' }] });
    for (const edit of list) {
      if (edit) home.fill(...edit);
      else home.undo();
    }
    const { worlds } = await gameOf(await fileOf({ worlds: { home }, state: {} }));
    expect(hashBlocks(worlds.home, [-10, -10, -10], [10, 10, 10])).toBe(
      hashBlocks(home, [-10, -10, -10], [10, 10, 10]),
    );
    expect(worlds.home.canUndo).toBe(false);
  });
  await fc.assert(property, { seed: 3, numRuns: 15 });
});

it('holds what each world was made from, and the state', async () => {
  const heights = Float32Array.from({ length: 16 }, (_, i) => i * 1.37);
  const home = await createVoxelWorld({
    preset: 'hills',
    seed: 'é',
    heightmap: { width: 4, height: 4, heights },
  });
  home.addBlocks([{ name: 'mine', tiles: 'mine', shape: 'slab' }], { mine: plainTile(1, 2, 3) });
  home.setBlock(2 ** 26, -(2 ** 26), 0, 'mine[half=top]');
  const portal = await emptyWorld();
  portal.source = { read: () => 'sand', file: new Blob(['regions']) };
  portal.setBlock(0, 0, 0, 'lamp');

  const { worlds, state } = await gameOf(await fileOf({ worlds: { home, portal }, state: { hour: 3 } }));
  expect(state).toEqual({ hour: 3 });
  expect(worlds.home.config).toEqual(home.config);
  expect(worlds.home.registry.tiles).toEqual(home.registry.tiles);
  expect(worlds.home.getBlock(2 ** 26, -(2 ** 26), 0)).toBe('mine[half=top]');
  expect(await worlds.portal.awaitedSource?.file?.text()).toBe('regions');
  expect(worlds.portal.getBlock(0, 0, 0)).toBeNull();
  worlds.portal.source = portal.source;
  expect([0, 1].map((x) => worlds.portal.getBlock(x, 0, 0))).toEqual(['lamp', 'sand']);
});

it('opens after blocks are added and reordered, even under a name that the world has used', async () => {
  const home = await createVoxelWorld({ preset: 'hills', blocks: [{ name: 'mine', color: '#123456' }] });
  NAMES.forEach((name, x) => home.setBlock(x, 40, 0, name));
  const file = await fileOf({ worlds: { home }, state: {} });
  const builtIn = BUILTIN_BLOCKS as BlockDefinition[];
  builtIn.reverse().unshift({ name: 'mine', tiles: 'stone', shape: 'stairs' });
  try {
    const { worlds } = await gameOf(file);
    expect(worlds.home.registry.id('stone')).not.toBe(home.registry.id('stone'));
    expect(hashBlocks(worlds.home, [0, 0, 0], [7, 130, 3])).toBe(hashBlocks(home, [0, 0, 0], [7, 130, 3]));
  } finally {
    builtIn.reverse().pop();
  }
});

it('takes nothing from a preset that has changed since', async () => {
  const home = await createVoxelWorld({ preset: 'flat' });
  const file = await fileOf({ worlds: { home }, state: {} });
  const { flat } = PRESETS;
  PRESETS.flat = { ...flat, trees: { oak: PRESETS.continent.trees.oak } };
  onTestFinished(() => void (PRESETS.flat = flat));
  expect((await gameOf(file)).worlds.home.config).toEqual(home.config);
});

it('takes few bytes for a fill of 256³ blocks', async () => {
  const home = await emptyWorld();
  home.fill([0, 0, 0], [255, 255, 255], 'stone');
  expect((await fileOf({ worlds: { home }, state: {} })).size).toBeLessThan(5000);
});

describe('a bad file', async () => {
  const home = await emptyWorld();
  home.fill([0, 0, 0], [3, 3, 3], 'obsidian');
  const good = Buffer.from(await (await fileOf({ worlds: { home }, state: {} })).arrayBuffer());
  const body = gunzipSync(good.subarray(20));
  /** With a header and a checksum that fit, so that the damage reaches the reader. */
  const around = (changed: Buffer) => {
    const file = Buffer.concat([good.subarray(0, 20), gzipSync(changed)]);
    file.writeUInt32LE(changed.length, 12);
    file.writeUInt32LE(file.length - 20, 16);
    return file;
  };
  const replaced = (from: string, to: string) =>
    around(Buffer.from(body.toString('latin1').replace(from, to), 'latin1'));

  it.each([
    ['empty', new Uint8Array(), 'It is empty'],
    ['foreign', Buffer.from('PK and so on, for some time'), 'not a world saved by Voxelith'],
    ['cut in its header', good.subarray(0, 11), 'cut short'],
    ['cut at its end', good.subarray(0, -1), 'cut short'],
    ['too long', Buffer.concat([good, good]), 'damaged'],
    ['of a newer format', good.with(8, 2), 'newer release of Voxelith (format 2'],
    [
      'of a newer generator',
      replaced('"generatorVersion":1', '"generatorVersion":9'),
      'generatorVersion is 9',
    ],
    ['naming an unknown block', replaced('obsidian', 'mystical'), 'Unknown block "mystical"'],
    ['claiming gigabytes', good.with(15, 0x3f), 'damaged'],
    ['changed in one bit', good.with(60, good[60] ^ 4), 'damaged'],
  ])('is refused by name if it is %s', async (_, bytes, cause) => {
    const error = await openFile(new File([new Uint8Array(bytes)], 'a.voxelith'), null).catch(
      (thrown) => thrown,
    );
    expect(error.message).toContain('The file "a.voxelith" cannot be opened.');
    expect(error.message).toContain(cause);
  });

  it('throws nothing but our own error, whichever byte is wrong', async () => {
    const property = fc.asyncProperty(fc.nat(body.length - 1), fc.nat(255), async (at, byte) => {
      const file = around(Buffer.from(body.with(at, byte)));
      await gameOf(new Uint8Array(file)).catch((error) => expect(error).toBeInstanceOf(VoxelithError));
    });
    await fc.assert(property, { seed: 4, numRuns: 150 });
  });
});
