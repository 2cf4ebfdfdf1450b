// Twin of wgsl/terrain/strata.wgsl: what a column holds from the sky down to the floor.
import { LAYER_SHIFT } from '../constants.ts';
import { caveReach, isCave } from './caves.ts';
import { seaTop } from './height.ts';
import {
  MAX_CAVE_LEVEL,
  STRATA_PERIOD,
  T_BELOW_FLOOR,
  T_FLOOR,
  T_FLOOR_Y,
  T_SEA,
  T_SEA_LEVEL,
  T_SOIL,
  T_SOIL_DEPTH,
  T_STRATA,
} from './layout.ts';
import { oreVoxel } from './ores.ts';
import type { TerrainTable } from './table.ts';

/** Blocks of ground that caves leave under the sea and its shore. */
const SEABED = 6;

export function openVoxel(table: TerrainTable, y: number, level: number): number {
  return y < seaTop(table, level) ? table[T_SEA] : 0;
}

/** The voxel at `y < top`, given the blended cave noises and the ore vein there. */
export function groundVoxel(
  table: TerrainTable,
  x: number,
  y: number,
  z: number,
  level: number,
  top: number,
  cave: number,
  vein: number,
): number {
  const blockY = y << level;
  const depth = (top - 1 - y) << level;
  if (blockY <= table[T_FLOOR_Y] && (depth > 0 || level === 0)) {
    return table[level <= MAX_CAVE_LEVEL && y === table[T_FLOOR_Y] >> level ? T_FLOOR : T_BELOW_FLOOR];
  }
  if (level <= MAX_CAVE_LEVEL && isCave(cave, caveReach(table, blockY))) {
    if (depth >= SEABED || top << level >= table[T_SEA_LEVEL] + SEABED)
      return Math.min(depth >> 2, 3) << LAYER_SHIFT;
  }
  if (depth < table[T_SOIL_DEPTH]) return table[T_SOIL + depth];
  if (vein !== 0) {
    const ore = oreVoxel(table, vein, x, y, z);
    if (ore !== 0) return ore;
  }
  // Strata rise and fall a little with the ground above them.
  return table[T_STRATA + ((blockY - ((top << level) >> 4)) & (STRATA_PERIOD - 1))];
}
