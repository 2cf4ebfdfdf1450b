import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { createVoxelWorld } from '../../src/world/create.ts';
import { Collider } from '../../src/world/physics/collider.ts';

const flat = () => createVoxelWorld({ preset: 'flat' });
const SIZE = { width: 0.8, height: 1.5 };

it('a body at rest reads no block, and wakes when it or its ground is changed', async () => {
  const world = await flat();
  const [body, far] = [0.5, 40.5].map((x) => world.createBody({ position: [x, 3, 0.5], ...SIZE }));
  world.step(1);
  const sample = vi.spyOn(world.ground, 'sample');
  body.targetVelocity = [0, 0, 0];
  world.step(1);
  expect([body.position, body.mode, sample.mock.calls.length]).toEqual([[0.5, 0, 0.5], 'standing', 0]);
  world.setBlock(0, -1, 0, 'air');
  world.step(1 / 60);
  expect([...world.time.bodies.awake]).toEqual([body]);
  world.step(1);
  expect(body.position[1]).toBe(-1);
  far.jump();
  world.step(0.25);
  expect(far.position[1]).toBeGreaterThan(1);
  world.step(1);
  await world.setConfig({ preset: 'empty' });
  body.remove();
  world.step(1);
  expect([body.position[1], far.mode]).toEqual([-1, 'airborne']);
});

it('sleep changes nothing of what a body does', () => {
  const spot = fc.tuple(
    fc.integer({ min: -3, max: 3 }),
    fc.integer({ min: -2, max: 2 }),
    fc.integer({ min: -3, max: 3 }),
  );
  const event = fc.tuple(
    spot,
    fc.constantFrom('air', 'stone', 'planks_fence', 'water', 'ladder', 'walk', 'stop'),
  );
  const property = fc.asyncProperty(fc.array(event, { maxLength: 20, size: 'max' }), async (events) => {
    const worlds = await Promise.all([flat(), flat()]);
    const bodies = worlds.map((world) => world.createBody({ position: [0.5, 0, 0.5], ...SIZE }));
    for (const [at, what] of events) {
      worlds.forEach((world, i) => {
        if (what === 'walk' || what === 'stop') bodies[i].targetVelocity = what === 'walk' ? at : [0, 0, 0];
        else world.fill(at, [0, at[1], 0], what);
        for (let step = 0; step < 50; step++) {
          if (i === 1) world.time.bodies.wakeAll();
          world.step(1 / 60);
        }
      });
      expect([bodies[0].position, bodies[0].mode]).toEqual([bodies[1].position, bodies[1].mode]);
    }
  });
  return fc.assert(property, { seed: 23, numRuns: 30 });
});

it('one that pushes moves a sleeping one up to a wall and not into it, and passes one that does not push', async () => {
  const world = await flat();
  world.fill([6, 0, -3], [6, 3, 3], 'stone');
  const [walker, ghost, crate] = [0, 2, 4].map((x) =>
    world.createBody({ position: [x, 0, 0], ...SIZE, pushes: x !== 2 }),
  );
  world.step(1);
  walker.targetVelocity = [4, 0, 0];
  world.step(4);
  expect([ghost.position[0], crate.position[0], walker.position[0]]).toEqual([
    2,
    5.6,
    expect.closeTo(4.8, 1),
  ]);
});

it('a heap spreads out and comes to rest, with none in a block', async () => {
  const world = await flat();
  world.fill([2, 0, -9], [2, 3, 9], 'stone');
  const heap = Array.from({ length: 40 }, () =>
    world.createBody({ position: [0, 0, 0], ...SIZE, pushes: true }),
  );
  world.step(20);
  expect(world.time.bodies.awake.size).toBe(0);
  const gaps = heap.flatMap(({ position: a }, i) =>
    heap.slice(0, i).map(({ position: b }) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[2] - b[2]))),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0.78);
  expect(heap.some(({ motion }) => new Collider(world.knownAt, SIZE).overlaps(motion.position))).toBe(false);
});

it('a world that two clocks step runs at the speed of one, and goes on when one stops', async () => {
  const world = await flat();
  const clocks = [{}, {}];
  for (const clock of [...clocks, clocks[0]]) world.time.stepWith(clock);
  const step = vi.spyOn(world.time.bodies, 'step');
  for (let i = 0; i < 60; i++) for (const clock of clocks) world.time.stepWith(clock);
  expect(step).toHaveBeenCalledTimes(60);
  for (let i = 0; i < 60; i++) world.time.stepWith(clocks[1]);
  expect(step).toHaveBeenCalledTimes(120);
});
