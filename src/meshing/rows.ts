// Twin of wgsl/meshing/rows.wgsl: a volume as bit masks, one bit a voxel. The first 34² rows run along x, at
// `y * 34 + z`. The second 34² run along z, at `y * 34 + x`. Both count from the apron.
import { CHUNK, CLEAR, FLUID, OPAQUE, PADDED, PADDED_AREA, SHAPED } from '../constants.ts';
import type { Volume } from '../voxel/chunk.ts';

const ROW_COUNT = 2 * PADDED_AREA;

/** Where in `rows` each kind of mask starts. The opaque ones come first. */
export const ROW_CLEAR = ROW_COUNT;
export const ROW_FLUID = 2 * ROW_COUNT;
export const ROW_SHAPED = 3 * ROW_COUNT;

export const rows = new Int32Array(4 * ROW_COUNT);

/** The flags of the four kinds are neighbouring bits of a voxel, from this one up. */
const FLAG_SHIFT = 16;
const RARE_FLAGS = CLEAR | FLUID | SHAPED;

function maskOf(volume: Volume, first: number, stride: number, kind: number): number {
  const flag = OPAQUE << kind;
  let mask = 0;
  for (let u = 0, at = first; u < CHUNK; u += 4, at += 4 * stride) {
    const near = (volume[at] & flag) | ((volume[at + stride] & flag) << 1);
    const far = (volume[at + 2 * stride] & flag) | ((volume[at + 3 * stride] & flag) << 1);
    mask |= ((near | (far << 2)) >> (FLAG_SHIFT + kind)) << u;
  }
  return mask;
}

/** Makes a level's rows along x, and returns all flags seen. Most hold only air and opaque cubes. */
function buildLevel(volume: Volume, y: number): number {
  let all = 0;
  for (let row = y * PADDED; row < (y + 1) * PADDED; row++) {
    const first = row * PADDED + 1;
    let opaque = 0;
    let seen = 0;
    // `| 0` spares each index its check for overflow.
    for (let u = 0; u < CHUNK; u += 8) {
      const at = (first + u) | 0;
      const a = volume[at];
      const b = volume[(at + 1) | 0];
      const c = volume[(at + 2) | 0];
      const d = volume[(at + 3) | 0];
      const e = volume[(at + 4) | 0];
      const f = volume[(at + 5) | 0];
      const g = volume[(at + 6) | 0];
      const h = volume[(at + 7) | 0];
      // Shifting by one and adding is a single instruction.
      let bits = h & OPAQUE;
      bits = (bits << 1) + (g & OPAQUE);
      bits = (bits << 1) + (f & OPAQUE);
      bits = (bits << 1) + (e & OPAQUE);
      bits = (bits << 1) + (d & OPAQUE);
      bits = (bits << 1) + (c & OPAQUE);
      bits = (bits << 1) + (b & OPAQUE);
      bits = (bits << 1) + (a & OPAQUE);
      opaque |= (bits >> FLAG_SHIFT) << u;
      seen |= a | b | c | d | e | f | g | h;
    }
    rows[row] = opaque;
    all |= seen;
    if ((seen & RARE_FLAGS) === 0) continue;
    for (let kind = 1; kind < 4; kind++)
      if (seen & (OPAQUE << kind)) rows[kind * ROW_COUNT + row] = maskOf(volume, first, 1, kind);
  }
  return all;
}

/** Makes one of the apron's rows along z. */
function buildSide(volume: Volume, y: number, x: number): void {
  const first = y * PADDED_AREA + PADDED + x;
  let opaque = 0;
  let seen = 0;
  for (let u = 0, at = first; u < CHUNK; u += 2, at = (at + 2 * PADDED) | 0) {
    const a = volume[at];
    const b = volume[(at + PADDED) | 0];
    opaque |= (((a & OPAQUE) | ((b & OPAQUE) << 1)) >> FLAG_SHIFT) << u;
    seen |= a | b;
  }
  const row = PADDED_AREA + y * PADDED + x;
  rows[row] = opaque;
  for (let kind = 1; kind < 4; kind++)
    if (seen & (OPAQUE << kind)) rows[kind * ROW_COUNT + row] = maskOf(volume, first, PADDED, kind);
}

/** Makes 32 rows along z from those along x, by swapping ever smaller blocks across the diagonal. */
function turnRows(from: number): void {
  const to = from + PADDED_AREA;
  let some = 0;
  let every = -1;
  for (let z = 0; z < CHUNK; z++) {
    const row = (rows[to + z] = rows[from + z]);
    some |= row;
    every &= row;
  }
  if (some === 0 || every === -1) return;
  // Two sizes at a time, and then the last.
  for (
    let size = 8, wide = 0xffff, narrow = 0xff00ff;
    size > 0;
    size >>= 2, wide = 0xf0f0f0f, narrow = 0x33333333
  ) {
    for (let i = 0; i < CHUNK; i = (i + 3 * size + 1) & ~(3 * size)) {
      const at = (to + i) | 0;
      let a = rows[at];
      let b = rows[(at + size) | 0];
      let c = rows[(at + 2 * size) | 0];
      let d = rows[(at + 3 * size) | 0];
      const ac = ((a >>> (2 * size)) ^ c) & wide;
      const bd = ((b >>> (2 * size)) ^ d) & wide;
      a ^= ac << (2 * size);
      b ^= bd << (2 * size);
      c ^= ac;
      d ^= bd;
      const ab = ((a >>> size) ^ b) & narrow;
      const cd = ((c >>> size) ^ d) & narrow;
      rows[at] = a ^ (ab << size);
      rows[(at + size) | 0] = b ^ ab;
      rows[(at + 2 * size) | 0] = c ^ (cd << size);
      rows[(at + 3 * size) | 0] = d ^ cd;
    }
  }
  for (let at = to; at < to + CHUNK; at += 2) {
    const swapped = ((rows[at] >>> 1) ^ rows[at + 1]) & 0x55555555;
    rows[at] ^= swapped << 1;
    rows[at + 1] ^= swapped;
  }
}

/** Returns all flags seen. The apron's two levels get no rows along z, which only the GPU's occlusion needs. */
export function buildRows(volume: Volume): number {
  rows.fill(0, ROW_CLEAR);
  let all = buildLevel(volume, 0);
  for (let y = 1; y <= CHUNK; y++) {
    const seen = buildLevel(volume, y);
    buildSide(volume, y, 0);
    buildSide(volume, y, CHUNK + 1);
    turnRows(y * PADDED + 1);
    for (let kind = 1; kind < 4; kind++)
      if (seen & (OPAQUE << kind)) turnRows(kind * ROW_COUNT + y * PADDED + 1);
    all |= seen;
  }
  return all | buildLevel(volume, CHUNK + 1);
}
