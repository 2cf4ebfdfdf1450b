// What every heightmap reader shares: the window to read, and the filling of voids.
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, formatCount, MAX_SAMPLES } from '../limits.ts';
import { READ_A_PART, READ_SHARE } from '../model/builder.ts';
import type { Heightmap, Region, Vec2 } from '../types.ts';

/** The part of a map that is read. */
export interface GridWindow {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function windowOf(width: number, height: number, region: Region<Vec2> | undefined): GridWindow {
  const { min, max } = region ?? { min: [0, 0], max: [width, height] };
  const [left, top] = [Math.max(0, min[0]), Math.max(0, min[1])];
  const window = {
    left,
    top,
    width: Math.min(width, max[0] + 1) - left,
    height: Math.min(height, max[1] + 1) - top,
  };
  if (window.width <= 0 || window.height <= 0)
    fail(`The region lies outside its ${width} × ${height} samples.`);
  checkLimit(window.width * window.height, MAX_SAMPLES, 'samples', READ_A_PART);
  return window;
}

/** On the WGS 84 ellipsoid. */
export function metresPerDegree(latitudeDegrees: number): Vec2 {
  const cos = (times: number): number => Math.cos((times * latitudeDegrees * Math.PI) / 180);
  return [111412.84 * cos(1) - 93.5 * cos(3), 111132.92 - 559.82 * cos(2) + 1.175 * cos(4)];
}

/** Works inward from the voids' edges. Each takes the mean of its neighbours that have a height by then. */
async function fillVoids(heights: Float32Array, width: number, voids: number, task: Task): Promise<void> {
  const queue = new Int32Array(voids);
  let length = 0;
  // A void is NaN until it is queued, and then infinite until it is filled.
  const enqueue = (at: number): void => {
    heights[at] = Infinity;
    queue[length++] = at;
  };
  const neighbour = (at: number, side: number): number => {
    if (side < 2) return side === 0 ? at - width : at + width;
    return side === 2 ? (at % width > 0 ? at - 1 : -1) : (at + 1) % width > 0 ? at + 1 : -1;
  };
  for (let at = 0; at < heights.length; at++) {
    for (let side = 0; side < 4 && Number.isNaN(heights[at]); side++) {
      if (Number.isFinite(heights[neighbour(at, side)])) enqueue(at);
    }
  }
  for (let i = 0; i < length; i++) {
    let [sum, count] = [0, 0];
    for (let side = 0; side < 4; side++) {
      const at = neighbour(queue[i], side);
      if (Number.isNaN(heights[at])) enqueue(at);
      else if (Number.isFinite(heights[at])) [sum, count] = [sum + heights[at], count + 1];
    }
    heights[queue[i]] = sum / count;
    if (i % 65536 === 0) await task.pace(READ_SHARE + ((1 - READ_SHARE) * i) / voids);
  }
}

/** Takes heights whose voids are NaN. */
export async function finishHeightmap(
  heights: Float32Array,
  { width, height }: GridWindow,
  scale: Pick<Heightmap, 'inMeters' | 'metersPerSample'>,
  task: Task,
): Promise<Heightmap> {
  let [min, max, voids] = [Infinity, -Infinity, 0];
  for (let at = 0; at < heights.length; at++) {
    if (Number.isNaN(heights[at])) voids++;
    if (heights[at] < min) min = heights[at];
    if (heights[at] > max) max = heights[at];
  }
  if (voids === heights.length) fail('It holds no heights: every sample is marked as missing.');
  if (voids > 0) await fillVoids(heights, width, voids, task);
  const warnings =
    voids > 0 ? [`Missing samples were filled from their neighbours: ${formatCount(voids)}.`] : [];
  return { width, height, heights, min, max, ...scale, warnings };
}
