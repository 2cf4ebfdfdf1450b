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

/** Of `offered`, the tiles that a block shows or that replace a built-in one. Throws if a block lacks one. */
export function selectTiles(
  definitions: Iterable<BlockDefinition>,
  offered: ReadonlyMap<string, Uint8Array>,
): Map<string, Uint8Array> {
  const builtIn = new Set(TILE_NAMES);
  const shown = new Set<string>();
  for (const { name, tiles = {} } of definitions) {
    for (const tile of typeof tiles === 'string' ? [tiles] : Object.values<string>(tiles)) {
      if (builtIn.has(tile)) continue;
      if (!offered.has(tile))
        refuseName(`tile of the block "${name}":`, tile, [...offered.keys(), ...TILE_NAMES]);
      shown.add(tile);
    }
  }
  if (shown.size > MAX_OWN_TILES) {
    throw new VoxelithError(
      `These blocks show ${shown.size} tiles that are not built in, and a world can have at most ${MAX_OWN_TILES}.`,
    );
  }
  return new Map([...offered].filter(([name]) => shown.has(name) || builtIn.has(name)));
}
