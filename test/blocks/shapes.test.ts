import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { normalOf } from '../../src/blocks/shapes/geometry.ts';
import { BlockRegistry } from '../../src/blocks/registry.ts';
import {
  everyState,
  findVariant,
  propertiesOfShape,
  SHAPE_NAMES,
  type Face,
} from '../../src/blocks/shapes/shapes.ts';
import { createWorld, type Vec3 } from '../../src/index.ts';

const registry = new BlockRegistry([{ name: 'jade', color: '#20a060', shape: 'stairs' }]);
const blockOf = (name: string) => registry.blocks[registry.id(name)];
const dot = (a: readonly number[], b: readonly number[]) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

describe('names', () => {
  it.each([
    ['stone_stairs', 'stone_stairs[facing=north]'],
    ['stone_stairs[half=top, facing=east]', 'stone_stairs[facing=east,half=top]'],
    ['stone_slab[half=bottom]', 'stone_slab'],
    ['oak_log[axis=y]', 'oak_log'],
    ['torch[]', 'torch'],
    ['jade[half=top]', 'jade[facing=north,half=top]'],
  ])('%s is %s', (given, canonical) => expect(blockOf(given).name).toBe(canonical));

  it.each([
    ['stone_stairs[facing=up]', /facing of stone_stairs "up".*north, east, south, west/],
    ['stone_stairs[facng=east]', /Did you mean "facing"/],
    ['stone_stairs[half=top,half=top]', /twice/],
    ['stone_stairs[facing=east', /must be like/],
    ['stone[half=top]', /no properties/],
    ['stone_stair[facing=east]', /Did you mean "stone_stairs"/],
  ])('%s is refused', (name, message) => expect(() => registry.id(name)).toThrow(message));

  it('turn as their shapes do', () => {
    const key = (corners: Vec3[]) => [...new Set(corners.map(String))].sort();
    const cornersOf = ({ shape }) => shape.faces.flatMap(({ geometry }) => geometry.corners);
    const more = ['jade[shape=inner_left]', 'planks_door[hinge=right,open=true]', 'planks_gate[open=true]'];
    for (const block of [...more.map(blockOf), ...registry.blocks]) {
      const turned = cornersOf(block).map(([x, y, z]): Vec3 => [16 - z, y, x]);
      const next = blockOf(registry.turned(block, 1));
      expect(key(cornersOf(next)), block.name).toEqual(key(turned));
      expect(registry.turned(next, -1)).toBe(block.name);
    }
  });
});

/** Where a ray meets the front of a face, with the ray in blocks. */
function distanceTo({ geometry: { corners } }: Face, origin: Vec3, direction: Vec3) {
  const points = corners.map(([x, y, z]): Vec3 => [x / 16, y / 16, z / 16]);
  const normal = normalOf(corners);
  const distance = dot(normal, minus(points[0], origin)) / dot(normal, direction);
  const at = origin.map((from, axis) => from + direction[axis] * distance) as unknown as Vec3;
  const isInside = points.every((a, i) => dot(normalOf([a, points[(i + 1) % 4], at, at]), normal) >= 0);
  return dot(normal, direction) < 0 && isInside ? distance : Infinity;
}

describe('shapes', () => {
  it('cover just the sides that their faces fill', () => {
    const variants = SHAPE_NAMES.flatMap((name) =>
      everyState(propertiesOfShape(name)).map((state) => findVariant(name, state)),
    );
    for (const { shape, suffix } of variants) {
      if (shape.faces.length === 0) continue;
      for (let facing = 0; facing < 6; facing++) {
        const area = shape.faces
          .filter(({ hiddenBy }) => hiddenBy === facing)
          .map(({ geometry }) => geometry.corners)
          .flatMap(([a, b, c, d]) => [normalOf([a, b, c, c]), normalOf([a, c, d, d])])
          .reduce((sum, normal) => sum + normal[facing >> 1] * (facing & 1 ? -0.5 : 0.5), 0);
        expect(area === 256, `${suffix} ${facing}`).toBe(((shape.covers >> facing) & 1) === 1);
      }
    }
  });

  it('stop a ray where their faces are drawn', async () => {
    const world = await createWorld({ preset: 'empty' });
    // A gate stops rays in its gaps too, so that it is easy to open.
    const names = [
      ...world.blockNames.filter((name) => /^(planks_(?!gate)|stone_wall|carpet_red|oak_log\[)/.test(name)),
      ...['inner_left', 'inner_right', 'outer_left', 'outer_right'].map(
        (shape) => `stone_stairs[shape=${shape}]`,
      ),
      'planks_door[hinge=right,open=true]',
      'planks_trapdoor[open=true]',
      'snow_layer[layers=3]',
    ];
    const point = (spread: number) =>
      fc.tuple(
        ...[1, 2, 3].map((n) =>
          fc.integer({ min: -99, max: 99 }).map((i) => 0.5 + (spread * (i + n / Math.PI)) / 100),
        ),
      );
    let hits = 0;
    fc.assert(
      fc.property(fc.constantFrom(...names), point(1), point(0.5), (name, [x, y, z], target) => {
        const scale = 3 / Math.hypot(x - 0.5, y - 0.5, z - 0.5);
        const origin = [x, y, z].map((at) => 0.5 + (at - 0.5) * scale) as unknown as Vec3;
        const way = minus(target as unknown as Vec3, origin);
        const direction = way.map((part) => part / Math.hypot(...way)) as unknown as Vec3;
        world.setBlock(0, 0, 0, name);
        const faces = blockOf(name).shape.faces.filter(({ needs }) => needs === undefined);
        const expected = Math.min(...faces.map((face) => distanceTo(face, origin, direction)));
        expect(world.raycast(origin, direction, 9)?.distance ?? Infinity).toBeCloseTo(expected, 6);
        hits += Number(expected < Infinity);
      }),
      { seed: 3, numRuns: 1500 },
    );
    expect(hits).toBeGreaterThan(600);
  });

  it('reach out from a fence only to neighbours that take a rail', async () => {
    const world = await createWorld({ preset: 'empty' });
    world.setBlock(0, 0, 0, 'planks_fence');
    const hasRail = (neighbour: string) => {
      world.setBlock(1, 0, 0, neighbour);
      return world.raycast([0.85, 0.8, 3], [0, 0, -1], 9) !== null;
    };
    expect(['stone', 'glass', 'stone_fence', 'stone_stairs[facing=west]'].every(hasRail)).toBe(true);
    expect(['air', 'water', 'stone_slab', 'stone_stairs[facing=east]', 'fern'].some(hasRail)).toBe(false);
  });
});
