// Landscape evolution on a torus: the land rises, rivers cut into it by the stream-power law, and slopes creep.
import { hash2, hash3 } from '../../src/terrain/hash.ts';

export interface Erosion {
  seed: number;
  /** The share of the tile that does not rise, and that all rivers run to. */
  lowland: number;
  /** How strongly large rivers outcut small ones. */
  concavity: number;
  /** How far slopes relax toward their neighbours in a step, 0 to 1. */
  creep: number;
  /** The steepest slope that stands, as a share of the summit's height for each sample. */
  talus: number;
}

/** Hollows silt up this fast, until they spill over and drain. */
const PIT_FILL = 0.6;
const NEIGHBOURS = [-1, 0, 1].flatMap((dz) => [-1, 0, 1].filter((dx) => dx || dz).map((dx) => [dx, dz]));

/** Value noise, 0 to 1, that repeats as `u` and `v` go from 0 to 1. */
function seamlessNoise(seed: number, u: number, v: number, cells: number): number {
  const [x, z] = [Math.floor(u * cells), Math.floor(v * cells)];
  const [s, t] = [u * cells - x, v * cells - z].map((f) => f * f * (3 - 2 * f));
  const at = (dx: number, dz: number): number =>
    (hash3(seed, (x + dx + cells) % cells, cells, (z + dz + cells) % cells) >>> 0) / 2 ** 32;
  return (at(0, 0) * (1 - s) + at(1, 0) * s) * (1 - t) + (at(0, 1) * (1 - s) + at(1, 1) * s) * t;
}

function upliftField({ seed, lowland }: Erosion, size: number): Float64Array {
  const field = Float64Array.from({ length: size * size }, (_, i) => {
    const [u, v] = [(i % size) / size, Math.floor(i / size) / size];
    const warped = [u + 0.12 * seamlessNoise(seed + 1, u, v, 6), v + 0.12 * seamlessNoise(seed + 2, u, v, 6)];
    const [wu, wv] = warped.map((value) => value % 1);
    return seamlessNoise(seed, wu, wv, 3) + 0.55 * seamlessNoise(seed, wu, wv, 5);
  });
  const shore = field.slice().sort()[Math.floor(lowland * field.length)];
  return field.map((value) => Math.sqrt(Math.max(value - shore, 0)));
}

function doubled(heights: Float64Array, size: number): Float64Array {
  const at = (x: number, z: number): number => heights[((x >> 1) % size) + ((z >> 1) % size) * size];
  return Float64Array.from({ length: 4 * size * size }, (_, i) => {
    const [x, z] = [i % (2 * size), Math.floor(i / (2 * size))];
    return (at(x, z) + at(x + 1, z) + at(x, z + 1) + at(x + 1, z + 1)) / 2;
  });
}

/** One implicit step. Each cell drains to a lower neighbour drawn by steepness, which hides the grid's axes. */
function step(heights: Float64Array, uplift: Float64Array, size: number, rules: Erosion, time: number): void {
  const mask = size - 1;
  const order = Uint32Array.from(heights.keys()).sort((a, b) => heights[a] - heights[b]);
  const receivers = new Int32Array(heights.length).fill(-1);
  const runs = new Float64Array(heights.length);
  const areas = new Float64Array(heights.length).fill(1);
  for (let k = order.length - 1; k >= 0; k--) {
    const i = order[k];
    let steepest = 0;
    for (let n = 0; n < 8; n++) {
      const [dx, dz] = NEIGHBOURS[n];
      const j = ((i + dx) & mask) + ((Math.floor(i / size) + dz) & mask) * size;
      const run = dx && dz ? Math.SQRT2 : 1;
      const pull = ((heights[i] - heights[j]) / run) * (1 + (hash3(rules.seed, i, n, time) & 255) / 512);
      if (pull > steepest) [steepest, receivers[i], runs[i]] = [pull, j, run];
    }
    if (receivers[i] >= 0) areas[receivers[i]] += areas[i];
  }
  for (const i of order) {
    if (uplift[i] === 0) heights[i] *= 0.7;
    else if (receivers[i] < 0) heights[i] += uplift[i] + PIT_FILL;
    else {
      const power = (0.15 * areas[i] ** rules.concavity) / runs[i];
      heights[i] = (heights[i] + 0.3 * uplift[i] + power * heights[receivers[i]]) / (1 + power);
    }
  }
  const before = heights.slice();
  for (let i = 0; i < heights.length; i++) {
    const [x, row] = [i & mask, i & ~mask];
    const around =
      before[row + ((x + 1) & mask)] +
      before[row + ((x - 1) & mask)] +
      before[(i + size) % before.length] +
      before[(i - size + before.length) % before.length];
    heights[i] += rules.creep * (around / 4 - before[i]);
  }
}

/** Landslides take most of what stands steeper than the talus, which leaves straight faces and sharp ridges. */
function slide(heights: Float64Array, size: number, talus: number): Float64Array {
  const mask = size - 1;
  const rise = talus * heights.reduce((a, b) => Math.max(a, b));
  const stable = heights.slice();
  for (let sweep = 0; sweep < 24; sweep++) {
    for (let i = 0; i < stable.length; i++) {
      for (const [dx, dz] of NEIGHBOURS) {
        const j = ((i + dx) & mask) + ((Math.floor(i / size) + dz) & mask) * size;
        stable[i] = Math.min(stable[i], stable[j] + rise * (dx && dz ? Math.SQRT2 : 1));
      }
    }
  }
  return stable.map((height, i) => 0.85 * height + 0.15 * heights[i]);
}

/** A seamless square of heights, north row first. Large valleys form on coarse grids, and finer ones branch off. */
export function erode(rules: Erosion, size: number): Float64Array {
  let heights: Float64Array = upliftField(rules, 32);
  for (let side = 32; ; side *= 2) {
    const uplift = upliftField(rules, side);
    heights = heights.map((height, i) => height + (hash2(rules.seed, i, side) & 255) / 512);
    for (let time = 0; time < Math.max(20000 / side, 80); time++) step(heights, uplift, side, rules, time);
    if (side === size) return slide(heights, size, rules.talus);
    heights = doubled(heights, side);
  }
}
