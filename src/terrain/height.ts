// Twin of wgsl/terrain/height.wgsl.
import { scramble } from './hash.ts';
import {
  CURVE_STEPS,
  NOWHERE,
  T_CURVE,
  T_HAS_GROUND,
  T_LAYER_COUNT,
  T_LAYERS,
  T_SEA_LEVEL,
} from './layout.ts';
import { noise2 } from './noise.ts';
import { terrainSeed, type TerrainTable } from './table.ts';

/** The ground's height at a position, all in sixteenths. Layers too fine for the level are left out. */
export function groundHeight(table: TerrainTable, x: number, z: number, level: number): number {
  // Every other layer is turned by about 30°, and each is shifted, so that their grids never line up.
  const turnedX = x - (x >> 3) + (z >> 1);
  const turnedZ = z - (z >> 3) - (x >> 1);
  let sum = 0;
  for (let i = 0; i < table[T_LAYER_COUNT]; i++) {
    const at = T_LAYERS + 3 * i;
    if (table[at] < level + 5) continue;
    const seed = terrainSeed(table, i);
    const offset = scramble(seed);
    const turned = (i & 1) === 1;
    let value = noise2(
      seed,
      (turned ? turnedX : x) + (offset & 0xfffff),
      (turned ? turnedZ : z) + (offset >>> 12),
      table[at],
    );
    if (table[at + 2] === 1) value = 5120 - 2 * Math.abs(value);
    sum += value * table[at + 1];
  }
  const along = Math.min(Math.max((sum >> 10) + CURVE_STEPS * 512, 0), CURVE_STEPS * 1024 - 1);
  const low = table[T_CURVE + (along >> 10)];
  return low + (((table[T_CURVE + (along >> 10) + 1] - low) * (along & 1023)) >> 10);
}

/** The first voxel above the sea, counted at this level. */
export function seaTop(table: TerrainTable, level: number): number {
  return ((table[T_SEA_LEVEL] - 1) >> level) + 1;
}

/** The first voxel above the ground in a column of voxels. Rounding never moves a column across the shore. */
export function columnTop(table: TerrainTable, x: number, z: number, level: number): number {
  if (table[T_HAS_GROUND] === 0) return NOWHERE;
  const half = 8 << level;
  const height = groundHeight(table, (x << (level + 4)) + half, (z << (level + 4)) + half, level);
  const top = (height + half) >> (level + 4);
  const sea = seaTop(table, level);
  return (height + 8) >> 4 < table[T_SEA_LEVEL] ? Math.min(top, sea - 1) : Math.max(top, sea);
}
