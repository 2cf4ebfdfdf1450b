// A tunnel runs where two noises are both near zero. They are sampled on a lattice of four voxels and kept as two
// 9-bit fields of one word, so one multiplication blends both. On the GPU, wgsl/terrain/kernels/line.wgsl samples
// them and hollows.wgsl carves.
import { LATTICE } from '../../../constants.ts';
import {
  T_CAVE_MAX_Y,
  T_CAVE_MIN_Y,
  T_CAVE_RADIUS,
  T_CAVE_SHIFT,
  T_CAVERN_GAIN,
  T_CAVERN_Y,
} from '../table/layout.ts';
import { noiseLine } from '../land/noise-field.ts';
import { noise3 } from '../land/noise.ts';
import { terrainSeed, type TerrainTable } from '../table/table.ts';

const SALTS = [100, 101];
/** Of each noise: x, y and z. */
const OFFSETS = [0, 173, 0, 347, 661, 593];

function caveField(noise: number): number {
  return Math.min(Math.max((noise >> 4) + 256, 0), 511);
}

/** Both noises at a lattice point. Height counts double, which makes tunnels wider than they are tall. */
export function cavePoint(table: TerrainTable, x: number, y: number, z: number, level: number): number {
  let both = 0;
  for (let i = 0; i < 2; i++) {
    const px = (x << (level + 6)) + OFFSETS[3 * i];
    const py = (y << (level + 7)) + OFFSETS[3 * i + 1];
    const pz = (z << (level + 6)) + OFFSETS[3 * i + 2];
    both |= caveField(noise3(terrainSeed(table, SALTS[i]), px, py, pz, table[T_CAVE_SHIFT])) << (16 * i);
  }
  return both;
}

const noises = new Int32Array(LATTICE);

/** `cavePoint` at `count` points from (x, y, z) up, which go to `out` from `first` on. */
export function caveLine(
  table: TerrainTable,
  x: number,
  y: number,
  z: number,
  level: number,
  count: number,
  out: Int32Array,
  first: number,
): void {
  for (let i = 0; i < 2; i++) {
    const px = ((x << (level + 6)) + OFFSETS[3 * i]) | 0;
    const py = ((y << (level + 7)) + OFFSETS[3 * i + 1]) | 0;
    const pz = ((z << (level + 6)) + OFFSETS[3 * i + 2]) | 0;
    noiseLine(terrainSeed(table, SALTS[i]), px, py, pz, 128 << level, count, table[T_CAVE_SHIFT], noises);
    for (let n = 0; n < count; n++)
      out[first + n] = i === 0 ? caveField(noises[n]) : out[first + n] | (caveField(noises[n]) << 16);
  }
}

/** Blends two samples, `quarters` quarters of the way. The result is four times as large. */
export function caveBlend(a: number, b: number, quarters: number): number {
  return ((a << 2) + Math.imul(b - a, quarters)) | 0;
}

/** The squared radius of tunnels at a height in blocks: 0 where there are none. */
export function caveReach(table: TerrainTable, y: number): number {
  if (y < table[T_CAVE_MIN_Y] || y > table[T_CAVE_MAX_Y]) return 0;
  const radius = (table[T_CAVE_RADIUS] + Math.max(table[T_CAVERN_Y] - y, 0) * table[T_CAVERN_GAIN]) >> 1;
  return radius * radius;
}

/** Negative inside a cave. `blended` has been through `caveBlend` along all three axes. */
export function caveGap(blended: number, reach: number): number {
  const a = (blended & 0xffff) - 16384;
  const b = (blended >> 16) - 16384;
  return (Math.imul(a, a) + Math.imul(b, b) - reach) | 0;
}
