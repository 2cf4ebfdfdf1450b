// Twin of `paintRows` in wgsl/terrain/graph/ground.wgsl: every voxel of a chunk from the top down, with no slope.
import { CHUNK, PADDED, PADDED_AREA } from '../../../constants.ts';
import type { Volume } from '../../../voxel/chunk.ts';
import * as G from '../layout.ts';
import { Points, type Evaluator } from './evaluation/evaluator.ts';
import { SIDE } from './evaluation/patch.ts';

/** For each column of the patch: a bit for each solid row from -4 up, in two words. The row over the top counts as solid. */
export type SolidRows = readonly [low: Int32Array, high: Int32Array];

/** Of the chunk that the evaluator has entered. `base` is its row 0, and `top` counts from there. */
export type Sweep = (base: number, top: number, out: Volume) => SolidRows;

/** The columns of a chunk's patch that lie within the apron. */
export const APRON_COLUMNS = new Int32Array(PADDED_AREA).map(
  (_, i) => SIDE + 1 + i + 2 * Math.floor(i / PADDED),
);

/** Where in a volume a column's row 0 lies. */
export const PLACES = new Int32Array(SIDE * SIDE);
APRON_COLUMNS.forEach((column, i) => (PLACES[column] = PADDED_AREA + i));

const [layer, solid, open] = [0, 1, 2].map(() => new Points(4 * PADDED_AREA));
const [depths, low, high] = [0, 1, 2].map(() => new Int32Array(SIDE * SIDE));

export function paintPoints(
  evaluator: Evaluator,
  root: number,
  points: Points,
  base: number,
  out: Volume,
): void {
  const { columns, rows, values, count } = points;
  evaluator.evaluate(evaluator.graph.roots[root]!, points);
  for (let i = 0; i < count; i++) out[PLACES[columns[i]] + (rows[i] - base) * PADDED_AREA] = values[i];
}

/** It needs no WebAssembly. */
export function plainSweep(evaluator: Evaluator): Sweep {
  const { roots, table } = evaluator.graph;
  const deep = table[G.G_DEPTH];
  return (base, top, out) => {
    const size = 1 << evaluator.patch.level;
    depths.fill(deep);
    low.fill(1);
    high.fill(0);
    for (let plane = top & ~3; plane >= -4; plane -= 4) {
      layer.count = solid.count = open.count = 0;
      for (const column of APRON_COLUMNS)
        for (let row = Math.min(plane + 3, top); row >= plane; row--) layer.add(column, base + row);
      evaluator.evaluate(roots[G.ROOT_DENSITY]!, layer);
      for (let i = 0; i < layer.count; i++) {
        const column = layer.columns[i];
        const row = layer.rows[i];
        const isSolid = layer.values[i] > 0;
        solid.depths[solid.count] = depths[column];
        if (row >= base - 1 && row <= base + CHUNK) (isSolid ? solid : open).add(column, row);
        depths[column] = isSolid ? Math.min(depths[column] + size, deep) : 0;
        high[column] = (high[column] << 1) | (low[column] >>> 31);
        low[column] = (low[column] << 1) | +isSolid;
      }
      paintPoints(evaluator, G.ROOT_BLOCK, solid, base, out);
      paintPoints(evaluator, G.ROOT_OPEN, open, base, out);
    }
    return [low, high];
  };
}

export function isSolidAt([lowWords, highWords]: SolidRows, column: number, row: number): boolean {
  return (((row < 28 ? lowWords : highWords)[column] >> (row + 4)) & 1) === 1;
}
