// Turns a checked config with a `terrain` into the terrain table.
import type { BlockRegistry } from '../../../blocks/registry.ts';
import { VoxelithError } from '../../../common/check.ts';
import { OPAQUE } from '../../../constants.ts';
import { compileTerrain } from '../../classic/table/compile.ts';
import type { TerrainConfig } from '../../classic/config/config.ts';
import * as L from '../../classic/table/layout.ts';
import type { TerrainTable } from '../../classic/table/table.ts';
import { TableWriter } from '../../classic/table/writer.ts';
import type { ResolvedTerrain } from '../config.ts';
import { middleOf } from '../cpu/evaluation/arithmetic.ts';
import { Boxes } from '../cpu/evaluation/boxes.ts';
import * as G from '../layout.ts';
import { readGraph, stageOf, wordsOf, type CompiledGraph, type Step } from '../steps.ts';
import { Emitter } from './emitter.ts';
import { rootsOf } from './roots.ts';

/** These bound the GPU's buffers, and the time of a dispatch. */
const [MAX_COLUMN_VALUES, MAX_LATTICE_VALUES, MAX_OCTAVES] = [96, 16, 256];

/** How finely each half of the world's height is searched for plain rows. */
const PLAIN_SLABS = 128;

/** How finely the rolls are searched for those that never win. */
const ROLL_SLABS = 128;

const isNoise = ({ op }: Step): boolean => op === 'Noise2' || op === 'Noise3';

/** Where `depth` is only compared with numbers, it need not count past the greatest. */
function depthNeeded(steps: Step[]): number {
  let most = 0;
  for (const { op, operands } of steps) {
    if (!operands.some((operand) => operand.op === 'Depth')) continue;
    const number = op === 'Greater' && operands.find((operand) => operand.op === 'Number');
    most = Math.max(most, number ? number.p + Number(number === operands[1]) : G.MAX_DEPTH);
  }
  return Math.min(most, G.MAX_DEPTH);
}

function isOpaque(table: TerrainTable, { op, operands, p, q }: Step, seen = new Set<Step>()): boolean {
  if (op === 'Select')
    return operands.slice(1).every((step) => seen.has(step) || isOpaque(table, step, seen.add(step)));
  return (op === 'Bands' ? [...table.subarray(p, p + q)] : [p]).every((voxel) => voxel & OPAQUE);
}

/** Finds what each level leaves out, by a `select` that it decides. A noise gets no octaves there. */
function dropUnusedSteps(graph: CompiledGraph): void {
  const { table, steps, roots } = graph;
  const boxes = new Boxes(graph, 1);
  const usedBy = (results: Step[]): Set<Step> => {
    const used = new Set(results);
    for (const { op, operands } of used) {
      const [low, high] = op === 'Select' ? boxes.of(operands[0]) : [0, 1];
      for (const operand of low === high ? [operands[0], operands[2 - low]] : operands) used.add(operand);
    }
    return used;
  };
  let finer: Step[] = [];
  for (let level = 0; level < G.GRAPH_LEVELS; level++) {
    boxes.run({ steps }, level, 1, () => false);
    const [used, density] = [
      roots.flatMap((root) => root?.results ?? []),
      roots[G.ROOT_DENSITY]!.results,
    ].map(usedBy);
    for (const step of steps)
      if (isNoise(step) && !used.has(step)) table[step.p + G.NOISE_OCTAVE_COUNTS + level] = 0;
    if (finer.some((step) => !density.has(step))) table[G.G_SIMPLER_LEVELS] |= 1 << level;
    finer = [...density];
  }
}

/** Both lie on planes of the lattice, and may be far beyond the world. */
function findPlainRows(graph: CompiledGraph): void {
  const { table, roots } = graph;
  const stage = stageOf([G.ROOT_DENSITY, G.ROOT_OPEN].map((root) => roots[root]!.results[0]));
  const boxes = new Boxes(graph, 2 * PLAIN_SLABS + 2);
  const [density, open] = stage.results.map((step) => boxes.of(step));
  for (let level = 0; level < G.GRAPH_LEVELS; level++) {
    const rows = Math.max((G.GRAPH_MAX_Y / PLAIN_SLABS) >> level, 4);
    const slabs = (G.GRAPH_MAX_Y >> level) / rows + 1;
    const rowOf = (slab: number): number => (slab - slabs) * rows;
    boxes.run(stage, level, 2 * slabs, ({ op }, out) => {
      for (let i = 0; op === 'Y' && i < 4 * slabs; i++)
        out[i] = middleOf(rowOf(i >> 1) + (i & 1) * (rows - 1), level, G.GRAPH_MAX_Y);
      return op === 'Y';
    });
    let [rock, sky] = [0, 2 * slabs];
    while (density[2 * rock] > 0) rock++;
    while (sky > 0 && density[2 * sky - 1] <= 0 && open[2 * sky - 1] === 0) sky--;
    table[G.G_ROCK_ROWS + level] = rock === 0 ? L.NOWHERE : rowOf(rock);
    table[G.G_SKY_ROWS + level] = sky === 2 * slabs ? -L.NOWHERE : rowOf(sky);
  }
}

