// cpu/sweep.ts as WebAssembly, written for one graph. It takes four columns at a time and keeps their values in
// registers, which is about twenty times as fast. A test holds the two equal.
import { CHUNK, PADDED, PADDED_AREA } from '../../../constants.ts';
import type { Evaluator } from '../cpu/evaluator.ts';
import { CELLS, SIDE } from '../cpu/patch.ts';
import type { SolidRows, Sweep } from '../cpu/sweep.ts';
import * as G from '../layout.ts';
import { sweepStage, type CompiledGraph, type Stage, type Step } from '../steps.ts';
import {
  four,
  lanes,
  loadFour,
  loadSplat,
  Locals,
  number,
  one,
  repeat,
  storeFour,
  when,
  type Code,
} from './code.ts';
import { WRITERS } from './ops.ts';

/** The last vector of a row reaches two columns past it. */
const SLICE_WORDS = PADDED_AREA + 4;
const COLUMN_WORDS = SIDE * SIDE + 4;
const LINES = CELLS + 1;
/** What each of three lines in a row counts for four columns, which start with the last of a cell. */
const LINE_WEIGHTS = [lanes(1, 0, 0, 0), lanes(3, 4, 3, 2), lanes(0, 0, 1, 2)];

/** Where all lies in the module's memory, in words. */
class Layout {
  size = 0;
  readonly copies: [from: number, to: number, count: number][] = [];
  readonly inputs = new Map<Step, number>();
  readonly heights = this.take(G.MAX_ROWS);
  /** From row -4 up. */
  readonly slices = this.take(G.MAX_ROWS * SLICE_WORDS);
  readonly solid = [this.take(COLUMN_WORDS), this.take(COLUMN_WORDS)];

  take(words: number): number {
    return (this.size += words) - words;
  }

  readonly copy = (first: number, count: number): number => {
    this.copies.push([first, this.take(count), count]);
    return this.size - count;
  };
}

/** Its parameters are the level, and the highest row counted from -4. */
function writeModule(
  graph: CompiledGraph,
  stages: Stage[],
  inputs: Step[],
  layout: Layout,
): Uint8Array<ArrayBuffer> {
  const locals = new Locals(2);
  const [level, top, z, x, row, column, line, lineBytes, place] = Array.from({ length: 9 }, () =>
    locals.integer(),
  );
  const [depth, isSolid, voxel, low, high, rise, south] = Array.from({ length: 7 }, () => locals.vector());
  const workshop = { locals, table: graph.table, level: level.get, copy: layout.copy };
  const values = new Map(
    [...inputs, ...stages.flatMap(({ steps }) => steps)].map((step) => [step, locals.vector()]),
  );
  const get = (step: Step | undefined): Code => (step ? values.get(step)!.get : []);
  const rowBytes = one.left(row.get, number(2));
  const [ofColumn, ofPlane, ofRow]: Code[][] = [[], [], []];
  for (const step of inputs) {
    const isColumn = step.kind === G.KIND_COLUMN;
    const at = layout.take(
      isColumn ? COLUMN_WORDS : step.kind === G.KIND_LATTICE ? LINES * LINES * G.MAX_PLANES : G.MAX_ROWS,
    );
    layout.inputs.set(step, at);
    if (isColumn) ofColumn.push(values.get(step)!.set(loadFour(column.get, at)));
    else if (step.kind !== G.KIND_LATTICE) ofRow.push(values.get(step)!.set(loadSplat(rowBytes, at)));
    else {
      const [below, above] = [locals.vector(), locals.vector()];
      const lineValue = (n: number): Code =>
        loadSplat(one.add(line.get, one.mul(lineBytes.get, number(n))), at);
      const across = (first: number): Code =>
        LINE_WEIGHTS.map((weights, i) => four.mul(lineValue(first + i), weights)).reduce((a, b) =>
          four.add(a, b),
        );
      const plane = four.add(
        four.mul(across(0), four.sub(lanes(4), south.get)),
        four.mul(across(LINES), south.get),
      );
      ofPlane.push(above.set(below.get), below.set(plane));
      ofRow.push(
        values
          .get(step)!
          .set(four.add(four.left(below.get, number(2)), four.mul(four.sub(above.get, below.get), rise.get))),
      );
    }
  }
  const [density, block, open] = stages.map(({ steps }) =>
    steps.map((step) => {
      const [a, b, c] = [0, 1, 2].map((i) => get(step.operands[i]));
      const own =
        step.op === 'Y' ? loadSplat(rowBytes, layout.heights) : step.op === 'Depth' ? depth.get : null;
      return values.get(step)!.set(own ?? WRITERS[step.op]!(a, b, c, step, workshop));
    }),
  );
  const [densityValue, blockValue, openValue] = stages.map(({ results }) => get(results[0]));
  const deep = lanes(graph.table[G.G_DEPTH]);
  const lowerPlane = [line.set(one.sub(line.get, number(4))), ofPlane];
  const paintRow = [
    rise.set(four.splat(one.and(row.get, number(3)))),
    ofRow,
    density,
    isSolid.set(four.greater(densityValue, lanes(0))),
    when(four.any(isSolid.get), [block, voxel.set(blockValue)]),
    when(one.less(four.all(isSolid.get), number(1)), [
      open,
      voxel.set(four.select(voxel.get, openValue, isSolid.get)),
    ]),
    storeFour(one.add(place.get, one.mul(row.get, number(4 * SLICE_WORDS))), layout.slices, voxel.get),
    depth.set(
      four.and(four.min(four.add(depth.get, four.splat(one.left(number(1), level.get))), deep), isSolid.get),
    ),
    high.set(four.or(four.left(high.get, number(1)), four.rightUnsigned(low.get, number(31)))),
    low.set(four.sub(four.left(low.get, number(1)), isSolid.get)),
  ];
  const lineIndex = one.add(
    one.right(x.get, number(2)),
    one.mul(one.right(one.add(z.get, number(3)), number(2)), number(LINES)),
  );
  const paintColumns = [
    column.set(one.left(one.add(one.mul(z.get, number(SIDE)), one.add(x.get, number(SIDE + 1))), number(2))),
    place.set(one.left(one.add(one.mul(z.get, number(PADDED)), x.get), number(2))),
    line.set(one.mul(one.add(lineIndex, number(1)), lineBytes.get)),
    [ofColumn, lowerPlane, depth.set(deep), low.set(lanes(1)), high.set(lanes(0)), row.set(top.get)],
    repeat(
      [
        lowerPlane,
        repeat(
          [paintRow, row.set(one.sub(row.get, number(1)))],
          one.less(one.and(row.get, number(3)), number(3)),
        ),
      ],
      one.atLeast(row.get, number(0)),
    ),
    [low, high].map((mask, i) => storeFour(column.get, layout.solid[i], mask.get)),
  ];
  const body = [
    lineBytes.set(one.add(one.and(top.get, number(~3)), number(8))),
    repeat(
      [
        south.set(four.splat(one.and(one.add(z.get, number(3)), number(3)))),
        x.set(number(0)),
        repeat([paintColumns, x.set(one.add(x.get, number(4)))], one.less(x.get, number(PADDED))),
        z.set(one.add(z.get, number(1))),
      ],
      one.less(z.get, number(PADDED)),
    ),
  ];
  return locals.moduleOf(body, layout.size);
}

