// What one face of a block shows.
import { TURN_FLIP_U, TURN_FLIP_V, TURN_SWAP } from '../../constants.ts';
import type { Tint } from '../definition.ts';
import type { Tile } from './tiles.ts';

export interface Material {
  /** A tile of the world's by its name, or the tile itself. Without one it is white. */
  readonly tile?: string | Tile;
  /** `TURN_` bits. */
  readonly turn?: number;
  /** Of a cube's face: `PICKS` materials, of which each block takes the tile and the turn of one. */
  readonly picks?: readonly Material[];
  /** `#rrggbb` or `#rrggbbaa`, which multiplies the tile. */
  readonly color?: string;
  readonly tint?: Tint;
  /** These three are the block's unless they are given. */
  readonly layer?: number;
  readonly emission?: number;
  readonly isFluid?: boolean;
}

/** Red, green, blue and alpha, 0 to 255. White for none. */
export function channelsOf(color = ''): number[] {
  const hex = color.slice(1).padEnd(8, 'f');
  return [0, 2, 4, 6].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

/** Twin of `turnUv` in wgsl/render/faces/packed.wgsl, for a tile that is `size` wide. */
export function turnUv([u, v]: readonly number[], turn = 0, size = 16): [number, number] {
  const flipped: [number, number] = [turn & TURN_FLIP_U ? size - u : u, turn & TURN_FLIP_V ? size - v : v];
  return turn & TURN_SWAP ? [flipped[1], flipped[0]] : flipped;
}
