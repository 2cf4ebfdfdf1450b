// cpu/sweep.ts as WebAssembly, written for one graph. It takes four columns at a time and keeps their values in
// registers. A test holds the two equal.
import { CHUNK, PADDED, PADDED_AREA } from '../../../constants.ts';
import type { Evaluator } from '../cpu/evaluation/evaluator.ts';
import { CELLS, SIDE } from '../cpu/evaluation/patch.ts';
import type { SolidRows, Sweep } from '../cpu/sweep.ts';
import * as G from '../layout.ts';
import { sweepStage, type Stage, type Step } from '../steps.ts';
import { four, lanes, loadFour, loadSplat, number, one, repeat, storeFour, when, type Code } from './code.ts';
import { ModuleWriter } from './module.ts';
import { canWrite } from './ops.ts';

/** The last vector of a row reaches two columns past it. */
const SLICE_WORDS = PADDED_AREA + 4;
const COLUMN_WORDS = SIDE * SIDE + 4;
const LINES = CELLS + 1;
/** What each of three lines in a row counts for four columns, which start with the last of a cell. */
const LINE_WEIGHTS = [lanes(1, 0, 0, 0), lanes(3, 4, 3, 2), lanes(0, 0, 1, 2)];

/** Where in the module's memory all lies, in words. Rows count from -4. */
interface Layout {
  inputs: Map<Step, number>;
  heights: number;
  slices: number;
  solid: number[];
}

/** The function takes the highest row. */
function writeSweep(writer: ModuleWriter, stages: Stage[], layout: Layout): Code {
  const { locals, level, size: top, table } = writer;
  const [z, x, row, column, line, lineBytes, place] = Array.from({ length: 7 }, () => locals.integer());
  const [depth, isSolid, voxel, low, high, rise, south] = Array.from({ length: 7 }, () => locals.vector());
  const rowBytes = one.left(row.get, number(2));
  const [ofColumn, ofPlane, ofRow]: Code[][] = [[], [], []];
  for (const [step, at] of layout.inputs) {
    if (step.kind === G.KIND_COLUMN) ofColumn.push(writer.local(step).set(loadFour(column.get, at)));
    else if (step.kind !== G.KIND_LATTICE) ofRow.push(writer.local(step).set(loadSplat(rowBytes, at)));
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
        writer
          .local(step)
          .set(four.add(four.left(below.get, number(2)), four.mul(four.sub(above.get, below.get), rise.get))),
      );
    }
  }
  const supply = ({ op }: Step): Code =>
    op === 'Y' ? loadSplat(rowBytes, layout.heights) : op === 'Depth' ? depth.get : lanes(0);
  const [density, block, open] = stages.map(({ steps }) => writer.write(steps, supply));
  const [densityValue, blockValue, openValue] = stages.map(({ results }) => writer.local(results[0]).get);
  const deep = lanes(table[G.G_DEPTH]);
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
      four.and(four.min(four.add(depth.get, four.splat(one.left(number(1), level))), deep), isSolid.get),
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
    [ofColumn, lowerPlane, depth.set(deep), low.set(lanes(1)), high.set(lanes(0)), row.set(top)],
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
  return [
    lineBytes.set(one.add(one.and(top, number(~3)), number(8))),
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
}

function wordsFor({ kind }: Step): number {
  return kind === G.KIND_COLUMN
    ? COLUMN_WORDS
    : kind === G.KIND_LATTICE
      ? LINES * LINES * G.MAX_PLANES
      : G.MAX_ROWS;
}

export function simdSweep(evaluator: Evaluator): Sweep | undefined {
  const { graph } = evaluator;
  const results = [G.ROOT_DENSITY, G.ROOT_BLOCK, G.ROOT_OPEN].map((root) => graph.roots[root]!.results[0]);
  const { inputs, steps } = sweepStage(graph, results);
  if (!steps.every(canWrite)) return undefined;
  const writer = new ModuleWriter(graph.table);
  const layout = {
    inputs: new Map(inputs.map((step) => [step, writer.take(wordsFor(step))])),
    heights: writer.take(G.MAX_ROWS),
    slices: writer.take(G.MAX_ROWS * SLICE_WORDS),
    solid: [writer.take(COLUMN_WORDS), writer.take(COLUMN_WORDS)],
  };
  const instance = writer.instantiate(
    writeSweep(
      writer,
      results.map((result) => sweepStage(graph, [result])),
      layout,
    ),
  );
  if (!instance) return undefined;
  const { words, run } = instance;
  const solid = layout.solid.map((at) => words.subarray(at, at + COLUMN_WORDS)) as unknown as SolidRows;
  return (base, top, out) => {
    const { patch } = evaluator;
    const rows = evaluator.rowsOf(base - 4, words.subarray(layout.heights, layout.heights + G.MAX_ROWS));
    for (const [step, at] of layout.inputs) {
      if (step.kind === G.KIND_LATTICE)
        words.set(evaluator.latticeOf(step).subarray(0, LINES * LINES * ((top >> 2) + 3)), at);
      else words.set((step.kind === G.KIND_COLUMN ? evaluator.columnsOf(patch) : rows)[step.index], at);
    }
    run(patch.level, top + 4);
    for (let row = -1; row <= CHUNK; row++) {
      const at = layout.slices + (row + 4) * SLICE_WORDS;
      out.set(words.subarray(at, at + PADDED_AREA), (row + 1) * PADDED_AREA);
    }
    return solid;
  };
}
