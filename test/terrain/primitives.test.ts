import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXPONENTS } from '../../src/terrain/classic/config/primitives.ts';
import * as L from '../../src/terrain/classic/table/layout.ts';
import { paintPrimitive } from '../../src/terrain/classic/features/primitives.ts';
import { Strip } from '../../src/terrain/classic/land/strip.ts';
import { createVoxelWorld } from '../../src/world/create.ts';

const worldOf = (...primitives) => createVoxelWorld({ preset: 'empty', primitives });
const norm = (exponent: number, a: number, b: number) =>
  exponent === 0 ? Math.max(a, b) : (a ** exponent + b ** exponent) ** (1 / exponent);

/** Below 1 inside the shape, and above 1 outside it. */
function measure({ size, corner, plan, profile }, offset: number[]): number {
  const [x, y, z] = offset.map((part, axis) => {
    const radius = Math.min(corner[axis], size[axis] / 2);
    return Math.max(Math.abs(part) - (size[axis] / 2 - radius), 0) / radius;
  });
  return norm(EXPONENTS[profile], norm(EXPONENTS[plan], x, z), y);
}

const triple = (min: number, max: number) =>
  fc.array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 });
const cornerShape = fc.constantFrom(...Object.keys(EXPONENTS));

test('shapes agree with the formula of a superellipsoid, at any size and far from the origin', async () => {
  const shapes = fc.sample(
    fc.record({ size: triple(8, 512), corner: triple(4, 256), plan: cornerShape, profile: cornerShape }),
    { seed: 1, numRuns: 40 },
  );
  const centreOf = (i: number) => [10_000_000 + 600 * i, -3000, -10_000_000];
  const world = await worldOf(
    ...shapes.map((shape, i) => ({ ...shape, center: centreOf(i), material: 'stone' })),
  );
  const seen = new Set();
  shapes.forEach((shape, i) => {
    for (const shares of fc.sample(triple(-55, 55), { seed: i, numRuns: 200 })) {
      const offset = shares.map((share, axis) => Math.floor((share * shape.size[axis]) / 100) + 0.5);
      const value = measure(shape, offset);
      if (Math.abs(value - 1) < 0.02) continue;
      const block = world.getBlock(...centreOf(i).map((part, axis) => part + offset[axis]));
      expect(block, JSON.stringify({ shape, offset })).toBe(value < 1 ? 'stone' : 'air');
      seen.add(block);
    }
  });
  expect(seen.size).toBe(2);
});

const row = (world, y: number, z: number, length: number) =>
  Array.from({ length }, (_, x) => world.getBlock(x, y, z)[0]).join('');

test('walls, filling, clipping, subtraction and priority', async () => {
  const tank = { center: [4, 4, 4], size: [8, 8, 8], wall: 2, material: 'stone' };
  expect(row(await worldOf(tank), 4, 4, 9)).toBe('ssaaaassa');
  expect(row(await worldOf({ ...tank, inside: 'water' }), 4, 4, 9)).toBe('sswwwwssa');
  expect(row(await worldOf({ ...tank, clip: { min: [1, 0, 0], max: [7, 8, 8] } }), 4, 4, 9)).toBe(
    'asaaaasaa',
  );
  const cut = { center: [1, 4, 4], size: [2, 2, 2], material: 'air' };
  expect(row(await worldOf(tank, cut), 4, 4, 9)).toBe('aaaaaassa');
  expect(row(await worldOf({ ...tank, priority: 1 }, cut), 4, 4, 9)).toBe('ssaaaassa');
});

test('rooms of one cell name join, with beams along their joints', async () => {
  const room = { wall: 1, inside: 'air', material: { block: 'stone', beam: 'planks' } };
  const rooms = [
    { ...room, center: [5.5, 2.5, 2.5], size: [11, 5, 5] },
    { ...room, center: [5.5, 2.5, 6], size: [5, 5, 10] },
  ];
  expect(row(await worldOf(...rooms), 2, 2, 11)).toBe('saasaaasaas');
  const joined = await worldOf(...rooms.map((primitive) => ({ ...primitive, cell: 'house' })));
  expect(row(joined, 2, 2, 11)).toBe('saaaaaaaaas');
  expect(row(joined, 2, 4, 11)).toBe('psspaaapssp');
});

test('a pattern keeps its size in blocks when voxels are sixteenths', async () => {
  const material = { block: 'planks', accent: 'dark_planks', pattern: 'boards', size: [4, 0.25] };
  const world = await worldOf({ center: [0, 1, 0], size: [4, 2, 4], material });
  const { table } = world.ground;
  const strip = Object.assign(new Strip(1), { from: -2, to: 34, voxels: new Int32Array(36) });
  paintPrimitive(table, strip, table[table[L.T_STRUCTURES] + L.STRUCTURE_PRIMITIVES], 3, 3, 0, 0);
  const initials = [...strip.voxels].map((voxel) => world.registry.blocks[voxel & 0xffff].name[0]).join('');
  expect(initials).toBe(`aa${'ppppdddd'.repeat(4)}aa`);
});
