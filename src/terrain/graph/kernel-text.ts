// Writes a graph's functions for wgsl/terrain/graph/stages.wgsl. They are made of the names in `OPS` and of indices, so
// nothing that a user wrote reaches a shader, not even a number.
import { T_ORE_COUNT } from '../classic/table/layout.ts';
import * as G from './layout.ts';
import { sweepStage, voxelStage, type CompiledGraph, type Stage, type Step } from './steps.ts';

/** By `ROOT_`. No kernel needs `ROOT_FILL`. */
const ROOT_NAMES = ['Density', 'Block', 'Open', undefined, 'Plant', 'Tree', 'Structure'];
/** These read the numbers of their step. */
const NUMBERED = /^(Number|Voxel|ByLevel|Scale|Rescale|Floor|Mod|Spline|Bands|Noise.|Cells|Hash)$/;

const nameOf = (step: Step | undefined): string => (step ? `v${step.index}` : '0');

function bodyOf(
  { inputs, steps }: Stage,
  read: (input: Step) => string,
  numbersOf: (step: Step) => string,
): string {
  const callOf = (step: Step): string =>
    `graph${step.op}(${[0, 1, 2].map((i) => nameOf(step.operands[i]))},${NUMBERED.test(step.op) ? numbersOf(step) : 'vec2i()'})`;
  return [
    ...inputs.map((step) => `let ${nameOf(step)}=${read(step)};`),
    ...steps.map((step) => `let ${nameOf(step)}=${callOf(step)};`),
  ].join('');
}

const loading = ({ index }: Step): string => `graphNumbersOf(${index})`;

/** The body of each function by its name, and the variables that they share. One that `sweeps` has the rows' values. */
function functionsOf(
  graph: CompiledGraph,
  sweeps: boolean,
): { bodies: Map<string, string>; variables: string } {
  const { roots, columns, rows, lines, lattice } = graph;
  const keeping = (stage: Stage): string =>
    bodyOf(stage, (step) => `graphLineValue(${lines.results.indexOf(step)})`, loading) +
    `${stage.results.map((step, i) => `graphKeep(${i},${nameOf(step)});`).join('')}return 0;`;
  const read = (step: Step): string => {
    if (step.kind === G.KIND_COLUMN) return `graphColumnValue(${columns.results.indexOf(step)},side)`;
    if (step.kind === G.KIND_LATTICE) return `graphLatticeValue(${lattice.results.indexOf(step)},side)`;
    return `graphRowValue(${rows.results.indexOf(step)})`;
  };
  // What is run for every voxel has its numbers loaded beforehand.
  const loaded = new Set<Step>();
  const held = (step: Step): string => loaded.add(step) && `graphHeld${step.index}`;
  const bodies = new Map(
    Object.entries({ Columns: columns, Rows: rows, Lines: lines, Lattice: lattice }).map(([name, stage]) => [
      name,
      keeping(stage),
    ]),
  );
  ROOT_NAMES.forEach((name, root) => {
    const results = roots[root]?.results;
    const stage = results && (sweeps ? sweepStage(graph, results) : voxelStage(results));
    const numbersOf = sweeps && root <= G.ROOT_OPEN ? held : loading;
    if (name)
      bodies.set(
        name,
        stage ? `${bodyOf(stage, read, numbersOf)}return ${nameOf(results[0])};` : 'return 0;',
      );
  });
  for (const [name, { results }] of Object.entries({ Column: columns, Plane: lattice, Row: rows }))
    bodies.set(`Load${name}s`, `${results.map((_, i) => `graphLoad${name}(${i},side);`).join('')}return 0;`);
  bodies.set('Numbers', `${[...loaded].map((step) => `${held(step)}=${loading(step)};`).join('')}return 0;`);
  return { bodies, variables: [...loaded].map((step) => `var<private> ${held(step)}:vec2i;`).join('') };
}

/** The constants of wgsl/terrain/graph/point.wgsl. */
export function constantsOf({
  table,
  roots,
  columns,
  rows,
  lines,
  lattice,
}: CompiledGraph): Record<string, number> {
  const lengthOf = ({ results }: Stage): number => Math.max(results.length, 1);
  return {
    COLUMN_VALUES: lengthOf(columns),
    ROW_VALUES: lengthOf(rows),
    LINE_VALUES: lengthOf(lines),
    LATTICE_VALUES: lengthOf(lattice),
    HAS_SLOPE: table[G.G_HAS_SLOPE],
    HAS_COVER: Number(roots.slice(G.ROOT_PLANT).some(Boolean)),
    HAS_ORES: Number(table[T_ORE_COUNT] > 0),
  };
}

/** A kernel's text, with the graph's functions in place of its stand-ins. */
export function completeKernel(template: string, graph: CompiledGraph): string {
  const constants = constantsOf(graph);
  const sweeps = template.includes('fn graphNumbers(');
  const { bodies, variables } = functionsOf(graph, sweeps);
  let text = template.replace(
    /const GRAPH_(HAS_[A-Z]+|[A-Z]+_VALUES) ?= ?1/g,
    (_, name) => `const GRAPH_${name}=${constants[name]}`,
  );
  for (const [name, body] of bodies) {
    const start = `fn graph${name}(`;
    if (text.includes(start))
      text = `${text.replace(start, `fn graphNo${name}(`)}\n${start}side:i32)->i32{${body}}`;
  }
  return text + variables;
}
