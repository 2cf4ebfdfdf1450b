// A place that gives every effect work to do: grass underfoot, water ahead, land and sky beyond.
import type { VoxelWorld } from '../../src/world/world.ts';
import type { Pose } from '../harness/contestants/contestant.ts';

export type Place = 'shore' | 'underwater';

/** In blocks. */
const SEARCH_STEP = 8;
const SEARCH_RADIUS = 4096;
const TO_WATER = 24;
const WATER_DEPTH = 4;
const EYE_HEIGHT = 3;

/** The first grassy spot, in widening squares around the origin, with deep water to its north. */
export function findShore(world: VoxelWorld): Record<Place, Pose> {
  const { ground } = world;
  const sea = ground.seaLevel;
  for (let radius = 0; radius < SEARCH_RADIUS; radius += SEARCH_STEP) {
    for (let z = -radius; z <= radius; z += SEARCH_STEP) {
      for (let x = -radius; x <= radius; x += Math.abs(z) === radius ? SEARCH_STEP : 2 * radius) {
        if (ground.top(x, z - TO_WATER) > sea - WATER_DEPTH) continue;
        const top = ground.top(x, z);
        if (top <= sea || world.getBlock(x, top - 1, z) !== 'grass') continue;
        // Under a tree there would be no view.
        if ([0, 4, 8].some((ahead) => world.surfaceAt(x, z - ahead)! > top)) continue;
        return {
          shore: { position: [x + 0.5, top + EYE_HEIGHT, z + 0.5], target: [x, top - 6, z - 2 * TO_WATER] },
          underwater: {
            position: [x + 0.5, sea - 2, z - TO_WATER + 0.5],
            target: [x, sea - 2, z - 2 * TO_WATER],
          },
        };
      }
    }
  }
  throw new Error('The world has no grassy shore.');
}
