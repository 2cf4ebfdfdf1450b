import { CHUNK, ID_MASK } from '../../constants.ts';
import { volumeIndex, type Volume } from '../../voxel/chunk.ts';
import { CHUNK_CELLS } from '../edits/cells.ts';

/** A chunk's block ids, in the order of `cellIndex`. */
export function idsOf(volume: Volume): Uint16Array<ArrayBuffer> {
  const ids = new Uint16Array(CHUNK_CELLS);
  for (let row = 0; row < CHUNK * CHUNK; row++) {
    const from = volumeIndex(0, row >> 5, row & 31);
    for (let x = 0; x < CHUNK; x++) ids[row * CHUNK + x] = volume[from + x] & ID_MASK;
  }
  return ids;
}
