import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FACING_STEPS } from '../../src/common/facings.ts';
import { OpticsFeed } from '../../src/render/lights/optics.ts';
import { flatten } from '../../src/render/lights/supplier.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { BrickEncoder } from '../../src/world/light/bricks.ts';
import { LightField } from '../../src/world/light/field.ts';
import { BRICK_STORED, BRICK_UNIFORM } from '../../src/world/light/format.ts';
import { LightGrid } from '../../src/world/light/grid.ts';
import { changeOptics, createOptics, FULL_SKY } from '../../src/world/light/levels.ts';

const NAMES = [
  'air',
  'stone',
  'lamp_red',
  'lamp_blue',
  'torch',
  'glass_green',
  'water',
  'stone_slab',
  'flower_red',
];
const SIZE = { across: 2, tall: 2 };

/** A field over a world, fed as the engine feeds it. */
function watch(world, size = SIZE) {
  const [optics, feed] = [createOptics(), new OpticsFeed(world.registry)];
  const field = new LightField(world.ground, optics, size);
  const log = world.edits.watch();
  const holds = (origin, { x, z }) =>
    origin && x >= origin[0] && x < origin[0] + size.across && z >= origin[2] && z < origin[2] + size.across;
  const update = (origin) => {
    const supplied = [...world.edits.chunks]
      .filter((chunk) => holds(origin, chunk) && (log.has(chunk) || !holds(field.origin, chunk)))
      .map((chunk) => {
        const { x, y, z } = chunk;
        return { x, y, z, ids: flatten([chunk]) };
      });
    log.clear();
    return field.update(origin, supplied, changeOptics(optics, feed.take()));
  };
  const levelsAt = (x, y, z) => {
    const light =
      field.grid.light[
        field.grid.index(x - 32 * field.origin[0], y - 32 * field.origin[1], z - 32 * field.origin[2])
      ];
    return [0, 4, 8, 12].map((shift) => (light >> shift) & 15);
  };
  return { field, optics, update, levelsAt };
}

function firstDifference(a, b) {
  return a.findIndex((value, i) => value !== b[i]);
}

/** Relaxes one channel at a time until nothing changes. */
function relaxed({ ids, skyFrom, width, height }, { emission, loss, covers }) {
  const result = new Uint16Array(ids.length);
  for (const shift of [0, 4, 8, 12]) {
    const place = (i) => [i % width, Math.floor(i / width ** 2), Math.floor(i / width) % width];
    const levels = Array.from(ids, (id, i) =>
      shift === 12 ? (place(i)[1] >= skyFrom[i % width ** 2] ? 15 : 0) : (emission[id] >> shift) & 15,
    );
    for (let isChanging = true; isChanging;) {
      isChanging = false;
      ids.forEach((id, i) =>
        FACING_STEPS.forEach((step, facing) => {
          const [x, y, z] = place(i).map((at, axis) => at + step[axis]);
          if (Math.min(x, y, z) < 0 || x >= width || z >= width || y >= height) return;
          const from = x + (z + y * width) * width;
          const isShut =
            (covers[id] >> facing) & 1 || (!emission[ids[from]] && (covers[ids[from]] >> (facing ^ 1)) & 1);
          const level = levels[from] - ((loss[id] >> shift) & 15);
          if (!isShut && level > levels[i]) [levels[i], isChanging] = [level, true];
        }),
      );
    }
    levels.forEach((level, i) => (result[i] |= level << shift));
  }
  return result;
}

