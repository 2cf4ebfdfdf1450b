// The ranges of a stage over a chunk's cells of 4 × 4 × 4 voxels. Within a cell, what comes from the lattice lies between
// its corners, so these are far closer than any bound from a noise's slope.
import type { ChunkKey } from '../../../voxel/chunk.ts';
import type { Ranges } from '../intervals.ts';
import * as G from '../layout.ts';
import type { Stage, Step } from '../steps.ts';
import { middleOf } from './evaluation/arithmetic.ts';
import { Boxes, fillRanges } from './evaluation/boxes.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { CELLS, chunkPatch, SIDE, type Patch } from './evaluation/patch.ts';

export const LAYER_CELLS = CELLS * CELLS;
/** Layers of cells from a chunk's row -4. Those above it keep ground under a coarser neighbour's lower surface. */
export const SURVEYED_LAYERS = 11;
const CACHE_BYTES = 2 ** 24;

interface Footprint {
  patch: Patch;
  /** By step: the range of a column's value in each cell. */
  ranges: Ranges[];
}

function rangesOfColumns(values: Int32Array): Ranges {
  const ranges = new Float64Array(2 * LAYER_CELLS);
  for (let v = 0, at = 0; v < CELLS; v++) {
    for (let u = 0; u < CELLS; u++) {
      let low = 0x7fffffff;
      let high = -0x7fffffff;
      for (let row = Math.max(4 * v - 2, 0); row < Math.min(4 * v + 2, SIDE); row++) {
        for (let i = row * SIDE + Math.max(4 * u - 2, 0); i < row * SIDE + Math.min(4 * u + 2, SIDE); i++) {
          low = Math.min(low, values[i]);
          high = Math.max(high, values[i]);
        }
      }
      ranges[at++] = low;
      ranges[at++] = high;
    }
  }
  return ranges;
}

function rangesOfLattice(values: Int32Array, layers: number, out: Ranges): void {
  const east = layers + 1;
  const south = (CELLS + 1) * east;
  for (let cell = 0; cell < LAYER_CELLS; cell++) {
    let at = (cell + Math.floor(cell / CELLS)) * east;
    for (let plane = 0, low = 0, high = 0; plane <= layers; plane++, at++) {
      const least = Math.min(values[at], values[at + east], values[at + south], values[at + south + east]);
      const most = Math.max(values[at], values[at + east], values[at + south], values[at + south + east]);
      if (plane > 0) {
        out[2 * ((plane - 1) * LAYER_CELLS + cell)] = Math.min(low, least) << 6;
        out[2 * ((plane - 1) * LAYER_CELLS + cell) + 1] = Math.max(high, most) << 6;
      }
      low = least;
      high = most;
    }
  }
}

export class Cells {
  readonly boxes: Boxes;
  /** The longest unused first. */
  private readonly footprints = new Map<string, Footprint>();
  private footprint!: Footprint;
  private firstRow = 0;
  private layers = 0;

  constructor(private readonly evaluator: Evaluator) {
    this.boxes = new Boxes(evaluator.graph, LAYER_CELLS * SURVEYED_LAYERS);
  }

  /** Enters the evaluator too. */
  enter(key: ChunkKey, firstRow: number, layers: number): void {
    const { footprints, evaluator } = this;
    const name = `${key.level},${key.x},${key.z}`;
    this.footprint = footprints.get(name) ?? { patch: chunkPatch(key), ranges: [] };
    footprints.delete(name);
    footprints.set(name, this.footprint);
    if (footprints.size * (evaluator.graph.columns.results.length + 1) * 6 * SIDE * SIDE > CACHE_BYTES)
      footprints.delete(footprints.keys().next().value!);
    [this.firstRow, this.layers] = [firstRow, layers];
    evaluator.enter(this.footprint.patch, firstRow, layers);
  }

  forget(): void {
    this.footprints.clear();
  }

  /** One box for all layers of each column of cells, with nothing known of the lattice. */
  runLoosely(stage: Stage): void {
    this.boxes.run(stage, this.footprint.patch.level, LAYER_CELLS, (step, out) => this.supply(step, out, 1));
  }

  /** A box for each cell: x runs fastest, then z, then y. */
  run(stage: Stage): void {
    const { evaluator, layers } = this;
    this.boxes.run(stage, this.footprint.patch.level, layers * LAYER_CELLS, (step, out) => {
      if (step.kind === G.KIND_LATTICE) rangesOfLattice(evaluator.latticeOf(step), layers, out);
      return step.kind === G.KIND_LATTICE || this.supply(step, out, layers);
    });
  }

  private supply({ op, kind, index }: Step, out: Ranges, parts: number): boolean {
    const { evaluator, footprint, firstRow } = this;
    const { patch, ranges } = footprint;
    const rows = (4 * this.layers) / parts;
    const heightOf = (row: number): number => middleOf(firstRow + row, patch.level, G.GRAPH_MAX_Y);
    if (op !== 'Y' && kind !== G.KIND_COLUMN) return false;
    for (let part = 0; part < parts; part++) {
      const first = part * LAYER_CELLS;
      if (op === 'Y')
        fillRanges(out, heightOf(part * rows), heightOf((part + 1) * rows - 1), first, first + LAYER_CELLS);
      if (kind === G.KIND_COLUMN)
        out.set((ranges[index] ??= rangesOfColumns(evaluator.columnsOf(patch)[index])), 2 * first);
    }
    return true;
  }
}
