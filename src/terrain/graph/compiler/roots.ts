// From a config's `terrain` to the expression of each result, with the sea, the shade and the rules worked in.
import type { BlockRegistry } from '../../../blocks/registry.ts';
import { VoxelithError } from '../../../common/check.ts';
import { LAYER_SHIFT } from '../../../constants.ts';
import { writeSpecies } from '../../classic/table/compile-life.ts';
import type { TerrainConfig } from '../../classic/config/config.ts';
import { seaTop } from '../../classic/land/height.ts';
import * as L from '../../classic/table/layout.ts';
import type { TableWriter } from '../../classic/table/writer.ts';
import type { Graph, ResolvedTerrain, Rule } from '../config.ts';
import * as G from '../layout.ts';
import { Expressions, type Expression } from './expression.ts';
import { lower, type Surroundings } from './lower.ts';
import { writeModel } from './models.ts';

const STRUCTURE_CELL_SHIFT = 5;

/** `depth` and `slope` follow from the density, and only the ground has them. */
function lowerOpen(surroundings: Surroundings, key: string, graph: Graph, wantsBlock = false): Expression {
  const result = lower(surroundings, `world.terrain.${key}`, graph, wantsBlock);
  if (!result.needsGround) return result;
  let user = result;
  while (user.operands.some(({ operands, needsGround }) => needsGround && operands.length > 0))
    user = user.operands.find(({ operands, needsGround }) => needsGround && operands.length > 0)!;
  throw new VoxelithError(`${user.source} takes depth or slope, which world.terrain.${key} cannot have.`);
}

/** What is not solid: without the shade of its air, and with it. */
function openRoots(
  surroundings: Surroundings,
  terrain: ResolvedTerrain,
  writer: TableWriter,
  isInWorld: Expression,
): Expression[] {
  const { e } = surroundings;
  const { table } = writer;
  const air = e.number(0, 'word');
  const shade = terrain.shade === undefined ? undefined : lowerOpen(surroundings, 'shade', terrain.shade);
  const orElse = (first: Expression, second: Expression): Expression =>
    first === air ? second : e.select(e.of('Equal', first, air), second, first);
  let fill =
    terrain.fill === undefined
      ? air
      : e.select(isInWorld, lowerOpen(surroundings, 'fill', terrain.fill, true), air);
  if (table[L.T_SEA_LEVEL] !== L.NOWHERE) {
    const tops = Array.from({ length: G.GRAPH_LEVELS }, (_, level) => seaTop(table, level) << level);
    const isUnder = e.of('Greater', e.make('ByLevel', [], tops), e.make('Y'));
    const isSea = shade ? e.logic('Min', isUnder, e.not(shade)) : isUnder;
    fill = orElse(fill, e.select(isSea, e.make('Voxel', [], table[L.T_SEA], 'word'), air));
  }
  if (!shade) return [fill, fill];
  const darker = (lighter: Expression, step: number): Expression =>
    e.select(e.of('Greater', shade, step / 4), e.number(step << LAYER_SHIFT, 'word'), lighter);
  return [fill, orElse(fill, [1, 2, 3].reduce(darker, air))];
}

/** The word of the first rule whose share of the chances the roll falls in, or 0. */
function choice(
  surroundings: Surroundings,
  key: string,
  rules: Rule<Graph>[],
  words: number[],
  ground: Expression,
): Expression | undefined {
  const { e, voxel } = surroundings;
  let sum: Expression | undefined;
  const limits = rules.map(({ chance, on }, i) => {
    const at = `terrain.${key}[${i}]`;
    let share = e.clamp(lower(surroundings, `world.${at}.chance`, chance), 0, 1);
    const isOn = on?.map((name) =>
      e.of('Equal', ground, e.make('Voxel', [], voxel(name, `${at}.on`), 'word')),
    );
    if (isOn)
      share = e.select(
        isOn.reduce((a, b) => e.logic('Max', a, b)),
        share,
        e.number(0),
      );
    return (sum = sum ? e.of('Add', sum, share) : share);
  });
  const pick = (rest: Expression, limit: Expression, i: number): Expression =>
    e.select(e.of('Greater', limit, e.make('Roll')), e.number(words[i], 'word'), rest);
  return sum && limits.reduceRight(pick, e.number(0, 'word'));
}

function writeScatters(writer: TableWriter, species: number[], models: number[]): void {
  const { table } = writer;
  const most = (records: number[], ...fields: number[]): number =>
    Math.max(0, ...records.flatMap((at) => fields.map((field) => table[at + field])));
  // Coarse levels round a tree's height up.
  const height = (most(species, L.SPECIES_TOP) >> 4) + 2;
  table.set(
    [L.TREE_CELL_SHIFT, L.TREE_REACH, height, 2 * L.ROOT_DEPTH, species.length && L.MAX_TREE_LEVEL + 1],
    G.G_SCATTERS,
  );
  const sides = [
    most(models, G.MODEL_SIZE, G.MODEL_SIZE + 2) >> 1,
    most(models, G.MODEL_SIZE + 1),
    most(models, G.MODEL_SINK),
  ];
  table.set(
    [STRUCTURE_CELL_SHIFT, ...sides, models.length && L.MAX_PRIMITIVE_LEVEL + 1],
    G.G_SCATTERS + G.SCATTER_WORDS,
  );
}

/** By `ROOT_`. It writes the species and the models too. */
export function rootsOf(
  { terrain, trees, heightmap }: TerrainConfig & { terrain: ResolvedTerrain },
  writer: TableWriter,
  registry: BlockRegistry,
): (Expression | undefined)[] {
  const e = new Expressions();
  const surroundings = { e, voxel: writer.voxel, hasHeightmap: heightmap !== null };
  const { plants = [], trees: stands = [], structures = [] } = terrain;
  const given = lowerOpen(surroundings, 'density', terrain.density);
  const isInWorld = e.of('Greater', G.GRAPH_MAX_Y, e.make('Y'));
  const density = e.select(isInWorld, given, e.number(-1));
  const block = lower(surroundings, 'world.terrain.block', terrain.block!, true);
  const [fill, open] = openRoots(surroundings, terrain, writer, isInWorld);

  const names = [...new Set(stands.map(({ species }) => species))];
  const records = names.map((name) => writeSpecies(writer, name, trees[name]!).at);
  const species = stands.map((stand) => records[names.indexOf(stand.species)]);
  const models = structures.map(({ model, sink = 0 }, i) =>
    writeModel(writer, registry, `terrain.structures[${i}].model`, model, sink),
  );
  writeScatters(writer, species, models);
  const voxels = plants.map((plant, i) => writer.voxel(plant.block, `terrain.plants[${i}].block`));
  return [
    density,
    block,
    open,
    fill,
    choice(surroundings, 'plants', plants, voxels, block),
    choice(surroundings, 'trees', stands, species, block),
    choice(surroundings, 'structures', structures, models, block),
  ];
}
