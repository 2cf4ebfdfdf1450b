import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groundHeights } from '../../src/terrain/classic/land/height-field.ts';
import { groundHeight } from '../../src/terrain/classic/land/height.ts';
import { createVoxelWorld } from '../../src/world/create.ts';

test.each([{ preset: 'hills' }, { preset: 'landscape' }, { preset: 'continent', waterShare: null }])(
  'the fast path gives the heights of single points on $preset, at every level',
  async (config) => {
    const { table } = (await createVoxelWorld(config)).ground;
    const sixteenths = fc.integer({ min: -(2 ** 27), max: 2 ** 27 });
    const property = fc.property(sixteenths, sixteenths, fc.nat(10), (x, z, level) => {
      const step = 16 << level;
      const heights = new Int32Array(7 * 5);
      groundHeights(table, { x, z, step, columns: 7, rows: 5 }, level, heights);
      expect(heights).toEqual(
        heights.map((_, i) => groundHeight(table, x + (i % 7) * step, z + Math.floor(i / 7) * step, level)),
      );
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  },
);
