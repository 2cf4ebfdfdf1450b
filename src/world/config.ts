import type { BlockSet } from '../blocks/block-set.ts';
import { checkBlockDefinition } from '../blocks/check-definition.ts';
import type { BlockDefinition } from '../blocks/definition.ts';
import { MAX_BLOCKS, type BlockRegistry } from '../blocks/registry.ts';
import { checkTiles, type OwnTile, type Tiles } from '../blocks/art/tiles.ts';
import {
  checkChoice,
  checkList,
  checkPattern,
  checkRecord,
  isPlain,
  isRecord,
  refuse,
  VoxelithError,
} from '../common/check.ts';
import { checkTerrainConfig, type TerrainConfig } from '../terrain/classic/config/config.ts';
import {
  DEFAULT_PRESET,
  PRESETS,
  type PresetName as ClassicPreset,
} from '../terrain/classic/config/presets.ts';
import type { ResolvedTerrain, Terrain } from '../terrain/graph/config.ts';
import { checkSimulation, type SimulationConfig } from './simulation/config.ts';

export { isLevel } from '../terrain/classic/config/presets.ts';

/** A released version yields the same blocks forever. A change to them needs a new one beside it. */
const GENERATOR_VERSION = 1;

const GRAPH_PRESETS = ['islands', 'canyons', 'wilds'] as const;
export const PRESET_NAMES: PresetName[] = [...(Object.keys(PRESETS) as ClassicPreset[]), ...GRAPH_PRESETS];

type PresetName = ClassicPreset | (typeof GRAPH_PRESETS)[number];
type Graphs = typeof import('../terrain/graph/generator.ts');
type Override<T> = T extends unknown[] | null ? T : Partial<T>;

/** For other worlds than ours. Each is `#rrggbb` as it looks at noon, and its brightness follows the day. */
export interface SkyColors {
  /** Overhead. */
  sky?: string;
  /** Of the haze and the horizon. */
  fog?: string;
  sun?: string;
}

/** A preset and what to change in it. An object is merged into the preset's, and a list or `null` replaces it. */
export type WorldConfig = { [Key in keyof TerrainConfig]?: Override<TerrainConfig[Key]> } & {
  preset?: PresetName;
  /** A number or any text. A number and its text give the same world. */
  seed?: number | string;
  /** Blocks of your own, beside the built-in ones. */
  blocks?: BlockDefinition[];
  /** Textures of your own, for those blocks. */
  tiles?: Tiles;
  /** The world knows Minecraft's blocks, as after `useMinecraftBlocks` with no packs. */
  blockSet?: 'minecraft';
  skyColors?: SkyColors;
  /** All is off by default. */
  simulation?: Partial<SimulationConfig>;
  /** A graph from `voxelith/terrain`, or its JSON. With it, the preset is `'empty'` by default. */
  terrain?: Partial<Terrain> | null;
  generatorVersion?: number;
};

/**
 * A config with nothing left to a preset. It is itself a `WorldConfig`, which makes the same world. It is plain
 * JSON but for the typed arrays of heightmaps and tiles, so `structuredClone` copies it.
 */
export interface ResolvedWorldConfig extends TerrainConfig {
  preset: PresetName;
  seed: number | string;
  blocks: BlockDefinition[];
  tiles: Record<string, OwnTile>;
  blockSet?: 'minecraft';
  skyColors?: SkyColors;
  simulation?: SimulationConfig;
  terrain?: ResolvedTerrain;
  generatorVersion: number;
}

const KEYS = [
  'preset',
  'seed',
  'blocks',
  'tiles',
  'blockSet',
  'skyColors',
  'simulation',
  'terrain',
  'generatorVersion',
  ...Object.keys(PRESETS.empty),
];

