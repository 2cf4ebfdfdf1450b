// Seeded graphs that use every call of the builder, and the chunks of one that are worth looking at.
import { VoxelithError } from '../../src/common/check.ts';
import * as T from '../../src/terrain/index.ts';
import { Random } from '../../src/terrain/random.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { wavyHeightmap } from '../terrain/chunks.ts';

const { x, y, z } = T;

export const HUT = {
  key: { '#': 'bricks', '/': 'planks_stairs', '.': 'air', t: 'torch' },
  layers: [
    ['######', '######', '######'],
    ['##.###', '#...t#', '######'],
    ['//////', ' #### '],
  ],
};

function randomTerrain(random: Random) {
  const n = (most: number) => Math.round(random.between(-most, most) * 100) / 100;
  const size = (most: number) => 0.5 + Math.abs(n(most));
  const wavelength = () => 2 + 2 ** random.between(1, 10);
  const pattern = (axes: number) => ({
    wavelength: random.chance(0.5) ? wavelength() : Array.from({ length: axes }, wavelength),
    seed: Math.floor(n(9)),
  });
  const noise = (axes: number) => ({
    ...pattern(axes),
    octaves: random.pick([1, 2, 4]),
    ridged: random.chance(0.3),
  });
  const cells = (axes: number) => ({
    ...pattern(axes),
    gives: random.pick(['distance', 'edge', 'id'] as const),
  });
  const leaves = [
    () => T.noise2(noise(2)).mul(n(60)),
    () => T.noise3(noise(3)).mul(n(30)),
    () => T.noise3(noise(3)),
    () => T.cellular2(cells(2)).mul(n(30)),
    () => T.cellular3(cells(3)).mul(n(20)),
    () => T.hash(Math.floor(n(9))).mul(n(3)),
    () => T.heightmap().sub(40),
    () => random.pick([x, z]).mod(size(90)),
    () => random.pick([x, z]).div(size(900)).clamp(-40, 40),
    () => y.mul(n(0.6)),
    () => T.voxelSize.min(9),
    () => random.pick([T.sphere(size(60)), T.box(size(90), 20, size(90)), T.torus(size(50), 6)]).max(-30),
  ];
  const made: T.TerrainNode[] = [];
  const joins: ((a: T.TerrainNode, other: () => T.TerrainNode) => T.TerrainNode)[] = [
    (a, b) => a.add(b()),
    (a, b) => a.sub(b()),
    (a, b) => a.mul(b().clamp(-2, 2)),
    (a) => a.mul(a).div(size(50) + 20),
    (a, b) => a.min(b()).neg(),
    (a, b) => a.max(b()).abs().sub(10),
    (a) => a.floor(),
    (a) => a.terrace(size(12), random.next()),
    (a, b) => a.mix(b(), b().clamp(0, 1)),
    (a) =>
      a.spline(
        [-30, -2, 1, 25].map((at) => [at, n(40)]),
        random.pick(['smooth', 'straight'] as const),
      ),
    (a, b) => T.select(condition(b), a, b()),
    (a, b) => T.length(a, b(), random.chance(0.5) ? b() : undefined).sub(20),
    (a, b) =>
      a[random.pick(['union', 'subtract', 'intersect'] as const)](b(), random.pick([undefined, size(9)])),
    (a, b) => a.move(b(), n(20), b()),
    (a) => a.at(z, y.mul(2), x.mod(300)),
  ];
  function condition(value: () => T.TerrainNode): T.TerrainNode {
    const [a, b] = [value().gt(n(8)), value().lt(value())];
    return random.pick([a, b, a.and(b), a.or(b), b.not()]);
  }
  function value(height: number): T.TerrainNode {
    if (made.length > 2 && random.chance(0.15)) return random.pick(made);
    const lower = () => value(height - 1);
    made.push(height <= 0 ? random.pick(leaves)() : random.pick(joins)(lower(), lower));
    return made.at(-1)!;
  }
  const small = () => value(random.pick([0, 1]));
  const maybe = <V>(given: V) => (random.chance(0.6) ? given : undefined);
  const density = value(2)
    .add(value(1))
    .sub(y.mul(random.pick([1, 1, 0.3])));
  const rock = T.bands(y.add(small()), [
    ['stone', 5],
    [random.pick(['granite', 'granite', 'glass']), 2],
    ['slate', 11],
  ]);
  const soil = T.select(T.depth.lt(random.pick([1, 3, 7])), 'grass', rock);
  const steep = random.pick([T.slope.gt(size(2)), T.depth.add(small()).gt(9), condition(small)]);
  return {
    density,
    block: T.select(steep, random.pick(['cobblestone', 'cobblestone', 'stone_stairs']), soil),
    fill: maybe(T.select(condition(small).and(y.lt(n(30))), random.pick(['water', 'lava', 'fern']), 'air')),
    shade: maybe(small().sub(y).div(30)),
    plants: maybe([
      { block: 'fern', chance: 0.2, on: ['grass'] },
      { block: 'flower_red', chance: small().div(20) },
    ]),
    trees: maybe([
      { species: 'oak', chance: 0.3, on: ['grass'] },
      { species: 'pine', chance: small().div(20) },
    ]),
    structures: maybe([{ model: HUT, chance: 0.7, sink: random.pick([0, 1, 3]) }]),
  };
}

/** One that is refused as too large is passed over. */
export async function randomWorld(seed: number) {
  for (const random = new Random(seed); ;) {
    const config = {
      seed,
      terrain: randomTerrain(random),
      heightmap: { ...wavyHeightmap(20, 12), horizontalScale: 7 },
      sea: random.chance(0.5) ? { level: Math.round(random.between(-20, 9)), block: 'water' } : null,
      ores: random.chance(0.5) ? [{ block: 'coal_ore', minY: -50, maxY: 9, chance: 0.3 }] : [],
    };
    try {
      return await createVoxelWorld(config);
    } catch (error) {
      if (!(error instanceof VoxelithError && /too large|could overflow/.test(error.message))) throw error;
    }
  }
}

/** Around the surface at every level, near the origin and at the ends of the world. */
export function tellingChunks({ ground }, seed: number) {
  const random = new Random(seed);
  const far = 2 ** 26;
  return [0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].flatMap((level, i) => {
    const [east, south] = [0, 1].map(() =>
      i % 2 ? random.pick([-far, far, 1e7]) : Math.round(random.between(-90, 90)),
    );
    const top = Math.max(ground.top(east, south), -200);
    const chunkOf = (at: number) => at >> (level + 5);
    return [-1, 0, 1]
      .slice(level > 2 ? 1 : 0, level > 3 ? 2 : 3)
      .map((up) => ({ level, x: chunkOf(east), y: chunkOf(top) + up, z: chunkOf(south) }));
  });
}
