import { createHash } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import relief from '../../assets/relief.json' with { type: 'json' };
import { BUILTIN_TILES } from '../../src/terrain/classic/config/land.ts';
import { TEMPERATE_TREES } from '../../src/terrain/classic/config/preset-life.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { SAMPLER_PRIMITIVES, wavyHeightmap } from './chunks.ts';

const { oak } = TEMPERATE_TREES;
const cube = { center: [0, 0, 0], size: [1, 1, 1], material: 'stone' };
const square = { width: 2, height: 2, heights: [0, 1, 2, 3] };

test.each([
  [{ waterShare: 1.5 }, /world\.waterShare must be a number from 0 to 1/],
  [{ waterShare: 0.5, sea: null }, /world\.waterShare must be null in a world without/],
  [{ towns: 1000 }, /world\.towns must be a whole number from 0 to 64/],
  [{ preset: 'continent', relief: { tiles: 'eroded-0' } }, /Unknown world\.relief\.tiles/],
  [
    { preset: 'continent', relief: { octaves: [{ spacing: 3, weight: 1 }] } },
    /octaves\[0\]\.spacing must be a power of two/,
  ],
  [{ heightmap: { ...square, width: 3 } }, /world\.heightmap\.heights\.length must be width × height \(6\)/],
  [
    { heightmap: { ...square, heights: [0, NaN, 0, 0] } },
    /world\.heightmap\.heights\[1\] must be a finite number/,
  ],
  [
    { heightmap: { ...square, verticalScale: 5000 } },
    /highest of world\.heightmap\.heights, times verticalScale/,
  ],
  [
    { biomes: [{ name: 'bog', soil: [], height: [5, 1] }] },
    /world\.biomes\[0\]\.height\[1\] must be a number from 5/,
  ],
  [{ trees: { own: { ...oak, biomes: { medow: 0.1 } } } }, /Did you mean "meadow"/],
  [{ trees: { own: { ...oak, biomes: { meadow: 0.1, alpp: 0.1 } } } }, /Did you mean "alp"/],
  [
    { trees: { own: { ...oak, biomes: { meadow: 1 } } } },
    /total chance of world\.trees in the biome "meadow"/,
  ],
  [{ trees: { own: { ...oak, wood: 'teak' } } }, /Unknown world\.trees\.own\.wood "teak"/],
  [
    { primitives: [{ ...cube, size: [1, 1, 600] }] },
    /world\.primitives\[0\]\.size\[2\] must be a number from 0\.125 to 512/,
  ],
  [
    { primitives: [cube, { ...cube, material: 'ston' }] },
    /world\.primitives\[1\]\.material "ston"\. Did you mean "stone"/,
  ],
  [
    { primitives: Array(2000).fill({ ...cube, size: [512, 1, 512] }) },
    /world\.primitives cover too much ground/,
  ],
])('refusal %#', async (config, message) => {
  await expect(createVoxelWorld({ preset: 'lakes', ...config })).rejects.toThrow(message);
});

test("other biomes may replace a preset's, whose trees then have no home", async () => {
  const world = await createVoxelWorld({
    preset: 'lakes',
    biomes: [{ name: 'dune', soil: [{ block: 'sand', thickness: 2 }] }],
  });
  const [x, y, z] = world.ground.spawn;
  expect(world.getBlock(x, y - 1, z)).toBe('sand');
});

test('a cloned resolved config makes the same table', async () => {
  const map = wavyHeightmap(9, 12);
  const world = await createVoxelWorld({
    preset: 'landscape',
    seed: 'moor',
    heightmap: map,
    primitives: SAMPLER_PRIMITIVES,
  });
  map.heights.fill(0);
  const again = await createVoxelWorld(structuredClone(world.config));
  expect(Buffer.from(again.ground.table.buffer).equals(Buffer.from(world.ground.table.buffer))).toBe(true);
});

test('the built-in tiles are named by their hash', () => {
  const hash = createHash('sha256')
    .update(inflateSync(Buffer.from(relief.deflated, 'base64')))
    .digest('hex');
  expect(BUILTIN_TILES).toBe(`eroded-${hash.slice(0, 8)}`);
});
