import { afterAll, beforeAll, expect, test } from 'vitest';
import { ID_MASK, PADDED_VOLUME } from '../../src/constants.ts';
import { generateVolume } from '../../src/terrain/classic/generate.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { chunksAt, findBiome, SAMPLER_PRIMITIVES, wavyHeightmap } from './chunks.ts';
import { createGpuGenerator } from './gpu-volumes.ts';

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
let gpu;

beforeAll(async () => {
  gpu = await createGpuGenerator();
});
afterAll(() => gpu?.dispose());

/** Compares the chunks around some places at every level, and returns the names of the blocks in them. */
async function expectEqualTwins(world, places): Promise<string[]> {
  const ids = new Set<number>();
  for (const place of places) {
    const keys = LEVELS.flatMap((level) => chunksAt(place, level));
    (await gpu.volumes(world.ground, keys)).forEach((actual, i) => {
      const expected = generateVolume(world.ground.table, keys[i], new Int32Array(PADDED_VOLUME));
      const at = expected.findIndex((voxel, j) => voxel !== actual[j]);
      expect(at, `${JSON.stringify(keys[i])}: ${actual[at]} for ${expected[at]}`).toBe(-1);
      for (let j = 0; j < PADDED_VOLUME; j++)
        if (expected[j] !== expected[j - 1]) ids.add(expected[j] & ID_MASK);
    });
  }
  return [...ids].map((id) => world.blockNames[id]);
}

function onGround(world, x: number, z: number) {
  return [x, world.ground.top(x, z), z];
}

test('lakes are the same on the GPU, near the origin and far out', async () => {
  const world = await createVoxelWorld({ preset: 'lakes', seed: 3 });
  const blocks = await expectEqualTwins(world, [
    world.ground.spawn,
    onGround(world, -60_000_000, 50_000_000),
  ]);
  expect(blocks).toEqual(expect.arrayContaining(['water', 'sand', 'snow', 'tall_grass', 'oak_leaves']));
});

test('hills are the same on the GPU in all eight octants, whatever the seed', async () => {
  const blocks = new Set<string>();
  for (let octant = 0; octant < 8; octant++) {
    const world = await createVoxelWorld({ preset: 'hills', seed: `octant ${octant}` });
    const [x, z] = [octant & 1 ? -1 : 1, octant & 2 ? -1 : 1].map((sign) => sign * 9 ** (octant + 1));
    const place = octant & 4 ? [x, -5, z] : onGround(world, x, z);
    for (const name of await expectEqualTwins(world, [place])) blocks.add(name);
  }
  expect([...blocks]).toEqual(expect.arrayContaining(['grass', 'lava', 'bedrock', 'coal_ore', 'air']));
});

test('edits are laid over generated chunks as on the CPU, at every level', async () => {
  const world = await createVoxelWorld({ preset: 'hills', seed: 3 });
  const [x, y, z] = onGround(world, -40, 20);
  world.fill([x - 70, y - 9, z - 3], [x + 70, y + 70, z + 20], 'glass');
  world.fill([x - 20, y - 40, z - 40], [x + 9, y, z + 40], 'air');
  for (let i = 0; i < 3000; i++)
    world.setBlock(x + ((i * 7) % 41) - 20, y + (i % 23), z + ((i * 5) % 37), `#0000${10 + (i % 80)}`);
  const keys = LEVELS.flatMap((level) => chunksAt([x, y, z], level));
  const overlays = keys.map((key) => world.readOverlay(key, world.edits.chunks));
  expect(overlays.filter(({ length }) => length > 0).length).toBeGreaterThan(9);
  (await gpu.volumes(world.ground, keys, overlays)).forEach((actual, i) => {
    const expected = world.readVolume(keys[i], world.edits.chunks, new Int32Array(PADDED_VOLUME));
    expect(
      expected.findIndex((voxel, at) => voxel !== actual[at]),
      JSON.stringify(keys[i]),
    ).toBe(-1);
  });
});

test('caverns are the same on the GPU', async () => {
  const world = await createVoxelWorld({ preset: 'caverns' });
  const blocks = await expectEqualTwins(world, [world.ground.spawn, [-40, 90, 70]]);
  expect(blocks).toEqual(expect.arrayContaining(['lava', 'cinder', 'basalt', 'glow_crystal']));
});

test('primitives are the same on the GPU', async () => {
  const world = await createVoxelWorld({ preset: 'flat', primitives: SAMPLER_PRIMITIVES });
  const blocks = await expectEqualTwins(world, [
    [5, 5, 5],
    [-5, 5, 5],
    [5, 5, -5],
  ]);
  expect(blocks).toEqual(
    expect.arrayContaining(['glass', 'water', 'sand', 'window', 'dark_planks', 'slate']),
  );
});

test.each([true, false])('a heightmap is the same on the GPU, mirrored: %s', async (mirrored) => {
  const heightmap = { ...wavyHeightmap(31, 20), horizontalScale: 5.25, mirrored };
  const world = await createVoxelWorld({
    preset: 'landscape',
    heightmap,
    sea: { level: 30, block: 'water' },
  });
  expect(await expectEqualTwins(world, [onGround(world, -70, -45)])).toContain('water');
});

test('the continent is the same on the GPU in towns, docks, roads and forests', async () => {
  const world = await createVoxelWorld({ preset: 'continent', seed: 1 });
  const { towns, roads } = world.ground.plan;
  const port = towns.find(({ dock }) => dock);
  const [x, y, z] = port.position;
  const wayside = roads.slice(0, 3).map(({ points }) => points[points.length >> 1]);
  const forests = ['pine_forest', 'broadleaf_forest'].map((biome) => findBiome(world, biome));
  const blocks = await expectEqualTwins(world, [
    [x - 9, y, z - 9],
    [x + 30, y, z + 30],
    port.dock,
    ...wayside,
    ...forests,
  ]);
  const expected = [
    'window',
    'lantern',
    'plaster',
    'gravel',
    'cobblestone_slab',
    'water',
    'pine_log',
    'birch_leaves',
  ];
  expect(blocks).toEqual(expect.arrayContaining(expected));
});
