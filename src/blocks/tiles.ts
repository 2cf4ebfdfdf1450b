// Users' own texture tiles.
import { isPlain, refuse, refuseName, VoxelithError } from '../common/check.ts';
import { TILE } from '../constants.ts';
import { checkName, TILE_NAMES, type BlockDefinition } from './definition.ts';

/** By name: 16 × 16 texels of sRGB with straight alpha, top row first. */
export type Tiles = Readonly<Record<string, Uint8Array | Uint8ClampedArray | readonly number[]>>;

/** Half of the 256 layers that every GPU's texture arrays have. The built-in tiles keep the other half. */
export const MAX_OWN_TILES = 128;

/** Returns a checked copy. */
export function checkTiles(name: string, value: unknown): Record<string, Uint8Array> {
  if (!isPlain(value)) refuse(name, 'an object of tiles by name', value);
  const entries = Object.entries(value).map(([key, tile]): [string, Uint8Array] => {
    checkName(`A name in ${name}`, key);
    const isBytes = Array.isArray(tile) && tile.every((byte) => byte === (byte & 255));
    if (!(isBytes || tile instanceof Uint8Array || tile instanceof Uint8ClampedArray))
      refuse(`${name}.${key}`, 'a Uint8Array of RGBA texels, or a list of their bytes', tile);
    if (tile.length !== 4 * TILE * TILE) refuse(`${name}.${key}.length`, '1024 (16 × 16 × 4)', tile.length);
    return [key, new Uint8Array(tile)];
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
  offered: ReadonlyMap<string, Uint8Array>,
): TileUses {
  const uses = new Map(before);
  const count = ({ name, tiles }: BlockDefinition, change: number): void => {
    for (const tile of typeof tiles === 'string' ? [tiles] : Object.values<string>(tiles ?? {})) {
      if (BUILT_IN.has(tile)) continue;
      if (!offered.has(tile))
        refuseName(`tile of the block "${name}":`, tile, [...offered.keys(), ...TILE_NAMES]);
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

/** Of `offered`, the tiles that a block shows or that replace a built-in one. */
export function selectTiles(
  uses: TileUses,
  offered: ReadonlyMap<string, Uint8Array>,
): Map<string, Uint8Array> {
  return new Map([...offered].filter(([name]) => uses.has(name) || BUILT_IN.has(name)));
}
