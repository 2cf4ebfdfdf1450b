// Twin of wgsl/terrain/graph/ground.wgsl: first every voxel of a chunk, and then what few of them need.
import { highestBit } from '../../../common/bits.ts';
import { CHUNK, PADDED_AREA } from '../../../constants.ts';
import type { ChunkKey, Volume } from '../../../voxel/chunk.ts';
import { T_ORE_COUNT } from '../../classic/table/layout.ts';
import * as G from '../layout.ts';
import { simdSweep } from '../wasm/sweep.ts';
import type { Cells } from './cells.ts';
import { paintCover } from './cover.ts';
import { Points, type Evaluator } from './evaluation/evaluator.ts';
import { placeOres } from './ores.ts';
import { APRON_COLUMNS, isSolidAt, paintPoints, plainSweep, type SolidRows, type Sweep } from './sweep.ts';

const [surfaces, soil] = [0, 1].map(() => new Points(PADDED_AREA * 36));

/** Each column's from the top down. */
function listSurfaces([low, high]: SolidRows, base: number, top: number): void {
  surfaces.count = 0;
  for (let i = 0; i < PADDED_AREA; i++) {
    const column = APRON_COLUMNS[i];
    for (let word = 1; word >= 0; word--) {
      const own = word === 1 ? high[column] : low[column];
      let left = own & ~((own >>> 1) | (word === 1 ? 0 : high[column] << 31));
      for (; left !== 0; left ^= 1 << highestBit(left)) {
        const row = 32 * word + highestBit(left) - 4;
        if (row <= top) surfaces.add(column, base + row);
      }
    }
  }
}

/** The voxels under the surfaces, as far down as a slope counts. */
function listSoil(solid: SolidRows, base: number, size: number): void {
  const { columns, rows, slopes } = surfaces;
  soil.count = 0;
  for (let i = 0; i < surfaces.count; i++) {
    let row = rows[i] - base;
    for (
      let depth = 0;
      depth < G.SLOPE_DEPTH && row >= -1 && isSolidAt(solid, columns[i], row);
      depth += size, row--
    ) {
      soil.depths[soil.count] = depth;
      soil.slopes[soil.count] = slopes[i];
      if (row <= CHUNK) soil.add(columns[i], base + row);
    }
  }
}

export class GroundPainter {
  /** It is made when it is first needed, which on a page with WebGPU may be never. */
  private sweep: Sweep | undefined;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly cells: Cells,
  ) {}

  paint(key: ChunkKey, out: Volume): void {
    const { evaluator, cells } = this;
    const { roots, table } = evaluator.graph;
    const { level } = key;
    const base = key.y * CHUNK;
    const top = CHUNK + ((table[G.G_DEPTH] + (1 << level) - 1) >> level);
    cells.enter(key, base - 4, (top >> 2) + 2);
    const solid = (this.sweep ??= simdSweep(evaluator) ?? plainSweep(evaluator))(base, top, out);
    if (table[G.G_HAS_SLOPE] || roots[G.ROOT_PLANT] || roots[G.ROOT_TREE]) {
      listSurfaces(solid, base, top);
      evaluator.findSlopes(surfaces);
      if (table[G.G_HAS_SLOPE]) listSoil(solid, base, 1 << level);
      if (table[G.G_HAS_SLOPE]) paintPoints(evaluator, G.ROOT_BLOCK, soil, base, out);
      paintCover(evaluator, surfaces, base, soil, out);
    }
    if (level === 0 && table[T_ORE_COUNT] > 0) placeOres(table, key, solid, out);
  }
}
