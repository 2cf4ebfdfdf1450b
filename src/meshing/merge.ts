// Twin of wgsl/meshing/merge.wgsl. Greedy merging in one sweep over a slice's rows: quads that are still open
// take the cells below them if they can have them all, and what is left of the row opens new ones.
import { CHUNK, FACINGS, PADDED, PADDED_AREA, WALL_GROUP } from '../constants.ts';
import type { Volume } from '../terrain/generate.ts';
import { FACING_STRIDES, isHidden } from './faces.ts';
import type { QuadList } from './quad-list.ts';
import { packQuadHigh, packQuadLow, voxelLayer, voxelShade } from './quad.ts';
import { ROW_CLEAR, ROW_ENDS, ROW_FLUID, ROW_OPAQUE, ROW_SHAPED, ROW_WORDS, rows } from './rows.ts';

/** What `mergeSlice` makes. */
export const PLAIN_FACES = 0;
export const OCCLUDED_FACES = 1;
/** The faces that the apron hides, which close the chunk against a neighbour of another level. */
export const WALL_FACES = 2;

// By axis: steps in the volume along u and v, steps in `rows` along v and between slices, and where u, v and
// the slice go in a packed cell.
const U_STRIDES = [PADDED, 1, 1];
const V_STRIDES = [PADDED_AREA, PADDED, PADDED_AREA];
const V_ROWS = [PADDED, 1, PADDED];
const SLICE_ROWS = [1, PADDED, 1];
const U_SHIFTS = [10, 0, 0];
const V_SHIFTS = [5, 10, 5];

/** Corner occlusion as bit planes, low and high for each corner: this row's and the one before, in turn. */
const planes = new Int32Array(16);
/** The row on which each open quad began, by its first column. */
const firstRows = new Int32Array(CHUNK);

function lowestBit(bit: number): number {
  return 31 - Math.clz32(bit);
}

/** A corner counts its opaque neighbours, and is fully closed between two sides. */
function setCorner(at: number, side: number, other: number, diagonal: number, mask: number): void {
  planes[at] = ((side ^ other ^ diagonal) | (side & other)) & mask;
  planes[at + 1] = ((side & other) | (diagonal & (side | other))) & mask;
}

function shiftedIn(row: number): number {
  return (rows[row + ROW_OPAQUE] << 1) | (rows[row + ROW_ENDS] & 1);
}

function shiftedOut(row: number): number {
  return (rows[row + ROW_OPAQUE] >>> 1) | (rows[row + ROW_ENDS] & (1 << 31));
}

function rowOcclusion(at: number, front: number, rowStride: number, mask: number): void {
  const before = front - rowStride;
  const after = front + rowStride;
  const left = shiftedIn(front);
  const right = shiftedOut(front);
  setCorner(at, left, rows[before + ROW_OPAQUE], shiftedIn(before), mask);
  setCorner(at + 2, right, rows[before + ROW_OPAQUE], shiftedOut(before), mask);
  setCorner(at + 4, left, rows[after + ROW_OPAQUE], shiftedIn(after), mask);
  setCorner(at + 6, right, rows[after + ROW_OPAQUE], shiftedOut(after), mask);
}

/** The cells that differ from the one to their left, in two corners. */
function unlikeLeft(at: number): number {
  const a = planes[at];
  const b = planes[at + 1];
  const c = planes[at + 2];
  const d = planes[at + 3];
  return (a ^ (a << 1)) | (b ^ (b << 1)) | (c ^ (c << 1)) | (d ^ (d << 1));
}

/** The cells that differ between the two rows, in two corners. */
function unlikeAbove(at: number): number {
  const first = (planes[at] ^ planes[at + 8]) | (planes[at + 1] ^ planes[at + 9]);
  return first | (planes[at + 2] ^ planes[at + 10]) | (planes[at + 3] ^ planes[at + 11]);
}

function rowFaces(volume: Volume, own: number, front: number, index: number, facing: number): number {
  const opaque = rows[own + ROW_OPAQUE];
  let faces = (opaque | rows[own + ROW_CLEAR]) & ~rows[front + ROW_OPAQUE];
  if (faces === 0) return 0;
  faces &= ~(rows[own + ROW_FLUID] & rows[front + ROW_FLUID]);
  const doubtful = (rows[front + ROW_CLEAR] & ~opaque) | rows[front + ROW_SHAPED];
  for (let left = faces & doubtful; left !== 0; left &= left - 1) {
    const at = index + lowestBit(left & -left) * U_STRIDES[facing >> 1];
    if (isHidden(volume[at], volume[at + FACING_STRIDES[facing]], facing)) faces ^= left & -left;
  }
  return faces;
}

