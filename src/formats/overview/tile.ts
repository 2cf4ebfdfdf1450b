// What one region looks like from afar: a square of columns, with x running fastest.
import type { PaletteEntry } from '../../world/model.ts';

/** Blocks along a region's side. */
export const REGION_SIDE = 512;
/** Columns along a chunk's side, in a tile that has every chunk. */
export const FINE_COLUMNS = 4;

// The words of a column. Heights are those of blocks, and blocks count from 1 in the palette.
/** The highest thing that shows from afar. A `TOP_BLOCK` of 0 means that there is none. */
export const [TOP, TOP_BLOCK] = [0, 1];
/** The same, past any water, glass or leaves. */
export const [GROUND, GROUND_BLOCK] = [2, 3];
/** What cliffs show, and where the column starts. */
export const [DEEP_BLOCK, BOTTOM] = [4, 5];
export const COLUMN_WORDS = 6;

export interface Tile {
  /** Columns along each side. */
  side: number;
  columns: Int16Array;
  palette: PaletteEntry[];
}

/** `stride` is the number of chunks from one that is read to the next. */
export function sideOf(stride: number): number {
  return stride === 1 ? 32 * FINE_COLUMNS : 32 / stride;
}
