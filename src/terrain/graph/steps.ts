// The steps of a compiled graph, and which of them make each stage. The CPU runs these lists, and the GPU's text is
// written from them.
import type { TerrainTable } from '../classic/table/table.ts';
import * as G from './layout.ts';

/** Each is a function `graph<Name>` in wgsl/terrain/graph/ops.wgsl, and a case in cpu/ops.ts and intervals.ts. */
const OPS = [
  ...['Number', 'Voxel', 'ByLevel', 'X', 'Y', 'Z', 'Depth', 'Slope', 'Roll'],
  ...['Scale', 'Rescale', 'Add', 'Sub', 'Mul', 'MulShort', 'Min', 'Max', 'Abs', 'Floor', 'Mod', 'Length'],
  ...['Greater', 'Equal', 'Select', 'Spline', 'Bands', 'Noise2', 'Noise3', 'Cells', 'Hash', 'Heightmap'],
] as const;
export type Op = (typeof OPS)[number];

const COSTLY: Op[] = ['Mul', 'Mod', 'Length', 'Spline', 'Bands', 'Cells', 'Hash'];

export interface Step {
  index: number;
  op: Op;
  operands: Step[];
  kind: number;
  p: number;
  q: number;
  low: number;
  high: number;
}

/** What has to be run for some results, in order, and the steps that an earlier stage or the caller supplies. */
export interface Stage {
  results: Step[];
  steps: Step[];
  inputs: Step[];
}

export interface CompiledGraph {
  table: TerrainTable;
  steps: Step[];
  /** By `ROOT_`. */
  roots: (Stage | undefined)[];
  /** These give what the roots take. */
  columns: Stage;
  lattice: Stage;
  /** What is costly and depends on y alone. Only a sweep of a whole chunk has that worked out beforehand. */
  rows: Stage;
  /** What the lattice takes of the lines that its points lie on. */
  lines: Stage;
}

export function wordsOf({ op, operands, kind, p, q, low, high }: Step): number[] {
  const words = Array<number>(G.STEP_WORDS).fill(-1);
  words[G.STEP_OP] = OPS.indexOf(op);
  operands.forEach(({ index }, i) => (words[G.STEP_OPERANDS + i] = index));
  words[G.STEP_KIND] = kind;
  words[G.STEP_P] = p;
  words[G.STEP_Q] = q;
  words[G.STEP_LOW] = low;
  words[G.STEP_HIGH] = high;
  return words;
}

export function stageOf(results: Step[], isInput: (step: Step) => boolean = () => false): Stage {
  const reached = new Set(results);
  // A Set's loop also visits what it gains.
  for (const step of reached) if (!isInput(step)) for (const operand of step.operands) reached.add(operand);
  const all = [...reached].sort((a, b) => a.index - b.index);
  return { results, steps: all.filter((step) => !isInput(step)), inputs: all.filter(isInput) };
}

const isColumn = ({ kind }: Step): boolean => kind === G.KIND_COLUMN;
const isSupplied = (step: Step): boolean => isColumn(step) || step.kind === G.KIND_LATTICE;

export function voxelStage(results: Step[]): Stage {
  return stageOf(results, isSupplied);
}

export function sweepStage({ rows }: CompiledGraph, results: Step[]): Stage {
  return stageOf(results, (step) => isSupplied(step) || rows.results.includes(step));
}

function rowStage(results: Step[]): Stage {
  const [ofY, costly] = [new Set<Step>(), new Set<Step>()];
  for (const step of voxelStage(results).steps) {
    const { op, kind, operands } = step;
    if (
      op === 'Y' ||
      kind === G.KIND_FIXED ||
      (operands.length > 0 && operands.every((operand) => ofY.has(operand)))
    )
      ofY.add(step);
    if (ofY.has(step) && (COSTLY.includes(op) || operands.some((operand) => costly.has(operand))))
      costly.add(step);
  }
  return stageOf(
    stageOf(results, (step) => isSupplied(step) || costly.has(step)).inputs.filter((step) =>
      costly.has(step),
    ),
  );
}

export function readGraph(table: TerrainTable): CompiledGraph {
  const steps: Step[] = [];
  for (let index = 0; index < table[G.G_STEP_COUNT]; index++) {
    const words = table.subarray(G.G_STEPS + index * G.STEP_WORDS);
    steps.push({
      index,
      op: OPS[words[G.STEP_OP]],
      operands: [0, 1, 2].flatMap((i) => steps[words[G.STEP_OPERANDS + i]] ?? []),
      kind: words[G.STEP_KIND],
      p: words[G.STEP_P],
      q: words[G.STEP_Q],
      low: words[G.STEP_LOW],
      high: words[G.STEP_HIGH],
    });
  }
  const results = Array.from(table.subarray(G.G_ROOTS, G.G_DEPTH), (at): Step | undefined => steps[at]);
  const { inputs } = voxelStage(results.flatMap((step) => step ?? []));
  const [ofColumns, ofLattice] = [G.KIND_COLUMN, G.KIND_LATTICE].map((wanted) =>
    inputs.filter(({ kind }) => kind === wanted),
  );
  const lattice = stageOf(ofLattice, isColumn);
  return {
    table,
    steps,
    roots: results.map((step) => step && voxelStage([step])),
    columns: stageOf(ofColumns),
    lattice,
    rows: rowStage(results.flatMap((step) => step ?? [])),
    lines: stageOf(lattice.inputs),
  };
}