function checkSkyColors(name: string, value: unknown): SkyColors {
  const given = Object.entries(checkRecord(name, value, ['sky', 'fog', 'sun'])).filter(
    ([, color]) => color !== undefined,
  );
  return Object.fromEntries(
    given.map(([key, color]) => [key, checkPattern(`${name}.${key}`, color, /^#[0-9a-f]{6}$/i, '"#rrggbb"')]),
  );
}

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** These are taken as they are: no preset is asked again. */
const resolved = new WeakSet<object>();

const isGraphPreset = (name: unknown): name is (typeof GRAPH_PRESETS)[number] =>
  GRAPH_PRESETS.includes(name as never);

/** The code of terrain graphs, which is fetched only for a config that has one. */
export let graphs: Graphs | undefined;

function lacksGraphs(config: unknown): boolean {
  return !graphs && isPlain(config) && Boolean(config.terrain || isGraphPreset(config.preset));
}

async function loadGraphs(): Promise<void> {
  graphs = await import('../terrain/graph/generator.ts');
}

function resolve(config: unknown, baseOf: (preset: PresetName) => object): ResolvedWorldConfig {
  const given = checkRecord('world', config, KEYS);
  const {
    preset: presetName = given.terrain ? 'empty' : DEFAULT_PRESET,
    seed = 0,
    blocks = [],
    tiles = {},
    blockSet,
    skyColors,
    simulation,
    generatorVersion = GENERATOR_VERSION,
    ...overrides
  } = given;
  const preset = checkChoice('world.preset', presetName, PRESET_NAMES);
  if (typeof seed !== 'string' && !Number.isFinite(seed))
    refuse('world.seed', 'a finite number or text', seed);
  if (generatorVersion !== GENERATOR_VERSION) {
    throw new VoxelithError(
      `world.generatorVersion is ${String(generatorVersion)}, and this release of Voxelith knows only ${GENERATOR_VERSION}.`,
    );
  }

  const merged: Record<string, unknown> = { ...baseOf(preset) };
  for (const [key, value] of Object.entries(overrides)) {
    const base = merged[key];
    if (value !== undefined) merged[key] = isRecord(base) && isRecord(value) ? { ...base, ...value } : value;
  }
  // A terrain with a density is whole, so that a resolved one takes nothing from its preset.
  if (Object(overrides.terrain).density !== undefined) merged.terrain = overrides.terrain;
  const { terrain = null, blocks: ofPreset = [], ...rest } = merged;
  const own = checkList('world.blocks', blocks, [0, MAX_BLOCKS], checkBlockDefinition);
  const brought = (ofPreset as BlockDefinition[]).filter(
    ({ name }) => !own.some((block) => block.name === name),
  );
  if (!isRecord(terrain) && (terrain !== null || isGraphPreset(preset)))
    refuse('world.terrain', 'an object with a density', terrain);
  const land = checkTerrainConfig('world', rest);
  const checked = deepFreeze({
    preset,
    seed: seed as number | string,
    generatorVersion,
    blocks: [...brought.map((block) => checkBlockDefinition(preset, block)), ...own],
    tiles: checkTiles('world.tiles', tiles),
    ...(blockSet !== undefined && {
      blockSet: checkChoice('world.blockSet', blockSet, ['minecraft'] as const),
    }),
    ...(skyColors !== undefined && { skyColors: checkSkyColors('world.skyColors', skyColors) }),
    ...(simulation !== undefined && { simulation: checkSimulation('world.simulation', simulation) }),
    ...land,
    ...(terrain && graphs!.resolveTerrain(terrain, land)),
  });
  resolved.add(checked);
  return checked;
}

/** Checks a config or its JSON, and lays it over its preset. One without a graph is read before this returns. */
export async function resolveWorldConfig(given: unknown): Promise<ResolvedWorldConfig> {
  if (resolved.has(given as object)) return given as ResolvedWorldConfig;
  let config = typeof given === 'string' ? await parseConfig(given) : given;
  // Systems differ in whether an accent is part of its letter, and the same words should give the same world.
  if (isPlain(config) && typeof config.seed === 'string')
    config = { ...config, seed: config.seed.normalize() };
  if (lacksGraphs(config)) await loadGraphs();
  return resolve(config, (preset) =>
    isGraphPreset(preset) ? { ...PRESETS.empty, ...graphs!.GRAPH_PRESETS[preset] } : PRESETS[preset],
  );
}

async function parseConfig(text: string): Promise<unknown> {
  if (PRESET_NAMES.includes(text as PresetName))
    refuse('world', `a config, such as { preset: "${text}" }`, text);
  const { parseTypedJson } = await import('../common/json.ts');
  return parseTypedJson(text, 'world is text, but');
}

/** What a config's `blockSet` names. Its code is fetched only then. */
export async function loadBlockSet(): Promise<BlockSet> {
  return (await import('../blocks/minecraft/block-set.ts')).plainMinecraftBlocks();
}

/** The config with the blocks and tiles that its world has now. */
export function withOwnBlocks(
  config: ResolvedWorldConfig,
  { own, tiles, blockSet }: BlockRegistry,
): ResolvedWorldConfig {
  const whole = Object.freeze({
    ...config,
    blocks: deepFreeze([...own.values()]),
    tiles: Object.freeze({ ...config.tiles, ...Object.fromEntries(tiles) }),
    ...(blockSet && { blockSet: 'minecraft' as const }),
  });
  resolved.add(whole);
  return whole;
}

/**
 * A saved config takes nothing from its preset, to which a later release may have added a species or a key. One with no
 * `sky` is from a release in which the preset's name decided that.
 */
export async function checkSavedConfig(config: unknown): Promise<ResolvedWorldConfig> {
  if (lacksGraphs(config)) await loadGraphs();
  return resolve(config, (preset) => ({ sky: preset === 'caverns' ? 'cavern' : 'open' }));
}
