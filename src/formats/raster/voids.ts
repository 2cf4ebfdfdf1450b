// What becomes of the samples that have no height, which are NaN.
import type { Task } from '../jobs/task.ts';
import { READ_SHARE } from '../model/builder.ts';

/** A void is a sea from this share of the map on: if it reaches the map's edge, and if it does not. */
const [COAST_SHARE, LAKE_SHARE] = [0.02, 0.1];
const FEWEST_OF_A_SEA = 64;

/** -1 beyond the left and right edges. Beyond the others, it is no index either. */
function neighbour(at: number, side: number, width: number): number {
  if (side < 2) return side === 0 ? at - width : at + width;
  return side === 2 ? (at % width > 0 ? at - 1 : -1) : (at + 1) % width > 0 ? at + 1 : -1;
}

/** Sets each void that is too large to be filled to `bed`, unless that is undefined. Returns how many samples those have. */
export async function floodVoids(
  heights: Float32Array,
  width: number,
  voids: number,
  bed: number | undefined,
  task: Task,
): Promise<number> {
  if (voids < Math.max(COAST_SHARE * heights.length, FEWEST_OF_A_SEA)) return 0;
  const queue = new Int32Array(voids);
  const isSeen = new Uint8Array(heights.length);
  let flooded = 0;
  for (let first = 0; first < heights.length; first++) {
    if (isSeen[first] || !Number.isNaN(heights[first])) continue;
    let [length, isAtEdge] = [1, false];
    queue[0] = first;
    isSeen[first] = 1;
    for (let i = 0; i < length; i++) {
      for (let side = 0; side < 4; side++) {
        const at = neighbour(queue[i], side, width);
        isAtEdge ||= heights[at] === undefined;
        if (!Number.isNaN(heights[at]) || isSeen[at]) continue;
        isSeen[at] = 1;
        queue[length++] = at;
      }
      if (i % 65536 === 65535) await task.pace(READ_SHARE);
    }
    if (length < Math.max((isAtEdge ? COAST_SHARE : LAKE_SHARE) * heights.length, FEWEST_OF_A_SEA)) continue;
    flooded += length;
    for (let i = 0; bed !== undefined && i < length; i++) heights[queue[i]] = bed;
  }
  return flooded;
}

/** Works inward from the voids' edges. Each takes the mean of its neighbours that have a height by then. */
export async function fillVoids(
  heights: Float32Array,
  width: number,
  voids: number,
  task: Task,
): Promise<void> {
  const queue = new Int32Array(voids);
  let length = 0;
  // A void is NaN until it is queued, and then infinite until it is filled.
  const enqueue = (at: number): void => {
    heights[at] = Infinity;
    queue[length++] = at;
  };
  for (let at = 0; at < heights.length; at++) {
    for (let side = 0; side < 4 && Number.isNaN(heights[at]); side++) {
      if (Number.isFinite(heights[neighbour(at, side, width)])) enqueue(at);
    }
  }
  for (let i = 0; i < length; i++) {
    let [sum, count] = [0, 0];
    for (let side = 0; side < 4; side++) {
      const at = neighbour(queue[i], side, width);
      if (Number.isNaN(heights[at])) enqueue(at);
      else if (Number.isFinite(heights[at])) [sum, count] = [sum + heights[at], count + 1];
    }
    heights[queue[i]] = sum / count;
    if (i % 65536 === 0) await task.pace(READ_SHARE + ((1 - READ_SHARE) * i) / voids);
  }
}
