// Runs stages over lists of voxels. The GPU's twin is wgsl/terrain/graph/column.wgsl.
import * as G from '../../layout.ts';
import type { CompiledGraph, Stage, Step } from '../../steps.ts';
import { simdBatch } from '../../wasm/batch.ts';
import { middleOf, slopeFrom } from './arithmetic.ts';
import { BATCH, plainBatch, type Batch } from './batch.ts';
import { MAX_LINES, type Patch } from './patch.ts';

/** A stage is written as WebAssembly once it has run for so many points. */
const HOT_POINTS = 8192;

/** Voxels of a patch. `depths`, `slopes` and `rolls` matter only to the stages that take them. */
export class Points {
  count = 0;
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  readonly depths: Int32Array;
  readonly slopes: Int32Array;
  readonly rolls: Int32Array;
  readonly values: Int32Array;

  constructor(capacity: number) {
    const lists = Array.from({ length: 6 }, () => new Int32Array(capacity));
    [this.columns, this.rows, this.depths, this.slopes, this.rolls, this.values] = lists;
  }

  add(column: number, row: number): void {
    this.columns[this.count] = column;
    this.rows[this.count++] = row;
  }
}

type Supply = (step: Step, out: Int32Array, first: number, count: number) => void;

const around = new Points(4 * BATCH);

const latticePoints: Int32Array[][] = [];

/** The line and the plane of each point of a lattice with so many planes. */
function pointsOfLattice(planes: number): Int32Array[] {
  const points = new Int32Array(latticePoints[planes] ? 0 : MAX_LINES * planes);
  return (latticePoints[planes] ??= [
    points.map((_, i) => Math.floor(i / planes)),
    points.map((_, i) => i % planes),
  ]);
}

export class Evaluator {
  patch!: Patch;
  private firstRow = 0;
  private planes = 0;
  private hasLattice = false;
  /** By step: the points of each line in turn, from the bottom up, less their lowest six bits. */
  private readonly lattice: Int32Array[] = [];
  private readonly batches = new Map<Stage, { batch: Batch; points: number }>();

  constructor(readonly graph: CompiledGraph) {}

  /** All that is asked from now on lies within so many layers of four rows. `firstRow` is a multiple of four. */
  enter(patch: Patch, firstRow: number, layers: number): void {
    this.patch = patch;
    this.firstRow = firstRow;
    this.planes = layers + 1;
    this.hasLattice = false;
  }

  columnsOf(patch: Patch): Int32Array[] {
    return (patch.columns ??= this.runFlat(this.graph.columns, patch, patch.xs, patch.zs));
  }

  /** By step, for the rows from `first` up. It fills `heights` with their middles. */
  rowsOf(first: number, heights: Int32Array): Int32Array[] {
    const { level } = this.patch;
    for (let i = 0; i < heights.length; i++) heights[i] = middleOf(first + i, level, G.GRAPH_MAX_Y);
    return this.runKeeping(this.graph.rows, level, heights.length, (_step, out) => out.set(heights));
  }

  latticeOf({ index }: Step): Int32Array {
    if (!this.hasLattice) this.runLattice();
    return this.lattice[index];
  }

  evaluate(stage: Stage, points: Points): void {
    const { level } = this.patch;
    const { columns, rows } = points;
    if (points.count === 0) return;
    const flat = this.columnsOf(this.patch);
    this.run(stage, level, points.count, [points.values], (step, out, first, count) => {
      if (step.kind === G.KIND_COLUMN) gather(flat[step.index], columns, first, count, out);
      else if (step.kind === G.KIND_LATTICE)
        this.interpolate(this.latticeOf(step), points, first, count, out);
      else if (step.op === 'Y') middlesOf(rows, 0, first, count, level, G.GRAPH_MAX_Y, out);
      else {
        const given =
          step.op === 'Depth' ? points.depths : step.op === 'Slope' ? points.slopes : points.rolls;
        out.set(given.subarray(first, first + count));
      }
    });
  }

  /** Fills the `slopes` of voxels that are solid and have none that is above them. */
  findSlopes(surfaces: Points): void {
    const { columns, rows, slopes, count } = surfaces;
    const { values } = around;
    for (let first = 0; first < count && this.graph.table[G.G_HAS_SLOPE]; first += BATCH) {
      const end = Math.min(first + BATCH, count);
      around.count = 0;
      for (let i = first; i < end; i++) {
        around.add(columns[i], rows[i] + 1);
        around.add(columns[i], rows[i]);
        around.add(columns[i] + 1, rows[i]);
        around.add(columns[i] + this.patch.south, rows[i]);
      }
      this.evaluate(this.graph.roots[G.ROOT_DENSITY]!, around);
      for (let i = first, at = 0; i < end; i++, at += 4)
        slopes[i] = slopeFrom(values[at + 1], values[at + 2], values[at + 3], values[at]);
    }
  }

