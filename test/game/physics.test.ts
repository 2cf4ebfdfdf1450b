import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasPart, type BlockAt } from '../../src/blocks/shapes/parts.ts';
import { BlockRegistry } from '../../src/blocks/registry.ts';
import { Motion, Intent } from '../../src/world/physics/body.ts';
import { Physics } from '../../src/world/physics/physics.ts';
import { hash3 } from '../../src/terrain/hash.ts';

const registry = new BlockRegistry();
const blockOf = (name: string) => registry.blocks[registry.id(name)];
const AIR = blockOf('air');
const CLUTTER = registry.blocks.filter(({ name }) =>
  /^(stone(_[sr]|$)|planks_|glass_pane$|water|carpet_red)/.test(name),
);

/** The deepest overlap of the body with any solid, by brute force. */
function penetration(blockAt: BlockAt, [x, y, z]: Float64Array) {
  const [low, high] = [
    [x - 0.3, y, z - 0.3],
    [x + 0.3, y + 1.8, z + 0.3],
  ];
  let deepest = 0;
  for (let i = 0; i < 27; i++) {
    const cell = [
      Math.floor(x) + (i % 3) - 1,
      Math.floor(y) + Math.floor(i / 9),
      Math.floor(z) + (Math.floor(i / 3) % 3) - 1,
    ] as const;
    const block = blockAt(...cell)!;
    for (const part of block.definition.fluid ? [] : block.shape.solids) {
      if (!hasPart(blockAt, ...cell, part)) continue;
      const depths = cell.map((at, a) =>
        Math.min(high[a] - at - part.min[a] / 16, at + part.max[a] / 16 - low[a]),
      );
      deepest = Math.max(deepest, Math.min(...depths));
    }
  }
  return deepest;
}

const speed = (limit: number) => fc.integer({ min: -100 * limit, max: 100 * limit }).map((n) => n / 100);
const vector = (limit: number) => fc.tuple(speed(limit), speed(limit), speed(limit));
const moves = (kick: number) =>
  fc.array(
    fc.record({
      wish: vector(12),
      kick: fc.option(vector(kick), { freq: 2 }),
      flags: fc.record({ jump: fc.boolean(), crouch: fc.boolean(), fly: fc.boolean() }),
      stepHeight: fc.constantFrom(0.6, 1.5),
      steps: fc.integer({ min: 1, max: 25 }),
    }),
    { minLength: 4, maxLength: 10 },
  );
type Moves = ReturnType<typeof moves> extends fc.Arbitrary<infer T> ? T : never;

function run(physics: Physics, body: Motion, script: Moves, check: () => void) {
  for (const { wish, kick, flags, stepHeight, steps } of script) {
    const intent = Object.assign(new Intent(), flags);
    body.stepHeight = stepHeight;
    intent.velocity.set(wish);
    if (kick) body.velocity.set(kick);
    for (let step = 0; step < steps; step++) {
      physics.step(body, intent);
      check();
    }
  }
}

describe('physics', () => {
  it('never leaves the body inside a solid, near the origin or far from it', () => {
    const origins = fc.constantFrom(0, -10_000_000, 2 ** 26 - 5000);
    fc.assert(
      fc.property(fc.nat(), origins, moves(200), (seed, origin, script) => {
        const blockAt: BlockAt = (x, y, z) => {
          const random = hash3(seed, x, y, z) >>> 4;
          return random % 5 === 0 ? CLUTTER[(random >> 8) % CLUTTER.length] : AIR;
        };
        const [physics, body] = [new Physics(blockAt), new Motion()];
        body.moveTo(origin + 0.4, origin, origin + 0.7);
        physics.escape(body);
        let deepest = penetration(blockAt, body.position);
        run(physics, body, script, () => (deepest = Math.max(deepest, penetration(blockAt, body.position))));
        expect(deepest).toBeLessThan(1e-5);
      }),
      { seed: 1, numRuns: 120 },
    );
  });

  it('never lets it out of a cell of panes and carpets, at any speed', () => {
    const blockAt: BlockAt = (x, y, z) => {
      const ring = Math.max(Math.abs(x), Math.abs(z));
      if (ring > 2 || y < 0 || y > 5) return AIR;
      if (y === 0 || y === 5) return blockOf('carpet_red');
      return ring === 2 ? blockOf('glass_pane') : AIR;
    };
    fc.assert(
      fc.property(moves(10000), (script) => {
        const body = new Motion();
        body.moveTo(0.5, 1, 0.5);
        let isInside = true;
        run(new Physics(blockAt), body, script, () => {
          const [x, y, z] = body.position;
          isInside &&= Math.max(Math.abs(x - 0.5), Math.abs(z - 0.5)) < 1.64 && y > 0.06 && y < 3.21;
        });
        expect(isInside).toBe(true);
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  it('waits on and in blocks that are not known, and goes on once they are', () => {
    let knownFrom = 10;
    const physics = new Physics((_, y) => (y < knownFrom ? null : y < 0 ? blockOf('stone') : AIR));
    const body = new Motion();
    const fall = () => {
      for (let step = 0; step < 120; step++) physics.step(body, new Intent());
      return [body.position[1], body.mode];
    };
    body.moveTo(0.5, 20, 0.5);
    expect(fall()).toEqual([10, 'waiting']);
    knownFrom = 100;
    expect(fall()).toEqual([10, 'waiting']);
    knownFrom = -100;
    expect(fall()).toEqual([0, 'standing']);
  });

  it('lifts a body out of deep rock', () => {
    const physics = new Physics((_, y) => (y < 700 ? blockOf('stone') : AIR));
    const body = new Motion();
    for (let step = 0; step < 5; step++) physics.step(body, new Intent());
    expect([body.position[1], body.mode]).toEqual([700, 'standing']);
  });
});
