// Users' own textures.
import {
  checkBoolean,
  checkInteger,
  checkList,
  checkNumber,
  checkRecord,
  isPlain,
  isRecord,
  refuse,
  refuseName,
  VoxelithError,
} from '../../common/check.ts';
import { MAX_TILE, MIN_TILE, TILE } from '../../constants.ts';
import { checkName, TILE_NAMES, tileNamesOf, type BlockDefinition } from '../definition.ts';

/** RGBA, top row first. */
export type Texels = Uint8Array | Uint8ClampedArray | readonly number[];

/** A texture of up to 512 × 512 texels, in sRGB with straight alpha. An `ImageData` is one. */
export interface TileImage {
  readonly width: number;
  readonly height: number;
  /** All of its frames, one below another. It can be left out if `frames` is a list. */
  readonly data?: Texels;
  /** How many frames `data` has, or the frames themselves. */
  readonly frames?: number | readonly Texels[];
  /** Frames a second: 10 by default. */
  readonly fps?: number;
  /** The frames to show in turn, by their numbers from 0. By default each once. */
  readonly order?: readonly number[];
  /** Each frame fades into the next. */
  readonly interpolate?: boolean;
  /** Of the same size. Red leans the surface to the right and green leans it down, from 128 for level. */
  readonly normal?: Texels | TileImage;
  /** Of the same size. Red is smoothness, green from 230 is metal, and alpha below 255 is glow. */
  readonly specular?: Texels | TileImage;
}

/** By name. Bare texels are a tile of 16 × 16. */
export type Tiles = Readonly<Record<string, Texels | TileImage>>;

/** A checked `TileImage`. Its `height` is one frame's, and a map has one frame or all. */
export interface Tile extends TileImage {
  readonly data: Uint8Array;
  readonly frames?: number;
  readonly normal?: Uint8Array;
  readonly specular?: Uint8Array;
  /** It is opaque, and its alpha says how much of a tint each texel takes. */
  readonly masksTint?: boolean;
}

/** As a config holds it. */
export type OwnTile = Uint8Array | Tile;

export const MAX_OWN_TILES = 16384;
/** Three quarters of the atlas: 12,288 tiles of 64 × 64. */
const MAX_OWN_TEXELS = 3 * 2 ** 24;
export const MAX_FRAMES = 256;
export const MAX_ORDER = 1024;

/** The side of the square that the atlas stretches it to. Other sizes than powers of two get more, to keep texels even. */
export function sideOfTile({ width, height }: Tile): number {
  const fit = (size: number): number => (size & (size - 1) ? 4 << Math.log2(size) : size);
  return Math.min(Math.max(fit(width), fit(height), MIN_TILE), MAX_TILE);
}

/** Its colours, and then the maps that it has. */
export function mapsOf({ data, normal, specular }: Tile): Uint8Array[] {
  return [data, normal, specular].filter((map) => map !== undefined);
}

/** What it takes of the atlas. */
function texelsOf(tile: Tile): number {
  return sideOfTile(tile) ** 2 * (tile.frames ?? 1) * mapsOf(tile).length;
}

const bareTiles = new WeakMap<Uint8Array, Tile>();

export function asTile(own: OwnTile): Tile {
  if (!(own instanceof Uint8Array)) return own;
  if (!bareTiles.has(own)) bareTiles.set(own, { width: TILE, height: TILE, data: own });
  return bareTiles.get(own)!;
}

function checkTexels(name: string, value: unknown, lengths: number[], size: string): Uint8Array {
  const isBytes = Array.isArray(value) && value.every((byte) => byte === (byte & 255));
  if (!(isBytes || value instanceof Uint8Array || value instanceof Uint8ClampedArray))
    refuse(name, 'a Uint8Array of RGBA texels, or a list of their bytes', value);
  if (!lengths.includes(value.length)) refuse(`${name}.length`, `${lengths[0]} (${size} × 4)`, value.length);
  return new Uint8Array(value);
}

const isImage = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && !ArrayBuffer.isView(value);

const IMAGE_KEYS = ['width', 'height', 'data', 'frames', 'fps', 'order', 'interpolate', 'normal', 'specular'];
/** What PNG decoders and canvases give beside the texels. */
const PASSED_OVER = ['depth', 'channels', 'text', 'colorSpace', 'pixelFormat'];

