// What edits and reads cost, counted in bytes and in calls.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { ID_MASK, PADDED_VOLUME } from '../../src/constants.ts';
import { TerrainSampler } from '../../src/terrain/classic/sampler.ts';
import { volumeIndex } from '../../src/voxel/chunk.ts';
import { SPAN_COUNT_SHIFT } from '../../src/constants.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { seededRandom } from '../support/random.ts';

function heldBytes() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

it('holds 100,000 scattered blocks in under 40 MB', async () => {
  const world = await createVoxelWorld({ preset: 'flat' });
  const places = () => {
    const random = seededRandom(3);
    return Array.from({ length: 100_000 }, () => [2e5 * random(), 200 * random(), -2e5 * random()]);
  };
  const before = heldBytes();
  places().forEach(([x, y, z]) => world.setBlock(x, y, z, 'bricks'));
  expect(heldBytes() - before).toBeLessThan(40e6);
  expect(world.edits.chunks.length).toBeGreaterThan(99_900);
  expect(places().filter(([x, y, z]) => world.getBlock(x, y, z) !== 'bricks')).toEqual([]);
});

it('does the same work for a box of the continent in either order, and reads what is generated', async () => {
  const { ground } = await createVoxelWorld({ preset: 'continent', seed: 42 });
  const [x0, ground0, z0] = ground.spawn.map((at) => Math.floor(at) & ~31);
  const [width, depth, heights] = [320, 32, [-20, -19, -18, 4, 5, 6, 20, 21].map((dy) => ground0 + dy)];
  const read = (isLayered) => {
    let reads = 0;
    const table = new Proxy(ground.table, { get: (words, at) => (reads++, words[at]) });
    const sampler = new TerrainSampler(table);
    const ids = new Map();
    const columns = Array.from({ length: (width * depth) / 16 }, (_, i) => [
      4 * (i % 80),
      4 * Math.floor(i / 80),
    ]);
    const visit = ([x, z], y) => ids.set(`${x},${y},${z}`, sampler.voxel(x0 + x, y, z0 + z) & ID_MASK);
    if (isLayered) for (const y of heights) for (const column of columns) visit(column, y);
    else for (const column of columns) for (const y of heights) visit(column, y);
    return { reads, ids };
  };
  const [layered, upright] = [read(true), read(false)];
  expect(layered.reads / upright.reads).toBeLessThan(1.1);
  expect(layered.ids).toEqual(upright.ids);
  const volume = ground.fill(
    { level: 0, x: x0 / 32 + 5, y: ground0 / 32, z: z0 / 32 },
    new Int32Array(PADDED_VOLUME),
  );
  for (let x = 0; x < 32; x += 4)
    for (const dy of [4, 20])
      expect(layered.ids.get(`${160 + x},${ground0 + dy},8`)).toBe(volume[volumeIndex(x, dy, 8)] & ID_MASK);
});

it('adds a block without going through those that it has', async () => {
  const world = await createVoxelWorld({ preset: 'flat' });
  const add = (i) =>
    world.addBlocks([{ name: `block_${i}`, color: '#123456', shape: i % 2 ? 'slab' : 'cube' }]);
  for (let i = 0; i < 50; i++) add(i);
  const { registry } = world;
  for (const list of [registry.own, registry.blocks])
    for (const method of [Symbol.iterator, 'values', 'map', 'forEach'])
      list[method] = () => expect.unreachable('It went through all blocks.');
  for (let i = 50; i < 54; i++) add(i);
  for (const list of [registry.own, registry.blocks])
    for (const method of [Symbol.iterator, 'values', 'map', 'forEach']) delete list[method];
  expect(world.config.blocks.map(({ name }) => name)).toEqual(
    Array.from({ length: 54 }, (_, i) => `block_${i}`),
  );
  expect(world.config).toBe(world.config);
  expect(registry.shapeTable[1 + registry.id('block_53')] >> SPAN_COUNT_SHIFT).toBe(6);
});
