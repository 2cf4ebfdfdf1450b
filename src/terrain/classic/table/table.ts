// Twin of wgsl/terrain/table.wgsl.
import { CURVE_STEPS, GRID_CELLS, GRID_SHIFT, T_SEED } from './layout.ts';

/** A compiled terrain config (layout.ts). */
export type TerrainTable = Int32Array;

/** A seed of its own for each use of noise. */
export function terrainSeed(table: TerrainTable, salt: number): number {
  return (table[T_SEED] + Math.imul(salt, 0x61c88647)) | 0;
}

/** The curve that starts at `at`, for a noise of ±32,768. */
export function curveValue(table: TerrainTable, at: number, noise: number): number {
  const along = Math.min(Math.max(noise + CURVE_STEPS * 512, 0), CURVE_STEPS * 1024 - 1);
  const low = table[at + (along >> 10)];
  return low + (((table[at + (along >> 10) + 1] - low) * (along & 1023)) >> 10);
}

/** Where a lookup grid's list for a position in sixteenths starts. */
export function gridList(table: TerrainTable, grid: number, x: number, z: number): number {
  const mask = GRID_CELLS - 1;
  return table[grid + ((x >> GRID_SHIFT) & mask) + ((z >> GRID_SHIFT) & mask) * GRID_CELLS];
}

/** The middle of a voxel, in sixteenths. */
export function voxelMiddle(position: number, level: number): number {
  return (position << (level + 4)) + (8 << level);
}
