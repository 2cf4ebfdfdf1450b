// Twin of wgsl/meshing/rows.wgsl: a volume as bit masks, one bit a voxel. The first 34² rows run along x, at
// `y * 34 + z`. The second 34² run along z, at `y * 34 + x`. Both count from the apron.
import { CHUNK, CLEAR, FLUID, OPAQUE, PADDED, PADDED_AREA, SHAPED } from '../constants.ts';
import type { Volume } from '../terrain/generate.ts';

export const ROW_OPAQUE = 0;
export const ROW_CLEAR = 1;
export const ROW_FLUID = 2;
export const ROW_SHAPED = 3;
/** The voxel equals the one before it in the row. */
export const ROW_SAME = 4;
/** Whether the apron is opaque: bit 0 before the row, and bit 31 after it. */
export const ROW_ENDS = 5;
export const ROW_WORDS = 6;

export const rows = new Int32Array(2 * PADDED_AREA * ROW_WORDS);

/** `first` is the apron voxel before the row. Only a change of voxel costs more than a comparison. */
function buildRow(volume: Volume, first: number, stride: number, row: number): void {
  let opaque = 0;
  let clear = 0;
  let fluid = 0;
  let shaped = 0;
  let changes = 0;
  let last = 0;
  for (let u = 0, index = first + stride; u < CHUNK; u++, index += stride) {
    const voxel = volume[index];
    if (voxel === last) continue;
    const flipped = voxel ^ last;
    const rest = -1 << u;
    if (flipped & OPAQUE) opaque ^= rest;
    if (flipped & CLEAR) clear ^= rest;
    if (flipped & FLUID) fluid ^= rest;
    if (flipped & SHAPED) shaped ^= rest;
    changes |= 1 << u;
    last = voxel;
  }
  const at = row * ROW_WORDS;
  rows[at + ROW_OPAQUE] = opaque;
  rows[at + ROW_CLEAR] = clear;
  rows[at + ROW_FLUID] = fluid;
  rows[at + ROW_SHAPED] = shaped;
  rows[at + ROW_SAME] = ~changes;
  rows[at + ROW_ENDS] =
    (volume[first] & OPAQUE ? 1 : 0) | (volume[first + (CHUNK + 1) * stride] & OPAQUE ? 1 << 31 : 0);
}

export function buildRows(volume: Volume): void {
  for (let y = 0; y < PADDED; y++) {
    for (let i = 0; i < PADDED; i++) {
      buildRow(volume, y * PADDED_AREA + i * PADDED, 1, y * PADDED + i);
      buildRow(volume, y * PADDED_AREA + i, PADDED, PADDED_AREA + y * PADDED + i);
    }
  }
}
