// A tunnel runs where two noises are both near zero. They are sampled on a lattice of four voxels and kept as two
// 9-bit fields of one word, so one multiplication blends both. On the GPU, wgsl/terrain/kernels/line.wgsl samples
// them and hollows.wgsl carves.
import {
  T_CAVE_MAX_Y,
  T_CAVE_MIN_Y,
  T_CAVE_RADIUS,
  T_CAVE_SHIFT,
  T_CAVERN_GAIN,
  T_CAVERN_Y,
} from './layout.ts';
import { noise3 } from './noise.ts';
import { terrainSeed, type TerrainTable } from './table.ts';

function caveField(table: TerrainTable, salt: number, x: number, y: number, z: number): number {
  const noise = noise3(terrainSeed(table, salt), x, y, z, table[T_CAVE_SHIFT]);
  return Math.min(Math.max((noise >> 4) + 256, 0), 511);
}

/** Both noises at a lattice point. Height counts double, which makes tunnels wider than they are tall. */
export function cavePoint(table: TerrainTable, x: number, y: number, z: number, level: number): number {
  const px = x << (level + 6);
  const py = y << (level + 7);
  const pz = z << (level + 6);
  return (
    caveField(table, 100, px, py + 173, pz) | (caveField(table, 101, px + 347, py + 661, pz + 593) << 16)
  );
}

/** Blends two samples, `quarters` quarters of the way. The result is four times as large. */
export function caveBlend(a: number, b: number, quarters: number): number {
  return a * (4 - quarters) + b * quarters;
}

/** The squared radius of tunnels at a height in blocks: 0 where there are none. */
export function caveReach(table: TerrainTable, y: number): number {
  if (y < table[T_CAVE_MIN_Y] || y > table[T_CAVE_MAX_Y]) return 0;
  const radius = (table[T_CAVE_RADIUS] + Math.max(table[T_CAVERN_Y] - y, 0) * table[T_CAVERN_GAIN]) >> 1;
  return radius * radius;
}

/** `blended` has been through `caveBlend` along all three axes. */
export function isCave(blended: number, reach: number): boolean {
  const a = (blended & 0xffff) - 16384;
  const b = (blended >> 16) - 16384;
  return a * a + b * b < reach;
}
