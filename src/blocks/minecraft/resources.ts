// What the block set asks of the user's packs. src/minecraft reads them.
import type { Baked } from '../models/bake.ts';
import type { State } from '../shapes/shapes.ts';
import type { Tile } from '../art/tiles.ts';
import type { Piece } from './forms/kit.ts';

/** One of the models that a place can take. The textures of its faces are whole names, such as `minecraft:block/stone`. */
export interface Choice {
  baked: Baked;
  weight: number;
  /** As for a `Piece`. */
  color?: string;
}

export interface Resources {
  /** The blocks that have a file of states, with their namespaces. */
  readonly names: readonly string[];
  tile(name: string): Tile | undefined;
  /** The properties that a block's file asks about, each with the first value that it names. */
  defaultsOf(block: string): State;
  /** A list of choices for each part of the state. `null` if the packs cannot show it. */
  partsOf(block: string, state: State): Choice[][] | null;
  /** What the game draws of a block in code, if the packs have its sheet. */
  piecesOf(block: string, state: State): Piece[] | null;
}

export const NO_PACKS: Resources = {
  names: [],
  tile: () => undefined,
  defaultsOf: () => ({}),
  partsOf: () => null,
  piecesOf: () => null,
};
