// What a column holds from the sky down to the floor. wgsl/terrain/kernels/ground.wgsl gives the same, in runs.
import { LAYER_SHIFT } from '../../../constants.ts';
import { caveGap, caveReach } from '../features/caves.ts';
import type { Column } from './column.ts';
import { seaTop } from './height.ts';
import * as L from '../table/layout.ts';
import { oreVoxel } from '../features/ores.ts';
import type { TerrainTable } from '../table/table.ts';

export function openVoxel(table: TerrainTable, y: number, level: number): number {
  if (y < seaTop(table, level)) return table[L.T_SEA];
  const roof = table[L.T_ROOF];
  return roof !== 0 && y < table[roof + L.ROOF_TOP] >> level ? 3 << LAYER_SHIFT : 0;
}

export function floorVoxel(table: TerrainTable, y: number, level: number): number {
  return table[level <= L.MAX_CAVE_LEVEL && y === table[L.T_FLOOR_Y] >> level ? L.T_FLOOR : L.T_BELOW_FLOOR];
}

/** Strata rise and fall a little with the ground above them. */
export function stratumVoxel(table: TerrainTable, y: number, top: number, level: number): number {
  return table[L.T_STRATA + (((y << level) - ((top << level) >> 4)) & (L.STRATA_PERIOD - 1))];
}

/** The voxel at `y` below the column's top, given its `caveLid`, and the blended cave noises and ore vein there. */
export function groundVoxel(
  table: TerrainTable,
  column: Column,
  y: number,
  lid: number,
  cave: number,
  vein: number,
): number {
  const { level, top, biome } = column;
  const blockY = y << level;
  const depth = (top - 1 - y) << level;
  if (blockY <= table[L.T_FLOOR_Y] && (depth > 0 || level === 0)) return floorVoxel(table, y, level);
  if (level <= L.MAX_CAVE_LEVEL && depth >= lid && caveGap(cave, caveReach(table, blockY)) < 0) {
    return Math.min(depth >> 2, 3) << LAYER_SHIFT;
  }
  if (depth < table[biome + L.BIOME_SOIL_DEPTH]) return table[biome + L.BIOME_SOIL + depth];
  if (vein !== 0) {
    const ore = oreVoxel(table, vein, column.x, y, column.z);
    if (ore !== 0) return ore;
  }
  return stratumVoxel(table, y, top, level);
}
