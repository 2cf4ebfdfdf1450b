import { expect, test } from 'vitest';
import { firstScales, landscapeConfig, squareCells } from '../../src/viewer/scenes/landscape.ts';
import type { Heightmap } from '../../src/formats/index.ts';
import { createWorld } from '../../src/index.ts';

function mapOf(width: number, height: number, at: (x: number, y: number) => number, rest = {}): Heightmap {
  const heights = Float32Array.from({ length: width * height }, (_, i) =>
    at(i % width, Math.floor(i / width)),
  );
  const [min, max] = [heights.reduce((a, b) => Math.min(a, b)), heights.reduce((a, b) => Math.max(a, b))];
  return { width, height, heights, min, max, inMeters: true, metersPerSample: null, warnings: [], ...rest };
}

test('cells that are twice as long as wide become square, and a slope stays the same slope', () => {
  const map = squareCells(mapOf(5, 4, (x, y) => 30 * x + 2 * 60 * y, { metersPerSample: [30, 60] }));
  expect([map.width, map.height, map.metersPerSample]).toEqual([5, 7, [30, 30]]);
  expect(map.heights).toEqual(mapOf(5, 7, (x, y) => 30 * x + 2 * 30 * y).heights);
});

test('a map too wide for a world is thinned, from edge to edge', () => {
  const map = squareCells(mapOf(8193, 3, (x) => x));
  expect([map.width, map.height, map.heights[1], map.heights[4096]]).toEqual([4097, 2, 2, 8192]);
});

test('a coast gets its sea at 0 m, and high land gets none', () => {
  expect(firstScales(mapOf(9, 9, (x) => x - 4)).seaLevel).toBe(0);
  expect(firstScales(mapOf(9, 9, (x) => x + 700)).seaLevel).toBeNull();
});

test('the world has the width, the height and the sea that were set', async () => {
  const map = mapOf(65, 65, (x) => 10 * (x - 16));
  const world = await createWorld(landscapeConfig(map, { width: 65 * 8, relief: 128, seaLevel: 0 }));
  // The sea is a quarter of the way up, and the slope rises one block in four from y = 64 in the middle.
  expect(world.surfaceAt(-200, 0)).toBe(31);
  expect(world.getBlock(-200, 31, 0)).toBe('water');
  expect(world.getBlock(160, 98, 0)).not.toBe('air');
  expect(world.getBlock(160, 150, 0)).toBe('air');
});

test('a level map makes a world too', async () => {
  const map = mapOf(4, 4, () => 1234);
  const world = await createWorld(landscapeConfig(map, firstScales(map)));
  expect(world.getBlock(0, -20, 0)).not.toBe('air');
  expect(world.getBlock(0, 60, 0)).toBe('air');
});
