import { afterAll, beforeAll, expect, test } from 'vitest';
import { ID_MASK, PADDED_VOLUME } from '../../src/constants.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { createGpuGenerator } from '../terrain/gpu-volumes.ts';
import { randomWorld, tellingChunks } from './random-graphs.ts';

let gpu;

beforeAll(async () => {
  gpu = await createGpuGenerator();
});
afterAll(() => gpu?.dispose());

/** Adds the names of the blocks that it saw. */
async function expectEqualTwins(world, seed: number, seen: Set<string>) {
  const keys = [...tellingChunks(world, seed), ...[-257, 255, 256].map((y) => ({ level: 0, x: 0, y, z: 0 }))];
  (await gpu.volumes(world.ground, keys)).forEach((actual, i) => {
    const expected = world.ground.fill(keys[i], new Int32Array(PADDED_VOLUME));
    const at = expected.findIndex((voxel, j) => voxel !== actual[j]);
    expect(at, `seed ${seed}, ${JSON.stringify(keys[i])}: ${actual[at]} for ${expected[at]}`).toBe(-1);
    for (let j = 0; j < PADDED_VOLUME; j++)
      if (expected[j] !== expected[j - 1]) seen.add(world.registry.blocks[expected[j] & ID_MASK].name);
  });
}

test('random graphs are the same on the GPU, at every level and out to the ends of the world', async () => {
  const seen = new Set<string>();
  for (const seed of [1, 2, 3, 5, 6]) await expectEqualTwins(await randomWorld(seed), seed, seen);
  expect([...seen]).toEqual(expect.arrayContaining(['grass', 'fern', 'oak_leaves', 'bricks']));
});

test('wilds, which has every kind of kernel, is the same on the GPU', async () => {
  const seen = new Set<string>();
  await expectEqualTwins(await createVoxelWorld({ preset: 'wilds', seed: 3 }), 3, seen);
  expect(seen.size).toBeGreaterThan(8);
});
