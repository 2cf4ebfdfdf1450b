// These run in the browser because planning is several times slower under the module runner of the Node tests.
import { expect, test } from 'vitest';
import { createVoxelWorld } from '../../src/world/create.ts';
import {
  blockedStreets,
  floatingStructures,
  groundedShips,
  impassableRoads,
  unjoinedTowns,
  waterShare,
} from './faults.ts';
import { walk } from './walker.ts';

const SHARES = [0.35, 0.35, 0.15, 0.6];

test.each(Array.from({ length: 20 }, (_, seed) => seed))(
  'the continent of seed %i is sound',
  async (seed) => {
    const asked = SHARES[seed % SHARES.length];
    const world = await createVoxelWorld({
      preset: 'continent',
      seed,
      waterShare: asked,
      towns: seed === 0 ? 28 : 9,
    });
    const { towns, roads } = world.map;
    expect(Math.abs(waterShare(world) - asked)).toBeLessThan(0.02);
    expect(towns.length).toBe(world.config.towns);
    expect(roads.length).toBeGreaterThan(1);
    const heights = Array.from({ length: 6400 }, (_, i) =>
      world.map.heightAt((i % 80) * 200 - 8000, Math.floor(i / 80) * 200 - 8000),
    );
    expect(Math.max(...heights)).toBeGreaterThan(600);
    expect(unjoinedTowns(world)).toEqual([]);
    expect(groundedShips(world)).toEqual([]);
    expect(impassableRoads(world)).toEqual([]);
    expect(floatingStructures(world)).toEqual([]);
    expect(towns.slice(0, 2).flatMap((town) => blockedStreets(world, town))).toEqual([]);
  },
);

test('a whole road can be walked, from square to square', async () => {
  const world = await createVoxelWorld({ preset: 'continent', seed: 20, towns: 9 });
  const [{ from, to, points }] = world.map.roads;
  expect([points[0], points.at(-1)]).toEqual([world.map.towns[from].position, world.map.towns[to].position]);
  expect(walk(world, points)).toBeNull();
  const [x, y, z] = points[20];
  world.fill([x - 30, y - 3, z - 30], [x + 30, y + 12, z + 30], 'stone');
  expect(walk(world, points.slice(15, 25))).not.toBeNull();
});
