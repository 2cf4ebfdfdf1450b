// Twin of wgsl/terrain/graph/arithmetic.wgsl.
import type { TerrainTable } from '../../../classic/table/table.ts';
import * as G from '../../layout.ts';

const { abs, clz32, imul, max, min } = Math;

/** a × b / 2^30, rounded to the nearest. Both lie within ±2^30. */
export function mulHigh(a: number, b: number): number {
  const middle = imul(a >> 15, b & 0x7fff) + imul(a & 0x7fff, b >> 15) + (imul(a & 0x7fff, b & 0x7fff) >> 15);
  return (imul(a >> 15, b >> 15) + ((middle + 0x4000) >> 15)) | 0;
}

/** It is never negative. */
export function wrap(value: number, period: number): number {
  return value < 0 ? period - 1 - (~value % period) : value % period;
}

/** To 14 bits, and never too long. */
export function lengthOf(a: number, b: number, c: number): number {
  const shift = max(18 - clz32(abs(a) | abs(b) | abs(c)), 0);
  const u = abs(a) >> shift;
  const v = abs(b) >> shift;
  const w = abs(c) >> shift;
  return Math.sqrt(u * u + v * v + w * w) << shift;
}

/** The last piece only marks the end. */
export function splineAt(table: TerrainTable, first: number, count: number, position: number): number {
  let piece = 0;
  for (let left = count; left > 1; left -= left >> 1)
    if (position >= table[first + (piece + (left >> 1)) * G.PIECE_WORDS + G.PIECE_START]) piece += left >> 1;
  const at = first + piece * G.PIECE_WORDS;
  const along = imul(max(position - table[at + G.PIECE_START], 0), table[at + G.PIECE_STRETCH]);
  return table[at + G.PIECE_VALUE] + mulHigh(along, table[at + G.PIECE_RISE]);
}

/** From the density of a surface's voxel, and that of its neighbours to the east, to the south and above. */
export function slopeFrom(here: number, east: number, south: number, above: number): number {
  const across = lengthOf(min(abs(east - here), 1 << 29), min(abs(south - here), 1 << 29), 0);
  const shift = max(10 - clz32(across | (here - above)), 0);
  return min((((across >> shift) << G.SLOPE_SCALE) / max((here - above) >> shift, 1)) | 0, G.MAX_SLOPE);
}

/** The middle of a voxel in half blocks, where the first block's is 0. */
export function middleOf(voxel: number, level: number, limit: number): number {
  const within = min(max(voxel, -(limit >> level)), limit >> level);
  return (((2 * within + 1) << level) - 1) | 0;
}
