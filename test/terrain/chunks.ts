import type { Vec3 } from '../../src/common/check.ts';
import { createWorldMap } from '../../src/terrain/classic/map/world-map.ts';
import type { ChunkKey } from '../../src/voxel/chunk.ts';

/** The chunk of a level that holds a place, and the one above it. */
export function chunksAt([x, y, z]: Vec3, level: number): ChunkKey[] {
  const shift = level + 5;
  return [0, 1].map((up) => ({ level, x: x >> shift, y: ((y - 1) >> shift) + up, z: z >> shift }));
}

/** Every kind of corner, pattern and way of combining, about (0, 0, 0). */
export const SAMPLER_PRIMITIVES = [
  { center: [6, 8, 6], size: [21, 15, 17], corner: [9, 6, 7], wall: 2, inside: 'water', material: 'glass' },
  {
    center: [-9, 6, 4],
    size: [13, 19, 13],
    corner: [6, 9, 6],
    plan: 'soft',
    profile: 'soft',
    material: { block: 'bricks', pattern: 'bricks', size: [3, 2], accent: 'sand' },
  },
  {
    center: [-9, 6, 4],
    size: [5, 30, 30],
    corner: [2, 8, 8],
    plan: 'straight',
    material: 'air',
    priority: 1,
  },
  {
    center: [4, 5, -9],
    size: [15, 9, 7],
    wall: 1,
    inside: 'air',
    cell: 'hall',
    material: {
      block: 'plaster',
      pattern: 'frame',
      size: [3, 4],
      beam: 'oak_log',
      window: 'window',
      floor: 'planks',
    },
  },
  {
    center: [9, 5, -13],
    size: [7, 9, 15],
    wall: 1,
    inside: 'air',
    cell: 'hall',
    material: { block: 'planks', pattern: 'boards', accent: 'dark_planks', beam: 'oak_log' },
  },
  {
    center: [0, 40, 0],
    size: [90, 40, 70],
    corner: [45, 20, 35],
    profile: 'straight',
    wall: 1.5,
    clip: { min: [-60, 40, -20], max: [60, 70, 60] },
    material: { block: 'roof_tiles', pattern: 'shingles', accent: 'slate' },
  },
];

/** Rolling ground with no two samples alike. */
export function wavyHeightmap(width: number, height: number) {
  const heights = Float32Array.from(
    { length: width * height },
    (_, i) => 40 + 30 * Math.sin((i % width) / 3) * Math.cos(Math.floor(i / width) / 4) + i / 100,
  );
  return { width, height, heights };
}

/** A place on the ground of a planned world, well inside a biome. */
export function findBiome({ ground, config }, name: string): Vec3 {
  const map = createWorldMap(ground.table, ground.plan, config.biomes);
  for (let i = 0; i < 128 * 128; i++) {
    const [x, z] = [(i & 127) * 128 - 8192 + 16, (i >> 7) * 128 - 8192 + 16];
    const isInside = [-40, 0, 40].every((dx) =>
      [-40, 0, 40].every((dz) => map.biomeAt(x + dx, z + dz) === name),
    );
    if (isInside) return [x, ground.top(x, z), z];
  }
  throw new Error(`There is no ${name} on this map.`);
}
