// Twin of wgsl/meshing/merge.wgsl. Greedy merging in one sweep over a slice's rows: quads that are still open
// take the cells below them if they can have them all, and what is left of the row opens new ones. The GPU finds
// a whole row's corner occlusion with bit operations. A row has few faces, so here each looks up its own.
import { CHUNK, FACINGS, FLUID, PADDED, PADDED_AREA, WALL_GROUP } from '../constants.ts';
import type { Volume } from '../voxel/chunk.ts';
import { highestBit, lowestBit } from '../common/bits.ts';
import { FACING_STRIDES, isHidden } from './faces.ts';
import { occlusionAt, U_STRIDES, V_STRIDES } from './occlusion.ts';
import type { QuadList } from './quad-list.ts';
import { packQuadHigh, packQuadLow, voxelLayer, voxelShade } from './quad.ts';
import { ROW_CLEAR, ROW_FLUID, ROW_SHAPED, rows } from './rows.ts';

/** What `mergeSlice` makes. */
export const PLAIN_FACES = 0;
export const OCCLUDED_FACES = 1;
/** The faces that the apron hides, which close the chunk against a neighbour of another level. */
export const WALL_FACES = 2;

// By axis: steps in `rows` along v and between slices, and where u, v and the slice go in a packed cell.
const V_ROWS = [PADDED, 1, PADDED];
const SLICE_ROWS = [1, PADDED, 1];
const U_SHIFTS = [10, 0, 0];
const V_SHIFTS = [5, 10, 5];

// For each column of this row and of the one before, in turn: its face's voxel, with the occlusion flipped into the
// flags that follow from the id, and if a quad starts in that column, the row on which it began.
const looks = new Int32Array(2 * CHUNK);
const firstRows = new Int32Array(2 * CHUNK);

function rowFaces(volume: Volume, own: number, front: number, index: number, facing: number): number {
  const opaque = rows[own];
  let faces =
    (opaque | rows[ROW_CLEAR + own]) & ~rows[front] & ~(rows[ROW_FLUID + own] & rows[ROW_FLUID + front]);
  const doubtful = (rows[ROW_CLEAR + front] & ~opaque) | rows[ROW_SHAPED + front];
  for (let left = faces & doubtful; left !== 0; left &= left - 1) {
    const at = index + lowestBit(left) * U_STRIDES[facing >> 1];
    if (isHidden(volume[at], volume[at + FACING_STRIDES[facing]], facing)) faces ^= left & -left;
  }
  return faces;
}

/** `busy` has a bit for each row of the slice that may have faces. */
export function mergeSlice(
  volume: Volume,
  facing: number,
  slice: number,
  busy: number,
  kind: number,
  out: QuadList,
): void {
  const axis = facing >> 1;
  const rowStride = V_ROWS[axis];
  const toFront = facing & 1 ? -SLICE_ROWS[axis] : SLICE_ROWS[axis];
  const firstOwn = (axis === 0 ? PADDED_AREA : 0) + (slice + 1) * SLICE_ROWS[axis] + rowStride;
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

  // The last turn has no row, and closes what is still open.
  for (let isLast = false; !isLast; busy &= busy - 1) {
    isLast = busy === 0;
    const v = lowestBit(busy) & 31;
    const own = (firstOwn + Math.imul(v, rowStride)) | 0;
    const index = (firstIndex + Math.imul(v, vStride)) | 0;
    let faces = 0;
    if (!isLast && kind === WALL_FACES) faces = rows[own] & rows[own + toFront];
    else if (!isLast) faces = rowFaces(volume, own, own + toFront, index, facing);

    const before = now;
    now ^= CHUNK;
    let likeLeft = 0;
    let likeAbove = 0;
    for (let left = faces, last = 0; left !== 0; left &= left - 1) {
      const u = lowestBit(left);
      const at = (index + Math.imul(u, uStride)) | 0;
      const voxel = volume[at];
      const isOccluded = kind === OCCLUDED_FACES && (voxel & FLUID) === 0;
      const look = isOccluded
        ? voxel ^ (occlusionAt(volume, at + frontStride, uStride, vStride) << 16)
        : voxel;
      // A look is positive, so only a difference of 0 turns negative with one taken off.
      likeLeft |= (((look ^ last) - 1) >>> 31) << u;
      likeAbove |= (((look ^ looks[before | u]) - 1) >>> 31) << u;
      looks[now | u] = last = look;
      firstRows[now | u] = v;
    }
    if (v !== lastV + 1) likeAbove = 0;

    const indexAbove = (firstIndex + Math.imul(lastV, vStride)) | 0;
    for (let open = starts, openEnds = ends; open !== 0; open &= open - 1, openEnds &= openEnds - 1) {
      const first = open & -open;
      const last = openEnds & -openEnds;
      const span = ((last << 1) - first) | 0;
      const u = highestBit(first);
      const firstRow = firstRows[before | u];
      if ((likeAbove & span) === span) {
        faces ^= span;
        firstRows[now | u] = firstRow;
        continue;
      }
      starts ^= first;
      ends ^= last;
      const at = (indexAbove + Math.imul(u, uStride)) | 0;
      const voxel = volume[at];
      const cell = (u << uShift) | (firstRow << vShift) | (slice << (5 * axis));
      const size = (highestBit(last) - u) | ((lastV - firstRow) << 5);
      out.add(
        kind === WALL_FACES ? WALL_GROUP + facing : voxelLayer(voxel) * FACINGS + facing,
        packQuadLow(cell, size, voxelShade(volume[at + frontStride])),
        packQuadHigh(voxel, (looks[before | u] ^ voxel) >> 16),
      );
    }

    const continued = faces & (faces << 1) & likeLeft;
    starts |= faces & ~continued;
    ends |= faces & ~(continued >>> 1);
    lastV = v;
  }
}