/** A bit for each row of the slice that may have faces. Most have none. */
function busyRows(first: number, rowStride: number, toFront: number, kind: number): number {
  const flip = kind === WALL_FACES ? 0 : -1;
  let busy = 0;
  for (let v = 0, own = first; v < CHUNK; v++, own += rowStride) {
    const cubes = rows[own + ROW_OPAQUE] | rows[own + ROW_CLEAR];
    if ((cubes & (rows[own + toFront + ROW_OPAQUE] ^ flip)) !== 0) busy |= 1 << v;
  }
  return busy;
}

/** Those of `cells` whose voxel equals the one before it in the row. The GPU keeps a mask of that. */
function sameAsLeft(volume: Volume, index: number, uStride: number, cells: number): number {
  for (let left = cells; left !== 0; left &= left - 1) {
    const at = index + lowestBit(left & -left) * uStride;
    if (volume[at] !== volume[at - uStride]) cells ^= left & -left;
  }
  return cells;
}

/** The two bits of each corner, from the planes at `at`. */
function occlusionAt(at: number, u: number): number {
  const low = ((planes[at] >>> u) & 1) | (((planes[at + 2] >>> u) & 1) << 2);
  const high = ((planes[at + 1] >>> u) & 1) | (((planes[at + 3] >>> u) & 1) << 2);
  return low | (high << 1);
}

export function mergeSlice(volume: Volume, facing: number, slice: number, kind: number, out: QuadList): void {
  const axis = facing >> 1;
  const rowStride = V_ROWS[axis] * ROW_WORDS;
  const toFront = (facing & 1 ? -ROW_WORDS : ROW_WORDS) * SLICE_ROWS[axis];
  const firstOwn = ((axis === 0 ? PADDED_AREA : 0) + (slice + 1) * SLICE_ROWS[axis]) * ROW_WORDS + rowStride;
  let busy = busyRows(firstOwn, rowStride, toFront, kind);
  if (busy === 0) return;
  const uStride = U_STRIDES[axis];
  const vStride = V_STRIDES[axis];
  const firstIndex = (slice + 1) * FACING_STRIDES[2 * axis] + uStride + vStride;
  const uShift = U_SHIFTS[axis];
  const vShift = V_SHIFTS[axis];
  const frontStride = FACING_STRIDES[facing];
  // The first and last column of each open quad, and the row that they all reach.
  let starts = 0;
  let ends = 0;
  let lastV = 0;
  let now = 0;
  if (kind !== OCCLUDED_FACES) planes.fill(0);

  // The last turn has no row, and closes what is still open.
  for (let isLast = false; !isLast; busy &= busy - 1) {
    isLast = busy === 0;
    const v = isLast ? 0 : lowestBit(busy & -busy);
    const own = firstOwn + v * rowStride;
    const index = firstIndex + v * vStride;
    let faces = 0;
    if (!isLast && kind === WALL_FACES) faces = rows[own + ROW_OPAQUE] & rows[own + toFront + ROW_OPAQUE];
    else if (!isLast) faces = rowFaces(volume, own, own + toFront, index, facing);

    const before = now;
    now ^= 8;
    let likeLeft = faces & (faces << 1);
    let likeAbove = v === lastV + 1 ? faces : 0;
    if (faces !== 0 && kind === OCCLUDED_FACES) {
      rowOcclusion(now, own + toFront, rowStride, ~rows[own + ROW_FLUID]);
      if (likeLeft !== 0) likeLeft &= ~(unlikeLeft(now) | unlikeLeft(now + 4));
      if ((likeAbove & starts) !== 0) likeAbove &= ~(unlikeAbove(0) | unlikeAbove(4));
    }
    likeLeft = sameAsLeft(volume, index, uStride, likeLeft);

    for (let open = starts, openEnds = ends; open !== 0; open &= open - 1, openEnds &= openEnds - 1) {
      const first = open & -open;
      const last = openEnds & -openEnds;
      const span = ((last << 1) - first) | 0;
      const u = lowestBit(first);
      const above = firstIndex + lastV * vStride + u * uStride;
      const voxel = volume[above];
      if ((likeAbove & (likeLeft | first) & span) === span && volume[above + vStride] === voxel) {
        faces ^= span;
        continue;
      }
      starts ^= first;
      ends ^= last;
      const cell = (u << uShift) | (firstRows[u] << vShift) | (slice << (5 * axis));
      const size = (lowestBit(last) - u) | ((lastV - firstRows[u]) << 5);
      out.add(
        kind === WALL_FACES ? WALL_GROUP + facing : voxelLayer(voxel) * FACINGS + facing,
        packQuadLow(cell, size, voxelShade(volume[above + frontStride])),
        packQuadHigh(voxel, occlusionAt(before, u) | (occlusionAt(before + 4, u) << 4)),
      );
    }

    const continued = faces & (faces << 1) & likeLeft;
    const opened = faces & ~continued;
    starts |= opened;
    ends |= faces & ~(continued >>> 1);
    lastV = v;
    for (let left = opened; left !== 0; left &= left - 1) firstRows[lowestBit(left & -left)] = v;
  }
}
