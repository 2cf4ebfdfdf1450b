// Twin of wgsl/terrain/graph/ores.wgsl.
import { lowestBit } from '../../../common/bits.ts';
import { CHUNK, PADDED_AREA } from '../../../constants.ts';
import type { ChunkKey, Volume } from '../../../voxel/chunk.ts';
import { ORE_CHANCE, ORE_WORDS, T_ORE_COUNT, T_ORES } from '../../classic/table/layout.ts';
import { oreVein, oreVoxel } from '../../classic/features/ores.ts';
import { terrainSeed, type TerrainTable } from '../../classic/table/table.ts';
import { hash3 } from '../../hash.ts';
import { ORE_DEPTH } from '../layout.ts';
import { SIDE } from './evaluation/patch.ts';
import { isSolidAt, PLACES, type SolidRows } from './sweep.ts';

function placeVein(
  table: TerrainTable,
  key: ChunkKey,
  u: number,
  v: number,
  w: number,
  solid: SolidRows,
  out: Volume,
): void {
  const vein = oreVein(table, 8 * key.x + u, 8 * key.y + v, 8 * key.z + w);
  for (let left = vein & 0x7ffffff; left !== 0; left &= left - 1) {
    const bit = lowestBit(left);
    const x = 4 * u + (bit % 3);
    const z = 4 * w + (((bit / 3) | 0) % 3);
    const y = 4 * v + ((bit / 9) | 0);
    const column = x + 2 + (z + 2) * SIDE;
    let depth = 0;
    while (Math.max(x, y, z) <= CHUNK && depth <= ORE_DEPTH && isSolidAt(solid, column, y + depth)) depth++;
    const ore = depth > ORE_DEPTH ? oreVoxel(table, vein, x, key.y * CHUNK + y, z) : 0;
    if (ore !== 0) out[PLACES[column] + y * PADDED_AREA] = ore;
  }
}

/** A vein lies in the low three voxels of its cell along each axis, so none reaches the apron's low sides. */
export function placeOres(table: TerrainTable, key: ChunkKey, solid: SolidRows, out: Volume): void {
  const seed = terrainSeed(table, 200);
  const threshold = table[T_ORES + (table[T_ORE_COUNT] - 1) * ORE_WORDS + ORE_CHANCE];
  for (let v = 0; v <= 8; v++)
    for (let w = 0; w <= 8; w++)
      for (let u = 0; u <= 8; u++)
        if ((hash3(seed, 8 * key.x + u, 8 * key.y + v, 8 * key.z + w) & 0xffff) < threshold)
          placeVein(table, key, u, v, w, solid, out);
}
