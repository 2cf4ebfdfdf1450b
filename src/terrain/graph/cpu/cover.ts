// Twin of wgsl/terrain/graph/surfaces.wgsl: plants in full detail, and from afar a layer of leaves in place of trees.
import { CHUNK, ID_MASK, PADDED_AREA } from '../../../constants.ts';
import type { Volume } from '../../../voxel/chunk.ts';
import {
  MAX_TREE_LEVEL,
  SPECIES_FAR_LEAVES,
  SPECIES_HEIGHT,
  TREE_CELL_SHIFT,
} from '../../classic/table/layout.ts';
import { terrainSeed, type TerrainTable } from '../../classic/table/table.ts';
import { treeHash } from '../../classic/features/trees.ts';
import { hash2, hash3 } from '../../hash.ts';
import * as G from '../layout.ts';
import type { Evaluator, Points } from './evaluation/evaluator.ts';
import { PLACES } from './sweep.ts';

/** A crown covers more than its cell. Beyond the level whose voxels are cells, only woods show. */
function canopyRoll(table: TerrainTable, x: number, z: number, level: number): number {
  const shift = Math.max(TREE_CELL_SHIFT - level, 0);
  const roll = treeHash(table, x >> shift, z >> shift) & 0xffff;
  return level > TREE_CELL_SHIFT ? 0x2400 + (roll >> 3) : roll >> 1;
}

function canopyRise(table: TerrainTable, species: number, x: number, z: number, level: number): number {
  const share = 128 + (hash2(0, x, z) & 63);
  return Math.min(
    (((table[species + SPECIES_HEIGHT] * share) >> 12) + ((1 << level) >> 2)) >> level,
    G.MAX_CANOPY,
  );
}

/** `base` is the chunk's row 0, and `spare` any list to work in. */
export function paintCover(
  evaluator: Evaluator,
  surfaces: Points,
  base: number,
  spare: Points,
  out: Volume,
): void {
  const { roots, table } = evaluator.graph;
  const { level, west, north, xs, zs } = evaluator.patch;
  const stage = level === 0 ? roots[G.ROOT_PLANT] : level > MAX_TREE_LEVEL ? roots[G.ROOT_TREE] : undefined;
  if (!stage) return;
  const { columns, rows, rolls, values, count } = surfaces;
  const seed = terrainSeed(table, 410);
  for (let i = 0; i < count; i++) {
    const column = columns[i];
    rolls[i] =
      level === 0
        ? hash3(seed, west + xs[column], rows[i], north + zs[column]) & 0xffff
        : canopyRoll(table, west + xs[column], north + zs[column], level);
  }
  evaluator.evaluate(stage, surfaces);
  const isWanted = (i: number): boolean => values[i] !== 0 && rows[i] <= base + CHUNK;
  spare.count = 0;
  for (let i = 0; i < count; i++) if (isWanted(i)) spare.add(columns[i], rows[i] + 1);
  evaluator.evaluate(roots[G.ROOT_OPEN]!, spare);
  for (let i = 0, next = 0; i < count; i++) {
    if (!isWanted(i) || spare.values[next++] & ID_MASK) continue;
    const column = columns[i];
    const voxel = level === 0 ? values[i] : table[values[i] + SPECIES_FAR_LEAVES];
    const rise = level === 0 ? 1 : canopyRise(table, values[i], west + xs[column], north + zs[column], level);
    for (let up = Math.min(rise, 1), row = rows[i] + up - base; up <= rise && row <= CHUNK; up++, row++) {
      const at = PLACES[column] + row * PADDED_AREA;
      if (row >= -1 && (up === 0 || (out[at] & ID_MASK) === 0)) out[at] = voxel;
    }
  }
}
