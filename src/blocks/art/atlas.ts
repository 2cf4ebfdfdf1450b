// The built-in tiles.
import image from '../../../assets/atlas.png?pixels';
import { TILE } from '../../constants.ts';
import { TILE_NAMES } from '../definition.ts';
import type { Material } from './material.ts';
import { asTile, type OwnTile, type Tile } from './tiles.ts';

export const TILE_BYTES = 4 * TILE * TILE;

let texels: Uint8Array | undefined;

/** RGBA bytes of every tile, one after another, and then of a white one for blocks of a plain colour. */
export function atlasTiles(): Uint8Array {
  if (texels) return texels;
  const bytes = atob(image.base64);
  const across = image.width / TILE;
  texels = new Uint8Array((TILE_NAMES.length + 1) * TILE_BYTES).fill(255);
  for (let row = 0; row < TILE_NAMES.length * TILE; row++) {
    const tile = Math.floor(row / TILE);
    const from =
      4 * ((Math.floor(tile / across) * TILE + (row % TILE)) * image.width + (tile % across) * TILE);
    for (let i = 0; i < 4 * TILE; i++) texels[4 * TILE * row + i] = bytes.charCodeAt(from + i);
  }
  return texels;
}

let tiles: Map<string | undefined, Tile> | undefined;

/** The tile that a material shows, given a world's `own`. It is white for none, and for a name that is not known. */
export function tileOf({ tile }: Material, own?: ReadonlyMap<string, OwnTile>): Tile {
  if (typeof tile === 'object') return tile;
  tiles ??= new Map(
    [...TILE_NAMES, undefined].map((name, i) => [
      name,
      asTile(atlasTiles().subarray(i * TILE_BYTES, (i + 1) * TILE_BYTES)),
    ]),
  );
  return asTile(own?.get(tile!) ?? tiles.get(tile) ?? tiles.get(undefined)!);
}
