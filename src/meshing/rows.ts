// Twin of wgsl/meshing/rows.wgsl: a volume as bit masks, one bit a voxel. The first 34² rows run along x, at
// `y * 34 + z`. The second 34² run along z, at `y * 34 + x`. Both count from the apron.
import { CHUNK, CLEAR, FLUID, OPAQUE, PADDED, PADDED_AREA, SHAPED } from '../constants.ts';
import type { Volume } from '../terrain/generate.ts';

export const ROW_OPAQUE = 0;
export const ROW_CLEAR = 1;
export const ROW_FLUID = 2;
export const ROW_SHAPED = 3;
/** Whether the apron is opaque: bit 0 before the row, and bit 31 after it. */
export const ROW_ENDS = 4;
export const ROW_WORDS = 5;

export const rows = new Int32Array(2 * PADDED_AREA * ROW_WORDS);

/** The voxel flag of each of a row's masks. */
const FLAGS = [OPAQUE, CLEAR, FLUID, SHAPED];
const square = new Int32Array(CHUNK);

function maskOf(volume: Volume, first: number, stride: number, flag: number): number {
  let mask = 0;
  for (let u = 0; u < CHUNK; u++) if (volume[first + (u + 1) * stride] & flag) mask |= 1 << u;
  return mask;
}

/**
 * `first` is the apron voxel before the row. Most rows hold only air and opaque cubes, so the other masks are
 * made only if they have a bit. Returns all flags seen.
 */
function buildRow(volume: Volume, first: number, stride: number, row: number): number {
  let opaque = 0;
  let seen = 0;
  for (let u = 0, index = first + stride; u < CHUNK; u += 4, index += 4 * stride) {
    const a = volume[index];
    const b = volume[index + stride];
    const c = volume[index + 2 * stride];
    const d = volume[index + 3 * stride];
    opaque |= (((a & OPAQUE) | ((b & OPAQUE) << 1) | ((c & OPAQUE) << 2) | ((d & OPAQUE) << 3)) >> 16) << u;
    seen |= a | b | c | d;
  }
  const at = row * ROW_WORDS;
  rows[at + ROW_OPAQUE] = opaque;
  rows[at + ROW_CLEAR] = seen & CLEAR ? maskOf(volume, first, stride, CLEAR) : 0;
  rows[at + ROW_FLUID] = seen & FLUID ? maskOf(volume, first, stride, FLUID) : 0;
  rows[at + ROW_SHAPED] = seen & SHAPED ? maskOf(volume, first, stride, SHAPED) : 0;
  rows[at + ROW_ENDS] =
    (volume[first] & OPAQUE ? 1 : 0) | (volume[first + (CHUNK + 1) * stride] & OPAQUE ? 1 << 31 : 0);
  return seen;
}

/** Swaps ever smaller blocks of `square` across its diagonal. */
function transposeSquare(): void {
  for (let size = 16, mask = 0xffff; size > 0; size >>= 1, mask ^= mask << size) {
    for (let i = 0; i < CHUNK; i = (i + size + 1) & ~size) {
      const swapped = ((square[i] >>> size) ^ square[i + size]) & mask;
      square[i] ^= swapped << size;
      square[i + size] ^= swapped;
    }
  }
}

/** Makes a level's inner rows along z from its rows along x. The GPU reads the voxels again instead. */
function turnRows(y: number, seen: number): void {
  const from = (y * PADDED + 1) * ROW_WORDS;
  const to = from + PADDED_AREA * ROW_WORDS;
  const before = rows[from - ROW_WORDS + ROW_OPAQUE];
  const after = rows[from + CHUNK * ROW_WORDS + ROW_OPAQUE];
  for (let x = 0, at = to; x < CHUNK; x++, at += ROW_WORDS) {
    rows[at + ROW_OPAQUE] = rows[at + ROW_CLEAR] = rows[at + ROW_FLUID] = rows[at + ROW_SHAPED] = 0;
    rows[at + ROW_ENDS] = ((before >>> x) & 1) | ((after >>> x) << 31);
  }
  for (let word = 0; word < FLAGS.length; word++) {
    if ((seen & FLAGS[word]) === 0) continue;
    for (let z = 0; z < CHUNK; z++) square[z] = rows[from + z * ROW_WORDS + word];
    transposeSquare();
    for (let x = 0; x < CHUNK; x++) rows[to + x * ROW_WORDS + word] = square[x];
  }
}

/** Returns all flags seen. */
export function buildRows(volume: Volume): number {
  let all = 0;
  for (let y = 0; y < PADDED; y++) {
    let seen = 0;
    for (let z = 0; z < PADDED; z++)
      seen |= buildRow(volume, y * PADDED_AREA + z * PADDED, 1, y * PADDED + z);
    for (let x = 0; x < PADDED; x += CHUNK + 1)
      buildRow(volume, y * PADDED_AREA + x, PADDED, PADDED_AREA + y * PADDED + x);
    turnRows(y, seen);
    all |= seen;
  }
  return all;
}
