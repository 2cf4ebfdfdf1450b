// What each call gives, against plain arithmetic on the block's coordinates.
import { expect, it } from 'vitest';
import { createModel, createWorld } from '../../src/index.ts';
import * as T from '../../src/terrain/index.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { wavyHeightmap } from '../terrain/chunks.ts';
import { HUT } from './random-graphs.ts';

const { x, y, z, select, depth } = T;
const { abs, floor, hypot, max, min } = Math;
const FAR = 2 ** 26 - 40;
const ground = y.neg();

function* square(reach: number, step = 1) {
  for (let u = -reach; u <= reach; u += step) for (let w = -reach; w <= reach; w += step) yield [u, w];
}

/** The value over x and z, to the next whole number up, as the height of the ground. */
async function heightsOf(height: T.TerrainNode, config = {}) {
  const { ground } = await createVoxelWorld({ ...config, terrain: { density: height.sub(y) } });
  return (east: number, south: number) => ground.top(east, south);
}

it.each<[string, T.TerrainNode, (x: number, y: number, z: number) => number]>([
  [
    'sums and products',
    x
      .mul(0.5)
      .add(z.div(-4))
      .sub(y)
      .add(x.clamp(-9, 9).mul(z.clamp(-2, 2))),
    (a, b, c) => a / 2 - c / 4 - b + max(min(a, 9), -9) * max(min(c, 2), -2),
  ],
  [
    'abs, min and max',
    x.abs().max(z.abs()).min(12).neg().add(y),
    (a, b, c) => b - min(max(abs(a), abs(c)), 12),
  ],
  [
    'floor and mod',
    x.div(10).floor().add(z.mod(7)).sub(y),
    (a, b, c) => floor(a / 10) + (((c % 7) + 7) % 7) - b,
  ],
  [
    'conditions',
    select(x.gt(3).and(z.lt(-2).not()).or(y.gt(z)), 1, -1),
    (a, b, c) => ((a > 3 && c >= -2) || b > c ? 1 : -1),
  ],
  [
    'a spline',
    x
      .spline([
        [-8, -4],
        [0, 12],
        [16, 8],
      ])
      .sub(y),
    (a, b) => (a < 0 ? max(12 + 2 * a, -4) : max(12 - a / 4, 8)) - b,
  ],
  ['a sphere', T.sphere(13).move(2, 3, -4), (a, b, c) => 13 - hypot(a - 2, b - 3, c + 4)],
  [
    'a turned torus',
    T.torus(12, 4.5).at(x, z, y),
    (a, b, c) => (abs(4.5 - hypot(hypot(a, b) - 12, c)) < 0.2 ? NaN : 4.5 - hypot(hypot(a, b) - 12, c)),
  ],
  [
    'a box with a hole',
    T.box(21, 9, 13).subtract(T.length(x, z).neg().add(3.5)),
    (a, b, c) => min(10.5 - abs(a), 4.5 - abs(b), 6.5 - abs(c), hypot(a, c) - 3.5),
  ],
  [
    'a smooth union',
    x.union(y, 8),
    (a, b) => (abs(a - b) === 8 ? NaN : max(a, b) + max(8 - abs(a - b), 0) ** 2 / 32),
  ],
  [
    'terraces and a mix',
    x.terrace(5, 1).mix(3, 0.5).add(0.25).sub(y),
    (a, b) => (floor(a / 5) * 5 + 3) / 2 + 0.25 - b,
  ],
])('%s', async (name, density, expected) => {
  const world = await createWorld({ terrain: { density } });
  const seen = new Set();
  for (const [a, c] of square(20)) {
    for (let b = -20; b <= 20; b++) {
      const value = expected(a, b, c);
      // A sum with x in it has steps of up to half a block.
      if (Number.isNaN(value) || (/union|hole|terraces/.test(name) && abs(value) < 0.5)) continue;
      if ((world.getBlock(a, b, c) === 'stone') !== value > 0)
        expect.fail(`At ${[a, b, c]} the density is ${value}.`);
      seen.add(value > 0);
    }
  }
  expect(seen.size).toBe(2);
});

