// The steps of a compiled graph, and which of them make each stage. The CPU runs these lists, and the GPU's text is
// written from them.
import type { TerrainTable } from '../classic/table.ts';
import * as G from './layout.ts';

/** Each is a function `graph<Name>` in wgsl/terrain/graph/ops.wgsl, and a case in cpu/ops.ts and intervals.ts. */
export const OPS = [
  ...['Number', 'Voxel', 'ByLevel', 'X', 'Y', 'Z', 'Depth', 'Slope', 'Roll'],
  ...['Rescale', 'Add', 'Sub', 'Mul', 'Min', 'Max', 'Abs', 'Floor', 'Mod', 'Length'],
  ...['Greater', 'Equal', 'Select', 'Spline', 'Bands', 'Noise2', 'Noise3', 'Cells', 'Hash', 'Heightmap'],
] as const;
export type Op = (typeof OPS)[number];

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
  /** What the lattice takes of the lines that its points lie on. */
  lines: Stage;
}

export function wordsOf({ op, operands, kind, p, q, low, high }: Step): number[] {
  return [OPS.indexOf(op), ...[0, 1, 2].map((i) => operands[i]?.index ?? -1), kind, p, q, low, high];
}

/** Steps of the kinds in `supplied` are its inputs. */
export function stageOf(results: Step[], supplied: readonly number[] = []): Stage {
  const reached = new Set(results);
  const isInput = ({ kind }: Step): boolean => supplied.includes(kind);
  // A Set's loop also visits what it gains.
  for (const step of reached) if (!isInput(step)) for (const operand of step.operands) reached.add(operand);
  const all = [...reached].sort((a, b) => a.index - b.index);
  return { results, steps: all.filter((step) => !isInput(step)), inputs: all.filter(isInput) };
}

export function voxelStage(results: Step[]): Stage {
  return stageOf(results, [G.KIND_COLUMN, G.KIND_LATTICE]);
}

export function readGraph(table: TerrainTable): CompiledGraph {
  const steps: Step[] = [];
  for (let index = 0; index < table[G.G_STEP_COUNT]; index++) {
    const [op, a, b, c, kind, p, q, low, high] = table.subarray(G.G_STEPS + index * G.STEP_WORDS);
    steps.push({ index, op: OPS[op], operands: [a, b, c].flatMap((at) => steps[at] ?? []), kind, p, q, low, high });
  }
  const results = Array.from(table.subarray(G.G_ROOTS, G.G_DEPTH), (at): Step | undefined => steps[at]);
  const { inputs } = voxelStage(results.flatMap((step) => step ?? []));
  const [ofColumns, ofLattice] = [G.KIND_COLUMN, G.KIND_LATTICE].map((wanted) => inputs.filter(({ kind }) => kind === wanted));
  const lattice = stageOf(ofLattice, [G.KIND_COLUMN]);
  return {
    table,
    steps,
    roots: results.map((step) => step && voxelStage([step])),
    columns: stageOf(ofColumns),
    lattice,
    lines: stageOf(lattice.inputs),
  };
}
