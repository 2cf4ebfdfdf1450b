// Turns tiles into a coarse chunk of a chunk source.
import { CHUNK } from '../../constants.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import { CHUNK_CELLS } from '../../world/edits/cells.ts';
import type { PaletteEntry } from '../../world/model.ts';
import type { ChunkData } from '../../world/source/types.ts';
import * as T from './tile.ts';

/** Where in a voxel a column is looked for, as shares of its width along x and z. */
const PLACES = [0.5, 0.5, 0, 0, 0.99, 0, 0, 0.99, 0.99, 0.99];

/** Of the region at that place, if there is one. */
export type TileAt = (regionX: number, regionZ: number) => T.Tile | undefined;

/** A column is filled from its bottom up. Water keeps a voxel of its own, however shallow it is. */
export function voxelsOf({ level, x, y, z }: ChunkKey, tileAt: TileAt): ChunkData {
  const size = 2 ** level;
  const blocks = new Uint16Array(CHUNK_CELLS);
  const places = new Map<PaletteEntry, number>([['air', 0]]);
  /** The highest voxel of this chunk whose middle is below the top of a block at that height. */
  const voxelAt = (height: number): number => Math.round((height + 1) / size) - 1 - y * CHUNK;

  function fill(first: number, from: number, to: number, entry: PaletteEntry): void {
    if (Math.max(from, 0) > Math.min(to, CHUNK - 1)) return;
    if (!places.has(entry)) places.set(entry, places.size);
    const place = places.get(entry)!;
    for (let v = Math.max(from, 0); v <= Math.min(to, CHUNK - 1); v++)
      blocks[first + v * CHUNK * CHUNK] = place;
  }

  function addColumn(first: number, { columns, palette }: T.Tile, at: number): void {
    const blockOf = (word: number): PaletteEntry => palette[columns[at + word] - 1];
    const lowest = (columns[at + T.BOTTOM] >> level) - y * CHUNK;
    const top = Math.max(voxelAt(columns[at + T.TOP]), lowest);
    const isCovered = columns[at + T.TOP] > columns[at + T.GROUND];
    const ground = isCovered ? Math.min(voxelAt(columns[at + T.GROUND]), top - 1) : top;
    fill(first, lowest, ground - 1, blockOf(T.DEEP_BLOCK));
    fill(first, ground, ground, blockOf(T.GROUND_BLOCK));
    fill(first, ground + 1, top, blockOf(T.TOP_BLOCK));
  }

  for (let first = 0; first < CHUNK * CHUNK; first++) {
    const [u, w] = [x * CHUNK + (first & 31), z * CHUNK + (first >> 5)];
    for (let i = 0; i < PLACES.length; i += 2) {
      const [east, south] = [
        ((u + PLACES[i]) * size) / T.REGION_SIDE,
        ((w + PLACES[i + 1]) * size) / T.REGION_SIDE,
      ];
      const tile = tileAt(Math.floor(east), Math.floor(south));
      if (!tile) continue;
      const [column, row] = [east, south].map((at) => Math.floor((at - Math.floor(at)) * tile.side));
      const at = (column + row * tile.side) * T.COLUMN_WORDS;
      if (tile.columns[at + T.TOP_BLOCK] === 0) continue;
      addColumn(first, tile, at);
      break;
    }
  }
  return places.size === 1 ? 'air' : { palette: [...places.keys()], blocks };
}