describe('flood-fill light', () => {
  it('equals a brute-force relaxation', async () => {
    const { registry } = await createVoxelWorld({ preset: 'empty' });
    const optics = createOptics();
    changeOptics(optics, new OpticsFeed(registry).take());
    const block = fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom('air', 'air', 'stone') },
      fc.constantFrom(...NAMES),
    );
    const cells = fc.array(block, { minLength: 512, maxLength: 512 });
    fc.assert(
      fc.property(cells, fc.boolean(), (names, isRoofed) => {
        const grid = new LightGrid(8, 8, optics);
        grid.skyFrom.fill(isRoofed ? 100 : -1);
        names.forEach((name, i) => {
          const covers = optics.covers[(grid.ids[i] = registry.id(name))];
          if (covers & 12)
            grid.skyFrom[i & 63] = Math.max(grid.skyFrom[i & 63], (i >> 6) + (covers & 4 ? 1 : 0));
        });
        grid.relight({ min: [0, 0, 0], max: [7, 7, 7] });
        expect(firstDifference(grid.light, relaxed(grid, optics))).toBe(-1);
      }),
      { seed: 5, numRuns: 20 },
    );
  });

  it('equals a full recompute after random edits and moves, in any order of loading', async () => {
    const at = fc.integer({ min: -20, max: 60 });
    const size = fc.integer({ min: 0, max: 14 });
    const fill = fc.tuple(
      at,
      fc.oneof(at, at, fc.constant(500)),
      at,
      size,
      fc.integer({ min: 0, max: 3 }),
      size,
      fc.constantFrom(...NAMES),
    );
    const near = fc.integer({ min: -1, max: 1 });
    const step = fc.record({
      fills: fc.array(fill, { minLength: 1, maxLength: 5 }),
      move: fc.option(fc.tuple(near, near, near), { freq: 2 }),
    });
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.array(step, { minLength: 4, maxLength: 4 }), async (seed, steps) => {
        const world = await createVoxelWorld({
          preset: 'hills',
          seed,
          height: {
            curve: [
              [-1, 10],
              [1, 50],
            ],
          },
        });
        const kept = watch(world);
        let origin = [0, 0, 0];
        kept.update(origin);
        for (const { fills, move } of steps) {
          for (const [x, y, z, dx, dy, dz, name] of fills)
            world.fill([x, y, z], [x + dx, y + dy, z + dz], name);
          kept.update((origin = move ?? origin));
          const fresh = watch(world);
          fresh.update(origin);
          expect(firstDifference(kept.field.grid.ids, fresh.field.grid.ids)).toBe(-1);
          expect(firstDifference(kept.field.grid.light, fresh.field.grid.light)).toBe(-1);
        }
      }),
      { seed: 11, numRuns: 5, endOnFailure: true },
    );
  });

  it('works out again only what lies near an edit', async () => {
    const world = await createVoxelWorld({ preset: 'flat' });
    const { update } = watch(world, { across: 3, tall: 2 });
    update([-1, -1, -1]);
    world.setBlock(16, 0, 16, 'torch');
    expect(update([-1, -1, -1])).toEqual([{ min: [33, 17, 33], max: [63, 47, 63] }]);
  });

  it('keeps the sky out under a roof 1,000 blocks up, and lets a flower and glass pass it', async () => {
    const world = await createVoxelWorld({ preset: 'flat' });
    world.fill([0, 1000, 0], [40, 1000, 63], 'stone');
    world.setBlock(50, 1, 30, 'flower_red');
    world.setBlock(50, 2, 30, 'glass');
    const { update, levelsAt } = watch(world);
    update([0, -1, 0]);
    expect([20, 35, 40, 41, 50].map((x) => levelsAt(x, 0, 30)[3])).toEqual([0, 9, 14, 15, 15]);
  });

  it('takes the colour of stained glass', async () => {
    const world = await createVoxelWorld({ preset: 'flat' });
    world.fill([5, -9, 5], [15, -9, 5], 'air');
    world.setBlock(10, -9, 5, 'lamp');
    world.setBlock(9, -9, 5, 'glass');
    world.setBlock(11, -9, 5, 'glass_red');
    const { update, levelsAt } = watch(world);
    update([0, -1, 0]);
    expect(levelsAt(8, -9, 5)).toEqual([13, 13, 13, 0]);
    const [red, green, blue] = levelsAt(12, -9, 5);
    expect(red).toBe(13);
    expect(Math.max(green, blue)).toBeLessThan(5);
  });

  it('takes in a new colour by relighting only around it, and a changed block wherever it lies', async () => {
    const world = await createVoxelWorld({
      preset: 'flat',
      blocks: [{ name: 'bulb', color: '#ffffff', emission: 9 }],
    });
    world.setBlock(40, 3, 40, 'bulb');
    const { update, levelsAt } = watch(world);
    update([0, -1, 0]);
    world.setBlock(3, 3, 3, '#ff0000[emission=12]');
    expect(update([0, -1, 0]).map(({ max }) => max[0])).toEqual([18]);
    expect([levelsAt(4, 3, 3)[0], levelsAt(41, 3, 40)[0]]).toEqual([11, 8]);
    world.addBlocks([{ name: 'bulb', color: '#ffffff', emission: 14 }]);
    expect(update([0, -1, 0]).map(({ min }) => min[0])).toEqual([25]);
    expect(levelsAt(41, 3, 40)[0]).toBe(13);
  });

  it('stores bricks only where the light varies, and reuses their slots', async () => {
    const world = await createVoxelWorld({ preset: 'flat' });
    const { field, optics, update } = watch(world);
    const encoder = new BrickEncoder(field.grid, optics, 8);
    const encode = () => encoder.encode([0, -1, 0], update([0, -1, 0]));
    expect(new Set(encode().table)).toEqual(new Set([BRICK_UNIFORM, BRICK_UNIFORM | FULL_SKY]));
    for (let round = 0; round < 5; round++) {
      world.setBlock(16, 0, 16, 'torch');
      const { table, bricks } = encode();
      expect(bricks.length).toBe(8);
      expect(table.filter((entry) => entry & BRICK_STORED).length).toBe(8);
      world.setBlock(16, 0, 16, 'air');
      expect(encode().table.filter((entry) => !(entry & BRICK_UNIFORM)).length).toBe(0);
    }
  });
});
