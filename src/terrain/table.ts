// Twin of wgsl/terrain/table.wgsl.
import { T_SEED } from './layout.ts';

/** A compiled terrain config (layout.ts). */
export type TerrainTable = Int32Array;

/** A seed of its own for each use of noise. */
export function terrainSeed(table: TerrainTable, salt: number): number {
  return (table[T_SEED] + Math.imul(salt, 0x61c88647)) | 0;
}