function checkImage(name: string, image: Record<string, unknown>): Tile {
  if (isPlain(image)) checkRecord(name, image, [...IMAGE_KEYS, ...PASSED_OVER]);
  const { data, frames = 1, fps = 10, order, interpolate = false } = image;
  const list = Array.isArray(frames) ? frames : null;
  const count = checkInteger(`${name}.frames`, list?.length ?? frames, 1, MAX_FRAMES);
  const width = checkInteger(`${name}.width`, image.width, 1, MAX_TILE);
  // A strip of frames may be given with its whole height.
  const strip = Number(image.height);
  const isStrip = !list && strip % count === 0 && (data as Texels)?.length === 4 * width * strip;
  const height = checkInteger(`${name}.height`, isStrip ? strip / count : image.height, 1, MAX_TILE);
  const bytes = 4 * width * height;
  const check = (at: string, value: unknown, counts: number[]): Uint8Array =>
    checkTexels(
      `${name}.${at}`,
      isImage(value) ? value.data : value,
      counts.map((some) => some * bytes),
      `${width} × ${height * counts[0]}`,
    );
  const texels = list ? new Uint8Array(count * bytes) : check('data', data, [count]);
  list?.forEach((frame, i) => texels.set(check(`frames[${i}]`, frame, [1]), i * bytes));
  const checkFrame = (at: string, frame: unknown): number => checkInteger(at, frame, 0, count - 1);
  return {
    width,
    height,
    data: texels,
    ...(count > 1 && {
      frames: count,
      fps: checkNumber(`${name}.fps`, fps, 0.01, 120),
      interpolate: checkBoolean(`${name}.interpolate`, interpolate),
      ...(order !== undefined && { order: checkList(`${name}.order`, order, [1, MAX_ORDER], checkFrame) }),
    }),
    ...(image.normal !== undefined && { normal: check('normal', image.normal, [count, 1]) }),
    ...(image.specular !== undefined && { specular: check('specular', image.specular, [count, 1]) }),
  };
}

/** Returns a checked copy. */
export function checkTiles(name: string, value: unknown): Record<string, OwnTile> {
  if (!isPlain(value)) refuse(name, 'an object of tiles by name', value);
  const entries = Object.entries(value).map(([key, tile]): [string, OwnTile] => {
    const at = `${name}.${checkName(`A name in ${name}`, key)}`;
    return [key, isImage(tile) ? checkImage(at, tile) : checkTexels(at, tile, [4 * TILE * TILE], '16 × 16')];
  });
  return Object.fromEntries(entries);
}

const BUILT_IN = new Set(TILE_NAMES);

/** How many blocks show each tile that is not built in. */
export type TileUses = ReadonlyMap<string, number>;

/** The uses after some blocks have gone and others have come. Throws if a new one shows a tile that is not `offered`. */
export function countTileUses(
  before: TileUses,
  gone: readonly BlockDefinition[],
  come: readonly BlockDefinition[],
  offered: ReadonlyMap<string, OwnTile>,
): TileUses {
  const uses = new Map(before);
  const count = (definition: BlockDefinition, change: number): void => {
    for (const tile of tileNamesOf(definition)) {
      if (BUILT_IN.has(tile)) continue;
      if (!offered.has(tile))
        refuseName(`tile of the block "${definition.name}":`, tile, [...offered.keys(), ...TILE_NAMES]);
      uses.set(tile, (uses.get(tile) ?? 0) + change);
      if (uses.get(tile) === 0) uses.delete(tile);
    }
  };
  for (const definition of gone) count(definition, -1);
  for (const definition of come) count(definition, 1);
  if (uses.size > MAX_OWN_TILES) {
    throw new VoxelithError(
      `These blocks show ${uses.size} tiles that are not built in, and a world can have at most ${MAX_OWN_TILES}.`,
    );
  }
  return uses;
}

/** Of `offered`, the tiles that a block shows or that replace a built-in one. Throws if they are too large. */
export function selectTiles(uses: TileUses, offered: ReadonlyMap<string, OwnTile>): Map<string, OwnTile> {
  const kept = [...offered].filter(([name]) => uses.has(name) || BUILT_IN.has(name));
  const texels = kept.reduce((sum, [, tile]) => sum + texelsOf(asTile(tile)), 0);
  if (texels > MAX_OWN_TEXELS) {
    throw new VoxelithError(
      `With their frames and maps these tiles take ${texels} texels, and a world can have at most ${MAX_OWN_TEXELS}.`,
    );
  }
  return new Map(kept);
}