it('has terraces that are level to the block', async () => {
  const heightAt = await heightsOf(T.noise2({ wavelength: 90 }).mul(60).terrace(5, 1));
  const heights = [...square(60, 5)].map(([a, c]) => heightAt(a, c));
  expect(heights.filter((height) => height % 5 !== 0).length).toBeLessThan(4);
  expect(new Set(heights).size).toBeGreaterThan(8);
});

it('builds the solid chunks that have to close the caves of a finer level', async () => {
  const caves = y.add(200).abs().sub(3);
  const { bounds } = (
    await createVoxelWorld({ terrain: { density: select(T.voxelSize.lt(2), ground.min(caves), ground) } })
  ).ground;
  const isBuilt = (level: number, row: number) =>
    bounds.mayHaveFacesBetween(row << (level + 5), (row + 1) << (level + 5), level) &&
    bounds.mayHaveFaces({ level, x: 0, y: row, z: 0 });
  expect([isBuilt(1, -4), isBuilt(1, -6), isBuilt(2, -2)]).toEqual([true, false, false]);
});

it('is exact at the end of the world, and air above its top', async () => {
  const world = await createWorld({ terrain: { density: T.sphere(5).move(FAR, 0, -FAR).max(x.lt(-FAR)) } });
  expect([4, 5].map((along) => world.getBlock(FAR + along, 0, -FAR))).toEqual(['stone', 'air']);
  expect([8191, 8192, -FAR].map((height) => world.getBlock(-FAR - 1, height, 0))).toEqual([
    'stone',
    'air',
    'stone',
  ]);
  expect([world.getBlock(-FAR, 0, 0), world.surfaceAt(0, 0), world.surfaceAt(FAR, -FAR)]).toEqual([
    'air',
    null,
    4,
  ]);
});

it('has noise from -1 to 1 that is smooth, as rough far out as near by, and stretched as it is told', async () => {
  const noise = T.noise2({ wavelength: [400, 50], octaves: 2 }).mul(1000);
  const [heightAt, reseeded] = [await heightsOf(noise), await heightsOf(noise, { seed: 2 })];
  for (const origin of [0, FAR - 4000]) {
    const places = [...square(2000, 450)].map(([a, c]) => [origin + a, origin + c]);
    const heights = places.map(([a, c]) => heightAt(a, c));
    const rise = (east: number, south: number) =>
      hypot(...places.map(([a, c], i) => heightAt(a + east, c + south) - heights[i])) / 9;
    expect(max(...heights.map(abs))).toBeLessThanOrEqual(1000);
    expect(hypot(...heights) / 9).toSatisfy((deviation) => deviation > 250 && deviation < 420);
    expect(rise(0, 1)).toBeLessThan(40);
    expect(rise(0, 1) / rise(1, 0)).toSatisfy((ratio) => ratio > 5 && ratio < 12);
  }
  expect(reseeded(0, 0)).not.toBe(heightAt(0, 0));
});

it("follows a user's heightmap as the hand-written generator does", async () => {
  const heightmap = { ...wavyHeightmap(20, 12), horizontalScale: 5 };
  const classic = await createVoxelWorld({ preset: 'flat', heightmap });
  const heightAt = await heightsOf(T.heightmap().sub(0.49), { heightmap });
  for (const [a, c] of square(90, 30)) expect(heightAt(a, c)).toBe(classic.ground.top(a, c));
});

it('chooses blocks by depth under any surface, by slope and by bands, and fills what is open', async () => {
  const world = await createWorld({
    sea: { level: 3, block: 'water' },
    terrain: {
      density: T.box(41, 9, 41).move(0, 40, 0).max(x.clamp(10, 20).sub(10).mul(2).sub(y)),
      block: select(
        T.slope.gt(1.9).and(T.slope.lt(2.1)),
        'slate',
        select(
          depth.lt(2),
          'sand',
          T.bands(y, [
            ['clay', 1],
            ['granite', 2],
          ]),
        ),
      ),
      fill: select(y.gt(45).and(y.lt(47)), 'glass', 'air'),
      shade: z.gt(5),
    },
  });
  const down = (east: number, top: number, count: number) =>
    Array.from({ length: count }, (_, i) => world.getBlock(east, top - i, 0));
  expect(down(0, 46, 7)).toEqual(['glass', 'air', 'sand', 'sand', 'clay', 'granite', 'granite']);
  expect(down(0, 3, 7)).toEqual(['air', 'water', 'water', 'water', 'sand', 'sand', 'clay']);
  expect(down(15, 10, 10)).toEqual(['air', ...Array(8).fill('slate'), 'granite']);
  expect(world.getBlock(0, 1, 6)).toBe('air');
});

