// What every heightmap reader shares: the window to read, and the map that is handed over.
import type { Data } from '../container/data.ts';
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, formatCount, MAX_SAMPLES } from '../limits.ts';
import { READ_A_PART } from '../model/builder.ts';
import type { Heightmap, HeightmapOptions, Region, Vec2 } from '../types.ts';
import { fillVoids, floodVoids } from './voids.ts';

/** As a share of the land's range: how far below its lowest point the bed of a sea of voids lies. */
const SEA_DEPTH = 0.03;

export interface MapInput extends Pick<HeightmapOptions, 'region' | 'encoding' | 'unit' | 'voids'> {
  data: Data;
  name: string;
}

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

/** What a reader knows of a map besides its heights. */
type Facts = Pick<Heightmap, 'inMeters' | 'metersPerSample'> &
  Partial<Pick<Heightmap, 'guesses' | 'warnings'>>;

/** Takes heights whose voids are NaN. */
export async function finishHeightmap(
  heights: Float32Array,
  { width, height }: GridWindow,
  facts: Facts,
  { voids: choice = 'sea' }: MapInput,
  task: Task,
): Promise<Heightmap> {
  let [min, max, voids] = [Infinity, -Infinity, 0];
  for (let at = 0; at < heights.length; at++) {
    if (Number.isNaN(heights[at])) voids++;
    if (heights[at] < min) min = heights[at];
    if (heights[at] > max) max = heights[at];
  }
  if (voids === heights.length) fail('It holds no heights: every sample is marked as missing.');
  const [guesses, warnings] = [[...(facts.guesses ?? [])], [...(facts.warnings ?? [])]];
  const depth = (max - min || 1) * SEA_DEPTH;
  const bed = Math.fround(min - depth);
  const large = await floodVoids(heights, width, voids, choice === 'sea' ? bed : undefined, task);
  const flooded = choice === 'sea' ? large : 0;
  if (large > 0) guesses.push({ option: 'voids', value: choice, choices: ['sea', 'fill'] });
  if (flooded > 0)
    warnings.push(`Large areas have no heights, and are taken for sea: ${formatCount(flooded)} samples.`);
  if (voids > flooded) {
    await fillVoids(heights, width, voids - flooded, task);
    warnings.push(`Missing samples were filled from their neighbours: ${formatCount(voids - flooded)}.`);
  }
  const seaLevel = flooded > 0 ? Number((min - depth / 8).toPrecision(6)) : null;
  return { width, height, heights, min: flooded > 0 ? bed : min, max, ...facts, seaLevel, guesses, warnings };
}
