import { expect, test } from 'vitest';
import { drawHouse, FRONT, STOREY } from '../../src/terrain/classic/map/towns/houses.ts';
import { drawTower } from '../../src/terrain/classic/map/towns/landmarks.ts';
import { fourWays } from '../../src/terrain/classic/map/towns/parts.ts';
import { Random } from '../../src/terrain/random.ts';
import { createVoxelWorld } from '../../src/world/create.ts';

/** A design on flat ground, with its origin in block (0, 0, 0). */
function build({ primitives }) {
  const shift = ([x, y, z]) => [x + 0.5, y, z + 0.5];
  const moved = primitives.map((part) => ({
    ...part,
    center: shift(part.center),
    clip: part.clip && { min: shift(part.clip.min), max: shift(part.clip.max) },
  }));
  return createVoxelWorld({ preset: 'flat', primitives: moved });
}

/** Where a player gets from a place within a lot, on level ground and up stairs. */
function reachable(world, start: number[]): number[][] {
  const isOpen = (x, y, z) => /^(air|carpet|torch|flower)/.test(world.getBlock(x, y, z));
  const places = new Map([[start.join(), start]]);
  for (const [x, y, z] of places.values()) {
    for (const [dx, dz, facing] of [
      [0, -1, 'north'],
      [1, 0, 'east'],
      [0, 1, 'south'],
      [-1, 0, 'west'],
    ] as const) {
      const climbs =
        world.getBlock(x + dx, y, z + dz) === `planks_stairs[facing=${facing}]` && isOpen(x, y + 2, z);
      const next = [x + dx, climbs ? y + 1 : y, z + dz];
      const [nx, ny, nz] = next;
      const canStand = isOpen(nx, ny, nz) && isOpen(nx, ny + 1, nz) && !isOpen(nx, ny - 1, nz);
      if (canStand && Math.max(Math.abs(nx), Math.abs(nz)) <= 7) places.set(next.join(), next);
    }
  }
  return [...places.values()];
}

test.each(Array.from({ length: 24 }, (_, i) => i))(
  'house %i can be walked from the street to its top floor, under a roof',
  async (i) => {
    const storeys = 1 + (i % 3);
    const world = await build(fourWays(drawHouse(new Random(i), storeys))[i % 4]);
    const top = STOREY * (storeys - 1);
    const indoors = reachable(world, [7, 0, 7]).filter(
      ([x, y, z]) => y === top && world.getBlock(x, y - 1, z) === 'planks',
    );
    expect(indoors.length).toBeGreaterThan(10);
    for (const [x, , z] of indoors) expect(world.surfaceAt(x, z)).toBeGreaterThan(top + 3);
  },
);

test('a tower can be climbed', async () => {
  const world = await build(drawTower(new Random(1)));
  expect(Math.max(...reachable(world, [0, 0, FRONT - 2]).map(([, y]) => y))).toBeGreaterThanOrEqual(
    3 * STOREY,
  );
});
