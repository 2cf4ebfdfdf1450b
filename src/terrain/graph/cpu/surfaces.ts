// Looks down single columns for the ground.
import { CHUNK } from '../../../constants.ts';
import type { Ranges } from '../intervals.ts';
import * as G from '../layout.ts';
import { middleOf } from './evaluation/arithmetic.ts';
import { Boxes, fillRanges } from './evaluation/boxes.ts';
import { Points, type Evaluator } from './evaluation/evaluator.ts';
import { MAX_SCATTERED, type Patch } from './evaluation/patch.ts';

const probes = new Points(MAX_SCATTERED * (CHUNK + G.CLEARANCE));
const found = new Points(MAX_SCATTERED);

export class SurfaceFinder {
  private readonly boxes: Boxes;

  constructor(readonly evaluator: Evaluator) {
    this.boxes = new Boxes(evaluator.graph, MAX_SCATTERED);
  }

  /** Whether any column of a scattered patch may have a surface within those rows. */
  mayFind(patch: Patch, first: number, rows: number): boolean {
    const density = this.densityWithin(patch, first, rows);
    return density.some((end, i) => i % 2 === 0 && end <= 0 && density[i + 1] > 0);
  }

  /**
   * For each column of a scattered patch that has one: the highest solid voxel of a band of 32 rows with `clearance`
   * open ones over it. The list holds until the next call, and the evaluator stays in that band.
   */
  find(patch: Patch, band: number, clearance: number): Points {
    const { evaluator } = this;
    const stage = evaluator.graph.roots[G.ROOT_DENSITY]!;
    const [first, rows, count] = [band * CHUNK + G.BAND_START, CHUNK + clearance, patch.xs.length / 4];
    const density = this.densityWithin(patch, first, rows);
    evaluator.enter(patch, first, (rows + 3) >> 2);
    probes.count = found.count = 0;
    for (let n = 0; n < count; n++) {
      const isUnsure = density[2 * n] <= 0 && density[2 * n + 1] > 0;
      for (let row = rows - 1; isUnsure && row >= 0; row--) probes.add(4 * n, first + row);
    }
    evaluator.evaluate(stage, probes);
    for (let start = 0; start < probes.count; start += rows) {
      for (let i = start, room = 0; i < start + rows; i++) {
        if (probes.values[i] > 0 && room >= clearance) {
          found.add(probes.columns[i], probes.rows[i]);
          break;
        }
        room = probes.values[i] > 0 ? 0 : room + 1;
      }
    }
    return found;
  }

  private densityWithin(patch: Patch, first: number, rows: number): Ranges {
    const { evaluator, boxes } = this;
    const stage = evaluator.graph.roots[G.ROOT_DENSITY]!;
    const count = patch.xs.length / 4;
    const [low, high] = [first, first + rows - 1].map((row) => middleOf(row, patch.level, G.GRAPH_MAX_Y));
    boxes.run(stage, patch.level, count, ({ op, kind, index }, out) => {
      const values = kind === G.KIND_COLUMN && evaluator.columnsOf(patch)[index];
      if (op === 'Y') fillRanges(out, low, high, 0, count);
      for (let i = 0; values && i < 2 * count; i++) out[i] = values[4 * (i >> 1)];
      return op === 'Y' || kind === G.KIND_COLUMN;
    });
    return boxes.of(stage.results[0]).subarray(0, 2 * count);
  }
}