/** Undefined where a content security policy forbids WebAssembly, and for a graph that has cells or noise in each voxel. */
export function simdSweep(evaluator: Evaluator): Sweep | undefined {
  const { graph } = evaluator;
  const results = [G.ROOT_DENSITY, G.ROOT_BLOCK, G.ROOT_OPEN].map((root) => graph.roots[root]!.results[0]);
  const { inputs, steps } = sweepStage(graph, results);
  if (steps.some(({ op }) => !WRITERS[op] && op !== 'Y' && op !== 'Depth')) return undefined;
  const layout = new Layout();
  const bytes = writeModule(
    graph,
    results.map((result) => sweepStage(graph, [result])),
    inputs,
    layout,
  );
  let module: { run(level: number, top: number): void; memory: WebAssembly.Memory };
  try {
    module = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as typeof module;
  } catch {
    return undefined;
  }
  const words = new Int32Array(module.memory.buffer);
  for (const [from, to, count] of layout.copies) words.set(graph.table.subarray(from, from + count), to);
  const solid = layout.solid.map((at) => words.subarray(at, at + COLUMN_WORDS)) as unknown as SolidRows;
  return (base, top, out) => {
    const { patch } = evaluator;
    const rows = evaluator.rowsOf(base - 4, words.subarray(layout.heights, layout.heights + G.MAX_ROWS));
    for (const [step, at] of layout.inputs) {
      if (step.kind === G.KIND_LATTICE)
        words.set(evaluator.latticeOf(step).subarray(0, LINES * LINES * ((top >> 2) + 3)), at);
      else words.set((step.kind === G.KIND_COLUMN ? evaluator.columnsOf(patch) : rows)[step.index], at);
    }
    module.run(patch.level, top + 4);
    for (let row = -1; row <= CHUNK; row++) {
      const at = layout.slices + (row + 4) * SLICE_WORDS;
      out.set(words.subarray(at, at + PADDED_AREA), (row + 1) * PADDED_AREA);
    }
    return solid;
  };
}
