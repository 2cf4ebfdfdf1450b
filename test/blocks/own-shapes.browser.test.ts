import { expect, it } from 'vitest';
import { innerOf } from '../../src/common/handle.ts';
import { createWorld } from '../../src/index.ts';
import type { VoxelWorld } from '../../src/world/world.ts';
import {
  colorDistance,
  expectPixels,
  isBlack,
  normalColor,
  onBothBackends,
  rayOfPixel,
} from '../support/index.ts';

const chair = {
  name: 'chair',
  tiles: 'planks',
  shape: [
    [0, 0, 0, 16, 6, 16],
    [2, 6, 12, 14, 16, 16],
  ],
};

it('turns a shape of boxes, and knows which sides it covers', async () => {
  const world = await createWorld({ preset: 'empty', blocks: [chair] });
  world.setBlock(0, 0, 0, 'chair');
  world.setBlock(2, 0, 0, 'chair[facing=east]');
  expect(world.getBlock(0, 0, 0)).toBe('chair[facing=north]');
  expect(innerOf<VoxelWorld>(world).blockAt(0, 0, 0).shape.covers).toBe(1 << 3);
  const heightAt = (x, z) => 2 - world.raycast([x, 2, z], [0, -1, 0], 9).distance;
  expect([heightAt(0.5, 0.1), heightAt(0.5, 0.9), heightAt(2.1, 0.5), heightAt(2.9, 0.5)]).toEqual([
    0.375, 1, 1, 0.375,
  ]);
  world.addBlocks([{ ...chair, tiles: 'stone' }]);
  expect(() => world.addBlocks([{ ...chair, shape: chair.shape.slice(1) }])).toThrow(
    'its shape cannot change',
  );
});

it('refuses a box that is inside out, and too many boxes', async () => {
  const world = await createWorld({ preset: 'empty' });
  expect(() => world.addBlocks([{ ...chair, shape: [[4, 0, 0, 4, 1, 1]] }])).toThrow(
    /shape\[0\]\[3\] must be above/,
  );
  const many = Array.from({ length: 2049 }, (_, i) => ({ ...chair, name: `chair${i}` }));
  expect(() => world.addBlocks(many)).toThrow(/16384 boxes in all.*but would have 16392/);
  expect(world.blockNames).not.toContain('chair0[facing=north]');
});

onBothBackends('a shape of boxes', ({ stage }) => {
  it('is drawn where rays find it, when it is added to a running engine', async () => {
    const engine = await stage({
      world: { preset: 'empty' },
      debugView: 'normal',
      from: [3.1, 2.3, -1.2],
      at: [1, 0.5, 0.5],
    });
    engine.world.addBlocks([chair]);
    engine.world.setBlock(0, 0, 0, 'chair');
    engine.world.setBlock(1, 0, 0, 'chair[facing=east]');
    await engine.settled();
    let hits = 0;
    const agreesWithRay = (color, x, y) => {
      const hit = engine.world.raycast(engine.camera.position, rayOfPixel(engine, x, y), 9);
      if (hit) hits++;
      return hit ? colorDistance(color, normalColor(hit.normal)) <= 1 : isBlack(color);
    };
    await expectPixels(await engine.capture(), agreesWithRay, { allowed: 12 });
    expect(hits).toBeGreaterThan(400);
  });
});
