// Writes a graph's functions for wgsl/terrain/graph/stages.wgsl. They are made of the names in `OPS` and of indices, so
// nothing that a user wrote reaches a shader, not even a number.
import * as G from './layout.ts';
import type { CompiledGraph, Stage, Step } from './steps.ts';

/** By `ROOT_`. No kernel needs `ROOT_FILL`. */
const ROOT_NAMES = ['Density', 'Block', 'Open', undefined, 'Plant', 'Tree', 'Structure'];

const nameOf = (step: Step | undefined): string => (step ? `v${step.index}` : '0');

function bodyOf({ inputs, steps }: Stage, read: (input: Step) => string): string {
  const callOf = ({ op, operands: [a, b, c], index }: Step): string => `graph${op}(${[a, b, c].map(nameOf)},${index})`;
  return [...inputs.map((step) => `let ${nameOf(step)}=${read(step)};`), ...steps.map((step) => `let ${nameOf(step)}=${callOf(step)};`)].join('');
}

/** The body of each function, by its name. */
function functionsOf({ roots, columns, lines, lattice }: CompiledGraph): Map<string, string> {
  const keeping = (stage: Stage): string =>
    bodyOf(stage, (step) => `graphLineValue(${lines.results.indexOf(step)})`) +
    `${stage.results.map((step, i) => `graphKeep(${i},${nameOf(step)});`).join('')}return 0;`;
  const read = (step: Step): string =>
    step.kind === G.KIND_COLUMN
      ? `graphColumnValue(${columns.results.indexOf(step)},side)`
      : `graphLatticeValue(${lattice.results.indexOf(step)},side)`;
  const bodies = new Map([['Columns', keeping(columns)], ['Lines', keeping(lines)], ['Lattice', keeping(lattice)]]);
  ROOT_NAMES.forEach((name, root) => {
    const stage = roots[root];
    if (name) bodies.set(name, stage ? `${bodyOf(stage, read)}return ${nameOf(stage.results[0])};` : 'return 0;');
  });
  return bodies;
}

/** The lengths of the kernels' arrays, which cannot be 0. */
export function countsOf({ columns, lines, lattice }: CompiledGraph): Record<'COLUMN' | 'LINE' | 'LATTICE', number> {
  const [COLUMN, LINE, LATTICE] = [columns, lines, lattice].map(({ results }) => Math.max(results.length, 1));
  return { COLUMN, LINE, LATTICE };
}

/** A kernel's text, with the graph's functions in place of its stand-ins. */
export function completeKernel(template: string, graph: CompiledGraph): string {
  const constants: Record<string, number> = { ...countsOf(graph), SLOPE: graph.table[G.G_HAS_SLOPE], COVER: Number(Boolean(graph.roots[G.ROOT_PLANT] ?? graph.roots[G.ROOT_TREE])) };
  let text = template.replace(/const GRAPH_([A-Z]+)_VALUES ?= ?1/g, (_, name) => `const GRAPH_${name}_VALUES=${constants[name]}`);
  for (const [name, body] of functionsOf(graph)) {
    const start = `fn graph${name}(`;
    if (text.includes(start)) text = `${text.replace(start, `fn graphNo${name}(`)}\n${start}side:i32)->i32{${body}}`;
  }
  return text;
}
