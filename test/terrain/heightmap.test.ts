import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { seamlessTile } from '../../src/terrain/classic/map/tiles.ts';
import { groundHeight } from '../../src/terrain/classic/land/height.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { waterShare } from '../map/faults.ts';
import { wavyHeightmap } from './chunks.ts';

const heightAt = (world, x: number, z: number) =>
  groundHeight(world.ground.table, 16 * x + 8, 16 * z + 8, 0) / 16;

/** The largest difference between a heightmap's samples and the world made of it. */
async function sampleError(map, horizontalScale: number, verticalScale: number): Promise<number> {
  const world = await createVoxelWorld({
    preset: 'flat',
    heightmap: { ...map, horizontalScale, verticalScale },
  });
  let error = 0;
  for (let i = 0; i < map.heights.length; i += 1 + (map.heights.length >> 11)) {
    const [column, row] = [(i % map.width) - (map.width >> 1), Math.floor(i / map.width) - (map.height >> 1)];
    error = Math.max(
      error,
      Math.abs(
        heightAt(world, column * horizontalScale, row * horizontalScale) - map.heights[i] * verticalScale,
      ),
    );
  }
  return error;
}

test('the ground passes through every sample', async () => {
  expect(await sampleError(wavyHeightmap(31, 20), 1, 1)).toBeLessThan(0.07);
  expect(await sampleError(wavyHeightmap(31, 20), 30, 100)).toBeLessThan(0.2);
});

test('between samples the ground has no crease, and beyond the edges it goes on', async () => {
  const heightmap = { ...wavyHeightmap(31, 20), horizontalScale: 16, verticalScale: 4 };
  const world = await createVoxelWorld({ preset: 'flat', heightmap });
  for (let x = -220; x < 220; x++) {
    expect(
      Math.abs(heightAt(world, x - 1, 5) - 2 * heightAt(world, x, 5) + heightAt(world, x + 1, 5)),
    ).toBeLessThan(0.3);
  }
  expect(heightAt(world, 240 + 48, 32)).toBe(heightAt(world, 240 - 48, 32));
  const island = await createVoxelWorld({
    preset: 'flat',
    heightmap: { ...heightmap, mirrored: false },
    sea: { level: 70, block: 'water' },
  });
  expect(heightAt(island, 5000, 0)).toBeCloseTo(4 * Math.min(...heightmap.heights), 0);
  expect(island.getBlock(5000, 69, 0)).toBe('water');
});

test('a tile made from a ramp has no seam', () => {
  const tile = seamlessTile({
    width: 100,
    height: 80,
    heights: Float32Array.from({ length: 8000 }, (_, i) => (i % 100) + Math.floor(i / 100)),
  });
  for (let i = 0; i < 256; i++) {
    expect(Math.abs(tile[256 * i] - tile[256 * i + 255])).toBeLessThan(0.5);
    expect(Math.abs(tile[i] - tile[i + 255 * 256])).toBeLessThan(0.5);
  }
  expect(tile[200 + 200 * 256] - tile[100 + 100 * 256]).toBeGreaterThan(40);
});

const corpus = process.env.VOXELITH_CORPUS;

describe.skipIf(!corpus)(`real elevation data${corpus ? '' : ' (VOXELITH_CORPUS is not set)'}`, () => {
  function readAll() {
    const { files } = JSON.parse(readFileSync(`${corpus}/dem/meta.json`, 'utf8'));
    return Object.entries(files).map(([name, { minMetres, maxMetres }]) => {
      const { width, height, data } = decode(readFileSync(`${corpus}/dem/${name}`));
      return {
        width,
        height,
        heights: Float32Array.from(data, (value) => minMetres + (value / 65535) * (maxMetres - minMetres)),
      };
    });
  }

  test('each makes a landscape of its own heights', async () => {
    for (const map of readAll()) expect(await sampleError(map, 8, 0.5)).toBeLessThan(0.15);
  });

  test('together they make a continent', async () => {
    const tiles = readAll();
    expect(tiles).toHaveLength(6);
    const world = await createVoxelWorld({ preset: 'continent', relief: { tiles }, towns: 8 });
    expect(Math.abs(waterShare(world) - 0.35)).toBeLessThan(0.02);
    expect(world.map.towns).toHaveLength(8);
    const heights = Array.from({ length: 6400 }, (_, i) =>
      world.map.heightAt((i % 80) * 200 - 8000, Math.floor(i / 80) * 200 - 8000),
    );
    expect(Math.max(...heights) - world.map.seaLevel).toBeGreaterThan(600);
  });
});