/** Looking for a cell's ground is the costly part of a scatter, and most cells of a rare one can do without. */
function findWinningRolls(graph: CompiledGraph): void {
  const { table, roots } = graph;
  const boxes = new Boxes(graph, ROLL_SLABS);
  const rolls = (1 << G.ROLL_SCALE) / ROLL_SLABS;
  for (const scatter of [G.SCATTER_TREES, G.SCATTER_STRUCTURES]) {
    const at = G.G_SCATTERS + scatter * G.SCATTER_WORDS;
    let slabs = 0;
    for (let level = 0; level < table[at + G.SCATTER_LEVELS]; level++) {
      const stage = stageOf(roots[G.ROOT_TREE + scatter]!.results);
      boxes.run(stage, level, ROLL_SLABS, ({ op }, out) => {
        for (let i = 0; op === 'Roll' && i < 2 * ROLL_SLABS; i++) out[i] = ((i + 1) >> 1) * rolls - (i & 1);
        return op === 'Roll';
      });
      boxes
        .of(stage.results[0])
        .forEach((record, i) => record !== 0 && (slabs = Math.max(slabs, (i >> 1) + 1)));
    }
    table[at + G.SCATTER_ROLLS] = slabs * rolls;
  }
}

function checkCosts(
  { table, steps, columns, lines, lattice }: CompiledGraph,
  sourceOf: (step: Step) => string,
): void {
  const refuse = (step: Step | undefined, limit: string): void => {
    if (step) throw new VoxelithError(`${sourceOf(step)} makes the graph too large: it can have ${limit}.`);
  };
  for (const { results } of [columns, lines])
    refuse(results[MAX_COLUMN_VALUES], `${MAX_COLUMN_VALUES} values of x and z that meet others of y`);
  refuse(lattice.results[MAX_LATTICE_VALUES], `${MAX_LATTICE_VALUES} noises that depend on y`);
  let octaves = 0;
  const costOf = (step: Step): number =>
    isNoise(step)
      ? table[step.p + G.NOISE_OCTAVE_COUNTS]
      : step.op === 'Cells' || step.op === 'Heightmap'
        ? 4
        : 0;
  refuse(
    steps.find((step) => (octaves += costOf(step)) > MAX_OCTAVES),
    `${MAX_OCTAVES} octaves in all`,
  );
}

export function compileGraph(
  config: TerrainConfig & { terrain: ResolvedTerrain; seed: number | string },
  registry: BlockRegistry,
): TerrainTable {
  const writer = new TableWriter(registry);
  writer.link(L.T_GRAPH, new Int32Array(G.GRAPH_WORDS - L.TERRAIN_WORDS));
  compileTerrain(config, config.seed, writer, []);
  const roots = rootsOf(config, writer, registry);
  const emitter = new Emitter(
    writer,
    roots.flatMap((root) => root ?? []),
  );
  const results = roots.map((root) => root && emitter.emit(root));
  const { steps } = emitter;

  const table = writer.finish();
  table[L.T_HAS_GROUND] = 0;
  table[G.G_STEP_COUNT] = steps.length;
  table.set(steps.flatMap(wordsOf), G.G_STEPS);
  table.set(
    results.map((step) => step?.index ?? -1),
    G.G_ROOTS,
  );
  const hasSlope = steps.some(({ op }) => op === 'Slope');
  const ofBlocks = stageOf([results[G.ROOT_BLOCK]!]).steps;
  table[G.G_DEPTH] = Math.max(
    depthNeeded(ofBlocks),
    hasSlope ? G.SLOPE_DEPTH : config.ores.length > 0 ? G.ORE_DEPTH : 1,
  );
  table[G.G_HAS_SLOPE] = Number(hasSlope);
  const hasClearOre = config.ores.some((_, i) => !(table[L.T_ORES + i * L.ORE_WORDS + L.ORE_VOXEL] & OPAQUE));
  table[G.G_IS_OPAQUE] = Number(isOpaque(table, results[G.ROOT_BLOCK]!) && !hasClearOre);

  const graph = readGraph(table);
  checkCosts(graph, ({ index }) => steps[index].source);
  dropUnusedSteps(graph);
  findPlainRows(graph);
  findWinningRolls(graph);
  for (const name of writer.blockNames) registry.pin(name);
  return table;
}
