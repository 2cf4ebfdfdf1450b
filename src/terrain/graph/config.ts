// The `terrain` of a world config. Here it becomes plain JSON, and the compiler checks what the calls say.
import { checkPaletteEntry } from '../../blocks/color.ts';
import {
  checkChoice,
  checkList,
  checkRecord,
  checkText,
  isPlain,
  refuse,
  VoxelithError,
} from '../../common/check.ts';
import { integer, list, named, optional, record, type Check } from '../classic/config/checks.ts';
import type { TerrainConfig } from '../classic/config/config.ts';
import { TEMPERATE_TREES } from '../classic/config/preset-life.ts';
import { copyCall, describeCall, listCalls, type Call } from './builder/json.ts';
import type { Block, Value } from './builder/node.ts';
import { MAX_MODEL_SIDE, MAX_SINK } from './layout.ts';

const MAX_NODES = 1024;
const MAX_RULES = 16;
const MAX_KINDS = 1024;
/** Letters for the blocks of a model that comes from a file. */
const FIRST_LETTER = 0x100;
/** What a graph does in their place. */
const CLASSIC_KEYS = [
  'height',
  'relief',
  'caves',
  'floor',
  'roof',
  'waterShare',
  'biomes',
  'primitives',
] as const;

/** A node as JSON, or a constant. */
export type Graph = readonly Call[] | number | string;

export interface Rule<Chance = Value | Graph> {
  /** From 0 to 1. The chances of a list add up, and what passes 1 is left out. */
  chance: Chance;
  /** The blocks that it stands on. Any, if this is left out. */
  on?: string[];
}

/** Layers from the bottom up, each of rows from north to south, with a letter a block. A space changes nothing. */
export interface Drawing {
  key: Record<string, string>;
  layers: string[][];
}

/** What `readModel` and `createModel` give. */
interface Cells {
  readonly size: readonly number[];
  readonly palette: readonly unknown[];
  forEach(visit: (x: number, y: number, z: number, paletteIndex: number) => void): void;
}

export interface Terrain<Amount = Value | Graph, Kind = Block | Graph, Shape = Drawing | Cells> {
  /** A voxel is solid where this is above 0. */
  density: Amount;
  /** Of the solid voxels. Stone by default. */
  block?: Kind;
  /** Of the others, such as the water of a river. Air by default. */
  fill?: Kind;
  /** How far open air is from the sky, from 0 to 1. The sea stays out of it where it is above 0. */
  shade?: Amount;
  /** A chance is for each block of ground. */
  plants?: (Rule<Amount> & { block: string })[];
  /** A chance is for each 8 × 8 blocks. `species` is a built-in one, or one of the config's `trees`. */
  trees?: (Rule<Amount> & { species: string })[];
  /** A chance is for each 32 × 32 blocks. The lowest `sink` layers lie in the ground. */
  structures?: (Rule<Amount> & { model: Shape; sink?: number })[];
}

export type ResolvedTerrain = Terrain<Graph, Graph, Drawing>;

function checkGraph(at: string, value: unknown): Graph {
  if (typeof value === 'string' || Number.isFinite(value)) return value as Graph;
  if (isPlain(value) && 'op' in value) return listCalls(at, value as unknown as Call, MAX_NODES);
  if (!Array.isArray(value)) refuse(at, "a node, a finite number or a block's name", value);
  return checkList(at, value, [1, MAX_NODES], (place, item) => {
    const call = checkRecord(place, item, ['op', 'args', 'name']) as unknown as Call;
    return copyCall(place, call, (inner) =>
      refuse(`An argument of ${describeCall(place, call)}`, '{ node }', inner),
    );
  });
}

function drawModel(at: string, { size, palette, forEach }: Cells, model: unknown): Drawing {
  const [width, height, depth] = list(3, 3, integer(1, MAX_MODEL_SIDE))(`${at}.size`, size);
  const names = list(1, MAX_KINDS, checkPaletteEntry)(`${at}.palette`, palette);
  const letterOf = (index: number): string => String.fromCharCode(FIRST_LETTER + index);
  const rows = Array.from({ length: height * depth }, () => Array<string>(width).fill(' '));
  forEach.call(
    model,
    (x, y, z, index) => (rows[y * depth + z][x] = names[index] === 'air' ? ' ' : letterOf(index)),
  );
  return {
    key: Object.fromEntries(names.map((name, index) => [letterOf(index), name])),
    layers: Array.from({ length: height }, (_, y) =>
      rows.slice(y * depth, (y + 1) * depth).map((row) => row.join('')),
    ),
  };
}

function checkModel(at: string, value: unknown): Drawing {
  if (typeof (value as Cells)?.forEach === 'function' && !Array.isArray(value))
    return drawModel(at, value as Cells, value);
  const drawing = record<Drawing>({
    key: named(MAX_KINDS, checkText),
    layers: list(1, MAX_MODEL_SIDE, list(0, MAX_MODEL_SIDE, checkText)),
  })(at, value);
  const letters = [' ', ...Object.keys(drawing.key)];
  drawing.layers.forEach((rows, y) =>
    rows.forEach((row, z) => {
      const place = `${at}.layers[${y}][${z}]`;
      if ([...row].length > MAX_MODEL_SIDE) refuse(place, `at most ${MAX_MODEL_SIDE} letters`, row);
      for (const letter of row) checkChoice(`letter in ${place}`, letter, letters);
    }),
  );
  return drawing;
}

function rules<Own>(own: { [Key in keyof Own]-?: Check<Own[Key]> }): Check<
  (Rule<Graph> & Own)[] | undefined
> {
  const checks = { ...own, chance: checkGraph, on: optional(list(1, MAX_RULES, checkText)) };
  return optional(list(0, MAX_RULES, record<Rule<Graph> & Own>(checks as never)));
}

const checkTerrain = record<ResolvedTerrain>({
  density: checkGraph,
  block: (at, value) => checkGraph(at, value ?? 'stone'),
  fill: optional(checkGraph),
  shade: optional(checkGraph),
  plants: rules<{ block: string }>({ block: checkText }),
  trees: rules<{ species: string }>({ species: checkText }),
  structures: rules<{ model: Drawing; sink?: number }>({
    model: checkModel,
    sink: optional(integer(0, MAX_SINK)),
  }),
});

/** The checked `terrain` of a config, and its `trees` with the built-in ones that it names. A save has those already. */
export function resolveTerrain(
  given: unknown,
  config: TerrainConfig,
): { terrain: ResolvedTerrain; trees: TerrainConfig['trees'] } {
  const terrain = checkTerrain('world.terrain', given);
  const clash = CLASSIC_KEYS.find((key) => config[key] !== null && (config[key] as unknown[]).length !== 0);
  if (clash)
    throw new VoxelithError(
      `world.terrain cannot be combined with world.${clash}. Use the preset "empty" for it.`,
    );
  const known = { ...TEMPERATE_TREES, ...config.trees };
  const names = Object.keys(known).filter((name) => known[name]);
  const trees = { ...config.trees };
  terrain.trees?.forEach(({ species }, i) => {
    trees[species] = known[checkChoice(`world.terrain.trees[${i}].species`, species, names)];
  });
  return { terrain, trees };
}
