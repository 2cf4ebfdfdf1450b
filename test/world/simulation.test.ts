import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createWorld, type World } from '../../src/index.ts';
import { blocksOf } from './support.ts';

const living = (simulation = {}, config = {}) =>
  createWorld({ preset: 'flat', simulation: { fluids: true, falling: true, ...simulation }, ...config });
const row = (world: World, y: number, to: number) =>
  Array.from({ length: to + 1 }, (_, x) => world.getBlock(x, y, 0));
const levels = (name: string, all: number[]) => all.map((level) => `${name}[level=${level}]`);

function isAtRest(world: World) {
  let changes = 0;
  const stop = world.on('change', () => changes++);
  world.step(2);
  stop();
  return changes === 0;
}

it('nothing moves unless the config asks, and it can be asked later', async () => {
  const world = await createWorld({ preset: 'flat' });
  world.setBlock(0, 5, 0, 'sand');
  world.setBlock(20, 0, 0, 'water');
  expect([isAtRest(world), 'simulation' in world.config]).toEqual([true, false]);
  await world.setConfig({ preset: 'flat', simulation: { falling: true } });
  world.step(2);
  expect([world.getBlock(0, 0, 0), world.getBlock(21, 0, 0)]).toEqual(['sand', 'air']);
  await expect(createWorld({ simulation: { fluid: true } })).rejects.toThrow('Did you mean "fluids"');
});

describe('fluids', () => {
  it('spread seven blocks, lava three, and dry up without their source', async () => {
    const world = await living();
    world.setBlock(3, 0, 0, 'tall_grass');
    world.setBlock(0, 0, 0, 'water');
    world.step(3);
    expect(row(world, 0, 8)).toEqual(['water', ...levels('water', [1, 2, 3, 4, 5, 6, 7]), 'air']);
    expect([world.getBlock(-3, 0, 4), isAtRest(world)]).toEqual(['water[level=7]', true]);
    world.undo();
    world.step(4);
    expect(new Set(Array.from(blocksOf([-9, 0, -9], [9, 1, 9]), (at) => world.getBlock(...at)))).toEqual(
      new Set(['air']),
    );
    world.setBlock(0, 0, 0, 'lava');
    world.step(4);
    expect(row(world, 0, 4)).toEqual(['lava', ...levels('lava', [2, 4, 6]), 'air']);
  });

  it('fall first, harden where they meet, and close over a hole in a lake', async () => {
    const world = await living();
    world.setBlock(0, 4, 0, 'water');
    world.setBlock(3, -1, 0, 'lava');
    world.fill([30, -2, 0], [34, -1, 4], 'water');
    world.setBlock(32, -1, 2, 'air');
    world.step(5);
    expect([row(world, 2, 1), world.getBlock(2, 0, 0)]).toEqual([
      ['water[level=1]', 'air'],
      'water[level=3]',
    ]);
    expect([world.getBlock(3, -1, 0), world.getBlock(32, -1, 2)]).toEqual(['obsidian', 'water']);
  });

  it('end in the void, where sand stays put', async () => {
    const world = await living({}, { preset: 'empty' });
    world.setBlock(0, 0, 0, 'water');
    world.setBlock(9, 0, 0, 'sand');
    world.step(20);
    expect([
      isAtRest(world),
      world.getBlock(0, -60, 0),
      world.getBlock(0, -70, 0),
      world.getBlock(9, 0, 0),
    ]).toEqual([true, 'water[level=1]', 'air', 'sand']);
  });

  it('carry a body downstream', async () => {
    const world = await living();
    const body = world.createBody({ position: [2.5, 0, 0.5], width: 0.5, height: 0.5 });
    world.step(1);
    world.setBlock(0, 0, 0, 'water');
    world.step(9);
    expect(body.position[0]).toBeGreaterThan(7.5);
  });

  it('wait for a chunk source', async () => {
    const world = await living({}, { preset: 'empty' });
    const answer = { resolve() {} };
    const arrived = new Promise((resolve) => (answer.resolve = resolve));
    world.source = { read: ({ y }) => (y < 0 ? arrived.then(() => 'stone') : 'air') };
    world.setBlock(9, 3, 9, 'water');
    world.step(3);
    expect(world.getBlock(10, 0, 9)).toBe('air');
    answer.resolve();
    await world.load([9, -1, 9], [9, -1, 9]);
    world.step(3);
    expect(world.getBlock(10, 0, 9)).toBe('water[level=2]');
  });
});

describe('random scenes', () => {
  const place = fc.tuple(
    fc.integer({ min: -3, max: 3 }),
    fc.integer({ min: -1, max: 5 }),
    fc.integer({ min: -3, max: 3 }),
  );
  const scenes = (names: string[]) =>
    fc.array(fc.tuple(place, place, fc.constantFrom(...names)), { maxLength: 5 });

  it('come to rest with all their sand, in the same way however time is cut, and a copy follows by patches', () =>
    fc.assert(
      fc.asyncProperty(scenes(['water', 'lava', 'sand', 'stone', 'air']), async (fills) => {
        const [world, twin, copy] = await Promise.all([living(), living(), createWorld({ preset: 'flat' })]);
        const countSand = () =>
          [...blocksOf([-3, -1, -3], [3, 5, 3])].filter((at) => world.getBlock(...at) === 'sand').length;
        world.on('change', ({ patch }) => copy.apply(patch));
        for (const fill of fills) for (const each of [world, twin]) each.fill(...fill);
        const sand = countSand();
        world.step(1.4);
        for (let i = 0; i < 200; i++) twin.step(0.007);
        for (const other of [twin, copy]) expect(other.exportEdits()).toEqual(world.exportEdits());
        world.step(40);
        expect([isAtRest(world), countSand()]).toEqual([true, sand]);
      }),
      { seed: 23, numRuns: 25 },
    ));

  it('end the same under a small budget, and when they are resumed from an export', () =>
    fc.assert(
      fc.asyncProperty(scenes(['stone', 'air']), place, async (fills, [x, , z]) => {
        const [world, slow, resumed] = await Promise.all([living(), living({ budget: 8 }), living()]);
        let most = 0;
        slow.on(
          'change',
          ({ patch, origin }) =>
            origin === 'simulation' && (most = Math.max(most, slow.readPatch(patch).count)),
        );
        for (const each of [world, slow]) {
          for (const fill of fills) each.fill(...fill);
          each.setBlock(x, 7, z, 'water');
        }
        world.step(1);
        resumed.apply(world.exportEdits());
        const content = (each: World) => (
          each.step(120),
          Array.from(blocksOf([-12, -1, -12], [12, 7, 12]), (at) => each.getBlock(...at)).join()
        );
        expect(new Set([world, slow, resumed].map(content)).size).toBe(1);
        expect(most).toBeLessThanOrEqual(8);
      }),
      { seed: 24, numRuns: 10 },
    ));
});

it('a large fill is set moving too, and the simulation is no step of undo', async () => {
  const world = await living();
  world.fill([-20, 3, -20], [20, 4, 20], 'sand');
  world.step(30);
  expect([0, 1, 2, 3, 4].map((y) => world.getBlock(-20, y, 7))).toEqual([
    'sand',
    'sand',
    'air',
    'air',
    'air',
  ]);
  expect([world.undo(), world.canUndo]).toEqual([true, false]);
});
