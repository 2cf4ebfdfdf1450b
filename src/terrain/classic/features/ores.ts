// Twin of wgsl/terrain/ores.wgsl. A lattice cell holds at most one vein, in its low 3 × 3 × 3 blocks.
import { hash3, scramble } from '../../hash.ts';
import {
  ORE_CHANCE,
  ORE_MAX_Y,
  ORE_MIN_Y,
  ORE_VOXEL,
  ORE_WORDS,
  T_ORE_COUNT,
  T_ORES,
} from '../table/layout.ts';
import { terrainSeed, type TerrainTable } from '../table/table.ts';

/** A cell's vein: a bit for each of its 27 blocks, and above them which ore. 0 if it has none. */
export function oreVein(table: TerrainTable, x: number, y: number, z: number): number {
  const hash = hash3(terrainSeed(table, 200), x, y, z);
  for (let i = 0; i < table[T_ORE_COUNT]; i++) {
    if ((hash & 0xffff) < table[T_ORES + i * ORE_WORDS + ORE_CHANCE])
      return (scramble(hash) & 0x7ffffff) | (i << 27);
  }
  return 0;
}

/** The ore at a block of the vein's cell, or 0. */
export function oreVoxel(table: TerrainTable, vein: number, x: number, y: number, z: number): number {
  if ((x & 3) === 3 || (y & 3) === 3 || (z & 3) === 3) return 0;
  if (((vein >> ((x & 3) + 3 * (z & 3) + 9 * (y & 3))) & 1) === 0) return 0;
  const at = T_ORES + (vein >> 27) * ORE_WORDS;
  return y >= table[at + ORE_MIN_Y] && y <= table[at + ORE_MAX_Y] ? table[at + ORE_VOXEL] : 0;
}
