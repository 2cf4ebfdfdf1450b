import { afterEach, expect, it, vi } from 'vitest';
import { ID_MASK, PADDED_VOLUME } from '../../src/constants.ts';
import { meshVolume } from '../../src/meshing/mesh.ts';
import * as G from '../../src/terrain/graph/layout.ts';
import { GraphProgram } from '../../src/terrain/graph/program.ts';
import { box } from '../../src/terrain/index.ts';
import { volumeIndex } from '../../src/voxel/chunk.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { randomWorld, tellingChunks } from './random-graphs.ts';

const SEEDS = Array.from({ length: Number(process.env.VOXELITH_GRAPHS ?? 8) }, (_, i) => 100 + i);
const volume = () => new Int32Array(PADDED_VOLUME);
const PRESETS = ['islands', 'canyons', 'wilds'] as const;

async function* worlds() {
  for (const seed of SEEDS) yield { seed, world: await randomWorld(seed) };
  yield { seed: 1, world: await createVoxelWorld({ terrain: { density: box(1e8, 9, 1e8).move(0, 50, 0) } }) };
  for (const preset of PRESETS) yield { seed: 1, world: await createVoxelWorld({ preset }) };
}

afterEach(() => vi.restoreAllMocks());

it('gives the same voxels where WebAssembly is forbidden', async () => {
  const { Module } = WebAssembly;
  const compile = vi.spyOn(WebAssembly, 'Module');
  for await (const { seed, world } of worlds()) {
    const keys = tellingChunks(world, seed).filter((_, i) => i % 3 === 1);
    compile.mockImplementation(function (bytes) {
      expect.soft(WebAssembly.validate(bytes), `seed ${seed}`).toBe(true);
      return new Module(bytes);
    });
    const fast = keys.map((key) => world.ground.fill(key, volume()));
    compile.mockClear().mockImplementation(function () {
      throw new WebAssembly.CompileError('It violates the content security policy.');
    });
    const plain = new GraphProgram(world.ground.table);
    keys.forEach((key, i) => {
      const at = plain.fill(key, volume()).findIndex((voxel, j) => voxel !== fast[i][j]);
      expect(at, `seed ${seed}, ${JSON.stringify(key)}`).toBe(-1);
    });
    expect(compile).toHaveBeenCalled();
    compile.mockReset();
  }
});

it('loses no tree or structure by passing over the cells whose rolls cannot win', async () => {
  let shortcuts = 0;
  for await (const { seed, world } of worlds()) {
    const table = world.ground.table.slice();
    const words = [0, 1].map((scatter) => G.G_SCATTERS + scatter * G.SCATTER_WORDS + G.SCATTER_ROLLS);
    if (!words.some((at) => table[at] > 0 && table[at] < 2 ** 16)) continue;
    shortcuts++;
    for (const at of words) table[at] = 2 ** 16;
    const thorough = new GraphProgram(table);
    for (const key of tellingChunks(world, seed).filter(({ level }, i) => level < 3 && i % 2 === 0)) {
      const quick = world.ground.fill(key, volume());
      const at = thorough.fill(key, volume()).findIndex((voxel, j) => voxel !== quick[j]);
      expect(at, `seed ${seed}, ${JSON.stringify(key)}`).toBe(-1);
    }
  }
  expect(shortcuts).toBeGreaterThan(0);
});

it('never skips a chunk that has a face, and skips most that have none', async () => {
  const counts = { faceless: 0, skipped: 0, withFaces: 0 };
  const scratch = volume();
  for await (const { seed, world } of worlds()) {
    const { bounds } = world.ground;
    for (const near of tellingChunks(world, seed).filter((_, i) => i % 2 === 0)) {
      for (const up of [-3, -1, 0, 1, 2, 4]) {
        const key = { ...near, y: near.y + up };
        // Streaming gets to a chunk only through all that hold it.
        const isReached = (level: number): boolean => {
          const [row, size] = [key.y >> (level - key.level), 32 << level];
          return (
            level > 11 ||
            (bounds.mayHaveFacesBetween(row * size, (row + 1) * size, level) && isReached(level + 1))
          );
        };
        const isKept = isReached(key.level) && bounds.mayHaveFaces(key);
        const { quadCount } = meshVolume(
          world.ground.fill(key, scratch),
          world.registry.shapeTable,
          key.level,
          false,
        );
        expect(quadCount === 0 || isKept, `seed ${seed}, ${JSON.stringify(key)}`).toBe(true);
        counts[quadCount > 0 ? 'withFaces' : 'faceless']++;
        counts.skipped += Number(!isKept);
      }
    }
  }
  expect(counts.withFaces).toBeGreaterThan(200);
  expect(counts.skipped / counts.faceless).toBeGreaterThan(0.7);
});

it('has chunks that agree where they meet, and single blocks that agree with them', async () => {
  for await (const { seed, world } of worlds()) {
    const { ground } = world;
    for (const key of tellingChunks(world, seed).filter((_, i) => i % 4 === 1)) {
      const own = ground.fill(key, volume());
      const [east, up, south] = (['x', 'y', 'z'] as const).map((axis) =>
        ground.fill({ ...key, [axis]: key[axis] + 1 }, volume()),
      );
      let wrong = 0;
      for (let i = 0; i < 2 * 34 * 34; i++) {
        const [a, b, edge] = [(i % 34) - 1, (Math.floor(i / 34) % 34) - 1, Math.floor(i / 34 ** 2) - 1];
        wrong += Number(own[volumeIndex(edge + 32, a, b)] !== east[volumeIndex(edge, a, b)]);
        wrong += Number(own[volumeIndex(a, edge + 32, b)] !== up[volumeIndex(a, edge, b)]);
        wrong += Number(own[volumeIndex(a, b, edge + 32)] !== south[volumeIndex(a, b, edge)]);
      }
      for (let i = 0; key.level === 0 && i < 32 ** 3; i += 7) {
        const [x, y, z] = [i & 31, i >> 10, (i >> 5) & 31];
        const voxel = own[volumeIndex(x, y, z)];
        wrong += Number(
          ((ground.sample(32 * key.x + x, 32 * key.y + y, 32 * key.z + z) ^ voxel) & ID_MASK) !== 0,
        );
        wrong += Number(
          (voxel & ID_MASK) !== 0 && 32 * key.y + y >= ground.ceiling(32 * key.x + x, 32 * key.z + z),
        );
      }
      expect(wrong, `seed ${seed}, ${JSON.stringify(key)}`).toBe(0);
    }
  }
});
