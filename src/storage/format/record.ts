// A game as plain data, which both the store and a file hold, and the way back to worlds.
import { checkInteger, isRecord, refuse, VoxelithError } from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import type { BiomeRecord } from '../../world/biomes.ts';
import { cellIndex } from '../../world/edits/cells.ts';
import { checkSavedConfig, type ResolvedWorldConfig } from '../../world/config.ts';
import { planVoxelWorld } from '../../world/planning/create.ts';
import type { EditChunk } from '../../world/edits/edit-chunk.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { decodeChunk, encodeChunk } from './chunk-codec.ts';
import type { Game } from '../host.ts';
import { Pace } from '../pace.ts';

/** Goes up when an older release would misread a save. Every earlier version stays readable. */
export const FORMAT_VERSION = 1;
const MAX_WORLDS = 16;

export interface ChunkRecord {
  x: number;
  y: number;
  z: number;
  /** `null` in a change to the store: the chunk has no edits any more. */
  bytes: Uint8Array<ArrayBuffer> | null;
}

/** What a world is made from. */
export interface Recipe {
  config: ResolvedWorldConfig;
  /** Present if the world has a chunk source. */
  source: { file?: Blob } | null;
  /** Those that placed models have brought. A source brings its own again. */
  biomes?: BiomeRecord;
}

export interface WorldRecord {
  role: string;
  /** `null` in a change to the store: it is as it was. */
  recipe: Recipe | null;
  chunks: ChunkRecord[];
}

export interface GameRecord {
  name: string;
  state: Record<string, unknown>;
  data: Record<string, unknown>;
  worlds: WorldRecord[];
}

export function checkVersion(version: unknown): void {
  if (checkInteger('Its format version', version, 1, 2 ** 32) === FORMAT_VERSION) return;
  throw new VoxelithError(
    `It was made by a newer release of Voxelith (format ${version}, and this one reads up to ${FORMAT_VERSION}).`,
  );
}

export function recipeOf({ config, registry, source, awaitedSource, hasSource, biomes }: VoxelWorld): Recipe {
  return {
    ...(!hasSource && !biomes.isEmpty && { biomes: biomes.record() }),
    config: { ...config, blocks: [...registry.own.values()], tiles: Object.fromEntries(registry.tiles) },
    source: source ? { file: source.file } : awaitedSource,
  };
}

export function recordChunk(chunk: EditChunk, { registry, edits, time }: VoxelWorld): ChunkRecord {
  const { x, y, z, lasting, bounds } = chunk;
  const notes = { data: [...(edits.data.get(chunk) ?? [])], ticks: time.ticks.save(chunk) };
  return {
    x,
    y,
    z,
    bytes: encodeChunk(lasting, registry, cellIndex(...bounds.min), cellIndex(...bounds.max), notes),
  };
}

/** Lays what was saved over a chunk that has no edits. */
export function restoreChunk({ edits, palette, time }: VoxelWorld, { x, y, z, bytes }: ChunkRecord): void {
  const { cells, data, ticks } = decodeChunk(bytes!, palette);
  edits.lay(x, y, z, cells);
  for (const [cell, text] of data) edits.setData(edits.chunkFor(x, y, z), cell, text);
  time.ticks.restore(ticks);
}

export async function buildWorld({ recipe, chunks }: WorldRecord): Promise<VoxelWorld> {
  if (!isRecord(recipe?.config)) throw new VoxelithError('The config of one of its worlds is missing.');
  const world = await planVoxelWorld(await checkSavedConfig(recipe.config));
  if (recipe.config.preset === 'empty') world.awaitedSource = recipe.source;
  if (recipe.biomes !== undefined) world.biomes.restore(recipe.biomes);
  const checkPlace = (at: number): number =>
    checkInteger("A chunk's place", at, -MAX_COORDINATE >> 5, MAX_COORDINATE >> 5);
  const pace = new Pace();
  for (const { x, y, z, bytes } of chunks) {
    if (!(bytes instanceof Uint8Array)) refuse('A chunk', 'bytes', bytes);
    restoreChunk(world, { x: checkPlace(x), y: checkPlace(y), z: checkPlace(z), bytes });
    if (pace.isDue) await pace.pause();
  }
  return world;
}

/** Checks all of the record as it goes. */
export async function buildGame({ state, data, worlds }: GameRecord): Promise<Game> {
  if (!isRecord(state) || !isRecord(data)) throw new VoxelithError("The player's state is damaged.");
  checkInteger('The number of its worlds', worlds.length, 1, MAX_WORLDS);
  const built = new Map<string, VoxelWorld>();
  for (const world of worlds) built.set(world.role, await buildWorld(world));
  const home = built.get('home');
  if (!home) throw new VoxelithError('Its first world is missing.');
  return { worlds: { ...Object.fromEntries(built), home }, state };
}
