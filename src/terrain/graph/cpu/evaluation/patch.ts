// Columns of voxels that are evaluated together, and the lines of the lattice between which they lie.
import { CHUNK } from '../../../../constants.ts';
import type { ChunkKey } from '../../../../voxel/chunk.ts';

/** A chunk's columns with two more all round: the apron's, and those that slopes and seams look at. */
export const SIDE = CHUNK + 4;
/** The cells of the lattice that they lie in. */
export const CELLS = CHUNK / 4 + 2;

/** Columns of one scattered patch, and the lines of any patch. */
export const MAX_SCATTERED = 64;
export const MAX_LINES = 4 * MAX_SCATTERED;

export interface Patch {
  level: number;
  /** From a column to the one south of it, and the same for lines. The one to the east is the next. */
  south: number;
  lineSouth: number;
  /** For each column: the line to its north-west, and how far it lies from that, from 0 to 4 voxels. */
  lineOf: Int32Array;
  eastward: Int32Array;
  southward: Int32Array;
  /** In voxels: an origin, and from there the columns and the lines. */
  west: number;
  north: number;
  xs: Int32Array;
  zs: Int32Array;
  lineXs: Int32Array;
  lineZs: Int32Array;
  /** By step, once they have been asked for. */
  columns?: Int32Array[];
  lines?: Int32Array[];
}

function listOf(length: number, valueAt: (i: number) => number): Int32Array {
  const values = new Int32Array(length);
  for (let i = 0; i < length; i++) values[i] = valueAt(i);
  return values;
}

const across = listOf(SIDE * SIDE, (i) => (i % SIDE) + 2);
const down = listOf(SIDE * SIDE, (i) => Math.floor(i / SIDE) + 2);
const CHUNK_LAYOUT = {
  xs: across,
  zs: down,
  lineXs: listOf((CELLS + 1) ** 2, (i) => 4 * (i % (CELLS + 1))),
  lineZs: listOf((CELLS + 1) ** 2, (i) => 4 * Math.floor(i / (CELLS + 1))),
  south: SIDE,
  lineSouth: CELLS + 1,
  lineOf: listOf(SIDE * SIDE, (i) => (across[i] >> 2) + (down[i] >> 2) * (CELLS + 1)),
  eastward: across.map((at) => at & 3),
  southward: down.map((at) => at & 3),
};

export function chunkPatch({ level, x, z }: ChunkKey): Patch {
  return { level, west: x * CHUNK - 4, north: z * CHUNK - 4, ...CHUNK_LAYOUT };
}

/** Single columns anywhere. The nth is column 4n, and has three neighbours and four lines of its own. */
export function scatteredPatch(level: number, xs: readonly number[], zs: readonly number[]): Patch {
  const each = (valueAt: (n: number, east: number, south: number) => number): Int32Array =>
    listOf(4 * xs.length, (i) => valueAt(i >> 2, i & 1, (i >> 1) & 1));
  return {
    level,
    west: 0,
    north: 0,
    south: 2,
    lineSouth: 2,
    lineOf: each((n) => 4 * n),
    eastward: each((n, east) => (xs[n] & 3) + east),
    southward: each((n, _, south) => (zs[n] & 3) + south),
    xs: each((n, east) => xs[n] + east),
    zs: each((n, _, south) => zs[n] + south),
    lineXs: each((n, east) => (xs[n] & ~3) + 4 * east),
    lineZs: each((n, _, south) => (zs[n] & ~3) + 4 * south),
  };
}