  private batchOf(stage: Stage, points: number): Batch {
    const { table } = this.graph;
    if (!this.batches.has(stage)) this.batches.set(stage, { batch: plainBatch(table, stage), points: 0 });
    const known = this.batches.get(stage)!;
    if (known.points < HOT_POINTS && (known.points += points) >= HOT_POINTS)
      known.batch = simdBatch(table, stage) ?? known.batch;
    return known.batch;
  }

  private run(stage: Stage, level: number, total: number, outs: Int32Array[], supply: Supply): void {
    if (outs.length === 0) return;
    const { given, run, results } = this.batchOf(stage, total);
    for (let first = 0; first < total; first += BATCH) {
      const count = Math.min(total - first, BATCH);
      for (const [step, values] of given) supply(step, values, first, count);
      run(level, count);
      results.forEach((values, i) => outs[i].set(values.subarray(0, count), first));
    }
  }

  private runKeeping(stage: Stage, level: number, total: number, supply: Supply): Int32Array[] {
    const all = new Int32Array(stage.results.length * total);
    const byStep: Int32Array[] = [];
    const outs = stage.results.map(
      ({ index }, i) => (byStep[index] = all.subarray(i * total, (i + 1) * total)),
    );
    this.run(stage, level, total, outs, supply);
    return byStep;
  }

  private runFlat(stage: Stage, { level, west, north }: Patch, xs: Int32Array, zs: Int32Array): Int32Array[] {
    return this.runKeeping(stage, level, xs.length, ({ op }, out, first, count) =>
      middlesOf(op === 'X' ? xs : zs, op === 'X' ? west : north, first, count, level, G.GRAPH_MAX_X, out),
    );
  }

  private runLattice(): void {
    const { graph, patch, planes, firstRow, lattice } = this;
    const { level, lineXs, lineZs } = patch;
    const lines = (patch.lines ??= this.runFlat(graph.lines, patch, lineXs, lineZs));
    const total = lineXs.length * planes;
    const heights = new Int32Array(planes).map((_, plane) =>
      middleOf(firstRow + 4 * plane, level, G.GRAPH_MAX_Y),
    );
    const [lineOf, planeOf] = pointsOfLattice(planes);
    const outs = graph.lattice.results.map(({ index }) =>
      lattice[index]?.length >= total ? lattice[index] : (lattice[index] = new Int32Array(total)),
    );
    this.run(graph.lattice, level, total, outs, ({ op, index }, out, first, count) => {
      if (op === 'Y') gather(heights, planeOf, first, count, out);
      else gather(lines[index], lineOf, first, count, out);
    });
    for (const out of outs) for (let i = 0; i < total; i++) out[i] >>= 6;
    this.hasLattice = true;
  }

  private interpolate(
    values: Int32Array,
    { columns, rows }: Points,
    first: number,
    count: number,
    out: Int32Array,
  ): void {
    const { imul } = Math;
    const { planes, firstRow } = this;
    const { lineOf, eastward, southward, lineSouth } = this.patch;
    const south = lineSouth * planes;
    for (let i = 0; i < count;) {
      const column = columns[first + i];
      const base = rows[first + i] & ~3;
      const at = lineOf[column] * planes + ((base - firstRow) >> 2);
      const both = imul(eastward[column], southward[column]);
      const east = (eastward[column] << 2) - both;
      const down = (southward[column] << 2) - both;
      const own = 16 - east - down - both;
      const below =
        (imul(values[at], own) +
          imul(values[at + planes], east) +
          imul(values[at + south], down) +
          imul(values[at + south + planes], both)) |
        0;
      const above =
        (imul(values[at + 1], own) +
          imul(values[at + planes + 1], east) +
          imul(values[at + south + 1], down) +
          imul(values[at + south + planes + 1], both)) |
        0;
      do out[i] = (below << 2) + imul(above - below, rows[first + i] & 3);
      while (++i < count && columns[first + i] === column && (rows[first + i] & ~3) === base);
    }
  }
}

function gather(values: Int32Array, places: Int32Array, first: number, count: number, out: Int32Array): void {
  for (let i = 0; i < count; i++) out[i] = values[places[first + i]];
}

function middlesOf(
  voxels: Int32Array,
  origin: number,
  first: number,
  count: number,
  level: number,
  limit: number,
  out: Int32Array,
): void {
  for (let i = 0; i < count; i++) out[i] = middleOf(origin + voxels[first + i], level, limit);
}
