import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { CHUNK, ID_MASK, OPAQUE, PADDED_AREA, PADDED_VOLUME } from '../../src/constants.ts';
import { Column } from '../../src/terrain/classic/land/column.ts';
import { generateVolume } from '../../src/terrain/classic/generate.ts';
import { volumeIndex } from '../../src/voxel/chunk.ts';
import { columnTop } from '../../src/terrain/classic/land/survey.ts';
import { columnVoxel, describeColumn, terrainVoxel } from '../../src/terrain/classic/voxel.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { chunksAt, findBiome, SAMPLER_PRIMITIVES, wavyHeightmap } from './chunks.ts';

const CONFIGS = {
  hills: { preset: 'hills' },
  lakes: { preset: 'lakes' },
  caverns: { preset: 'caverns' },
  continent: { preset: 'continent', towns: 6 },
  landscape: { preset: 'landscape', heightmap: { ...wavyHeightmap(40, 30), horizontalScale: 6 } },
  primitives: { preset: 'empty', primitives: SAMPLER_PRIMITIVES },
};

const volumeOf = (table, key) => generateVolume(table, key, new Int32Array(PADDED_VOLUME));

/** Whether a voxel of the chunk itself differs from an open neighbour. */
function hasFaces(volume: Int32Array): boolean {
  const steps = [1, -1, 34, -34, PADDED_AREA, -PADDED_AREA];
  for (let i = 0; i < CHUNK ** 3; i++) {
    const at = 1 + (i & 31) + 34 * (1 + ((i >> 5) & 31)) + PADDED_AREA * (1 + (i >> 10));
    const voxel = volume[at];
    if ((voxel & 0xffff) === 0) continue;
    for (const step of steps)
      if (volume[at + step] !== voxel && (volume[at + step] & OPAQUE) === 0) return true;
  }
  return false;
}

describe.each(Object.entries(CONFIGS))('%s', (name, config) => {
  let world, places;
  beforeAll(async () => {
    world = await createVoxelWorld({ ...config, seed: 5 });
    places = [name === 'primitives' ? [3, 3, 3] : world.ground.spawn.map(Math.floor)];
    if (world.map)
      places.push(findBiome(world, 'pine_forest'), world.map.towns.find(({ dock }) => dock).dock);
  });

  test('a chunk holds what the function of one position gives, at every level', () => {
    const { table } = world.ground;
    const cell = fc.integer({ min: -1, max: CHUNK });
    for (const level of [0, 1, 2, 3, 6]) {
      for (const key of places.map((place) => chunksAt(place, level)[0])) {
        const volume = volumeOf(table, key);
        const matches = fc.property(cell, cell, (dx, dz) => {
          const [x, z] = [key.x * CHUNK + dx, key.z * CHUNK + dz];
          const column = describeColumn(table, x, z, level, new Column());
          const ys = Array.from({ length: CHUNK + 2 }, (_, i) => key.y * CHUNK + i - 1);
          const expected = ys.map((y) => columnVoxel(table, column, y));
          expect(ys.map((_, i) => volume[volumeIndex(dx, i - 1, dz)])).toEqual(expected);
          expect(terrainVoxel(table, x, ys[9], z, level, columnTop(table, x, z, level))).toBe(expected[9]);
        });
        fc.assert(matches, { seed: level, numRuns: 6 });
      }
    }
  });

  test('single blocks agree with chunks, and nothing lies above the ceiling', () => {
    const wrong = [];
    for (const key of places.flatMap((place) => chunksAt(place, 0))) {
      const volume = volumeOf(world.ground.table, key);
      for (let i = 0; i < CHUNK ** 3; i += 7) {
        const cell = [i & 31, i >> 10, (i >> 5) & 31] as const;
        const [x, y, z] = [key.x, key.y, key.z].map((chunk, axis) => chunk * CHUNK + cell[axis]);
        const voxel = volume[volumeIndex(...cell)];
        if (world.ground.sample(x, y, z) !== voxel || (voxel & ID_MASK && y >= world.ground.ceiling(x, z)))
          wrong.push([x, y, z]);
      }
    }
    expect(wrong).toEqual([]);
  });

  test('a chunk does not depend on those made before it', () => {
    const keys = [0, 1, 2].flatMap((level) => chunksAt(places[0], level));
    const reused = new Int32Array(PADDED_VOLUME).fill(-1);
    const forward = keys.map((key) => volumeOf(world.ground.table, key));
    for (let i = keys.length - 1; i >= 0; i--) {
      expect(
        generateVolume(world.ground.table, keys[i], reused).every((voxel, at) => voxel === forward[i][at]),
      ).toBe(true);
    }
  });

  test('the bounds call only chunks without faces empty', () => {
    const { table, bounds } = world.ground;
    let skipped = 0;
    for (const level of [0, 1, 3]) {
      for (const middle of places.map((place) => chunksAt(place, level)[0])) {
        for (let y = middle.y - 2; y <= middle.y + 4; y++) {
          const key = { ...middle, y };
          const size = CHUNK << level;
          if (bounds.mayHaveFaces(key) && bounds.mayHaveFacesBetween(y * size, (y + 1) * size, level))
            continue;
          expect(hasFaces(volumeOf(table, key)), JSON.stringify(key)).toBe(false);
          skipped++;
        }
      }
    }
    expect(skipped).toBeGreaterThan(5);
  });

  test('the first view is in open air with room ahead, and the spawn is on dry ground', () => {
    const { position, target } = world.ground.firstView();
    expect(world.getBlock(...position)).toBe('air');
    if (name === 'primitives') return;
    expect(
      world.raycast(
        position,
        target.map((part, axis) => part - position[axis]),
        30,
      ),
    ).toBeNull();
    const [x, y, z] = world.ground.spawn;
    expect([world.getBlock(x, y, z), world.getBlock(x, y + 1, z)]).toEqual(['air', 'air']);
    expect(world.getBlock(x, y - 1, z)).not.toMatch(/air$|water|lava|leaves/);
  });
});
