import { expect, test } from 'vitest';
import { createVoxelWorld } from '../../src/world/create.ts';
import { blockedStreets, floatingStructures, groundedShips, impassableRoads, unjoinedTowns, waterShare } from './faults.ts';

const SHARES = [0.35, 0.35, 0.15, 0.6];

test.each(Array.from({ length: 20 }, (_, seed) => seed))('the continent of seed %i is sound', async (seed) => {
  const asked = SHARES[seed % SHARES.length];
  const world = await createVoxelWorld({ preset: 'continent', seed, waterShare: asked });
  const { towns, roads } = world.map;
  expect(Math.abs(waterShare(world) - asked)).toBeLessThan(0.02);
  expect(towns.length).toBeGreaterThan(15);
  expect(roads.length).toBeGreaterThan(towns.length / 2);
  expect(unjoinedTowns(world)).toEqual([]);
  expect(groundedShips(world)).toEqual([]);
  expect(impassableRoads(world, false)).toEqual([]);
  expect(floatingStructures(world)).toEqual([]);
  expect(towns.slice(0, 4).flatMap((town) => blockedStreets(world, town))).toEqual([]);
});
