import image from '../../assets/atlas.png?pixels';
import { TILE_NAMES } from './definition.ts';
import { TILE } from '../constants.ts';

export const TILE_BYTES = 4 * TILE * TILE;
/** Follows the named tiles, for blocks of a plain colour. */
export const WHITE_TILE: number = TILE_NAMES.length;

let tiles: Uint8Array | undefined;

/** RGBA bytes of every tile, one after another. */
export function atlasTiles(): Uint8Array {
  if (tiles) return tiles;
  const bytes = atob(image.base64);
  const across = image.width / TILE;
  tiles = new Uint8Array((WHITE_TILE + 1) * TILE_BYTES).fill(255);
  for (let row = 0; row < WHITE_TILE * TILE; row++) {
    const tile = Math.floor(row / TILE);
    const from =
      4 * ((Math.floor(tile / across) * TILE + (row % TILE)) * image.width + (tile % across) * TILE);
    for (let i = 0; i < 4 * TILE; i++) tiles[4 * TILE * row + i] = bytes.charCodeAt(from + i);
  }
  return tiles;
}

/**
 * Tiles of half the width. Colours are averaged as light and weighted by alpha, so that clear texels leave no
 * fringe and far ground is no darker than near ground.
 */
function halveTiles(source: Uint8Array, width: number): Uint8Array {
  const half = width / 2;
  const out = new Uint8Array(source.length / 4);
  for (let texel = 0; texel < out.length / 4; texel++) {
    const first = 4 * (2 * Math.floor(texel / half) * width + 2 * (texel % half));
    const parts = [first, first + 4, first + 4 * width, first + 4 * width + 4];
    const weight = parts.reduce((sum, at) => sum + source[at + 3] + 1, 0);
    for (let channel = 0; channel < 3; channel++) {
      const light = parts.reduce((sum, at) => sum + source[at + channel] ** 2.2 * (source[at + 3] + 1), 0);
      out[4 * texel + channel] = Math.round((light / weight) ** (1 / 2.2));
    }
    out[4 * texel + 3] = Math.round(weight / 4 - 1);
  }
  return out;
}

/** From whole tiles down to one texel each. */
export function atlasMips(source: Uint8Array): Uint8Array[] {
  const mips = [source];
  for (let width = TILE; width > 1; width /= 2) mips.push(halveTiles(mips.at(-1)!, width));
  return mips;
}

export interface Atlas {
  /** The layer of each named tile. */
  layers: Map<string, number>;
  mips: Uint8Array[];
}

const atlases = new WeakMap<object, Atlas>();
/** Stands for every empty set of tiles, so that most worlds share one atlas. */
const NO_TILES = {};

/** The built-in tiles with a registry's own, which replace those of their name or follow the white one. */
export function atlasWith(own: ReadonlyMap<string, Uint8Array>): Atlas {
  const key = own.size > 0 ? own : NO_TILES;
  let atlas = atlases.get(key);
  if (atlas) return atlas;
  const layers = new Map(TILE_NAMES.map((name, layer) => [name, layer]));
  for (const name of own.keys()) if (!layers.has(name)) layers.set(name, layers.size + 1);
  const texels = new Uint8Array((layers.size + 1) * TILE_BYTES);
  texels.set(atlasTiles());
  for (const [name, tile] of own) texels.set(tile, layers.get(name)! * TILE_BYTES);
  atlases.set(key, (atlas = { layers, mips: atlasMips(texels) }));
  return atlas;
}