it('stands plants, trees and structures on an island and in a cave, and puts ores under the soil', async () => {
  const floors = { cave: -40, land: 0, island: 100 };
  const cave = y.sub(-30).abs().sub(10.5);
  const world = await createWorld({
    ores: [{ block: 'gold_ore', minY: -99, maxY: 99, chance: 0.5 }],
    terrain: {
      density: ground.min(cave).max(y.sub(98).abs().neg().add(2)),
      block: select(x.gt(0), 'grass', 'sand'),
      plants: [{ block: 'fern', chance: 0.25, on: ['grass'] }],
      trees: [{ species: 'birch', chance: select(z.gt(0), 1, 0) }],
      structures: [
        { model: HUT, chance: select(z.lt(0), 1, 0), on: ['sand'], sink: 1 },
        { model: createModel([2, 3, 2], () => '#ff0000'), chance: select(z.lt(0), 1, 0) },
      ],
    },
  });
  const count = (height: number, name: string, where = (_x: number, _z: number) => true) =>
    [...square(64)].filter(([a, c]) => where(a, c) && world.getBlock(a, height, c)!.startsWith(name)).length;
  for (const height of Object.values(floors)) {
    expect(count(height, 'fern') / (64 * 129)).toBeCloseTo(0.25, 1);
    expect([count(height, 'fern', (a) => a <= 0), count(height, 'birch_log', (_, c) => c <= 0)]).toEqual([
      0, 0,
    ]);
    expect(count(height + 1, 'birch_log')).toBeGreaterThan(110);
    expect([
      count(height - 1, 'bricks'),
      count(height + 1, 'planks_stairs'),
      count(height + 2, '#ff0000'),
    ]).toEqual([4 * 18, 4 * 6, 4 * 4]);
    expect(count(height - 4, 'gold_ore')).toBe(0);
  }
  expect(count(-7, 'gold_ore')).toBeGreaterThan(1000);
});

it('survives JSON and structuredClone, as it was written and as it is resolved', async () => {
  const height = T.noise2({ wavelength: 512 }).spline([
    [-1, 20],
    [1, 140],
  ]);
  const density = height.sub(y).add(T.noise3({ wavelength: 32 }).mul(8));
  const config = {
    preset: 'empty',
    terrain: { density, block: select(y.gt(height.sub(2)), 'snow', 'stone') },
  } as const;
  const { ground, config: resolved } = await createVoxelWorld(config);
  for (const copy of [JSON.stringify(config), structuredClone(config), JSON.stringify(resolved)])
    expect((await createVoxelWorld(copy as never)).ground.table).toEqual(ground.table);
});

it("merges into a preset's terrain, unless it has a density of its own", async () => {
  const { config } = await createWorld({ preset: 'canyons', terrain: { trees: [] } });
  expect([config.terrain!.trees, config.terrain!.plants!.length, config.blocks[0].name]).toEqual([
    [],
    2,
    'red_rock',
  ]);
  const replaced = await createWorld({ preset: 'canyons', terrain: { density: ground } });
  expect(Object.keys(replaced.config.terrain!)).toEqual(['density', 'block']);
  expect((await createWorld(structuredClone(config))).config).toEqual(config);
});

it.each([
  ['nothing', T.constant(-1)],
  ['everything', T.constant(1)],
  ['noise with no ground', T.noise3({ wavelength: 40 })],
  ['a wall far away', x.gt(1e6)],
  ['a small ball', T.sphere(9).move(0, 50, 0)],
])('has a first view and a spawn in the open in a world of %s', async (_, density) => {
  const { ground } = await createVoxelWorld({ terrain: { density } });
  for (const place of [ground.firstView().position, ground.spawn]) {
    expect(max(...place.map(abs))).toBeLessThan(10_000);
    expect(ground.sample(floor(place[0]), floor(place[1]), floor(place[2]))).toBe(0);
  }
});
