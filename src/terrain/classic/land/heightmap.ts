// Twin of wgsl/terrain/heightmap.wgsl: one heightmap as the whole land, through a Catmull-Rom spline.
import * as L from '../table/layout.ts';
import type { TerrainTable } from '../table/table.ts';

/** Rounds down, and never divides a negative number. */
function floorDivide(value: number, divisor: number): number {
  return value < 0 ? ~((~value / divisor) | 0) : (value / divisor) | 0;
}

function mirrorIndex(index: number, size: number): number {
  const period = 2 * size - 2;
  const along = index - floorDivide(index, period) * period;
  return Math.min(along, period - along);
}

function heightmapSample(table: TerrainTable, column: number, row: number): number {
  const at = table[L.T_HEIGHTMAP];
  const width = table[at + L.HEIGHTMAP_WIDTH];
  const height = table[at + L.HEIGHTMAP_HEIGHT];
  let index = column + row * width;
  if (column < 0 || row < 0 || column >= width || row >= height) {
    if (table[at + L.HEIGHTMAP_MIRRORED] === 0) return 0;
    index = mirrorIndex(column, width) + mirrorIndex(row, height) * width;
  }
  return (table[at + L.HEIGHTMAP_SAMPLES + (index >> 1)] >> ((index & 1) << 4)) & 0xffff;
}

/** From `b` to `c` as `t` goes from 0 to 2,048. */
function spline(a: number, b: number, c: number, d: number, t: number): number {
  const cubic = ((3 * (b - c) + d - a) * t) >> 11;
  const square = ((cubic + 2 * a - 5 * b + 4 * c - d) * t) >> 11;
  return b + (((square + c - a) * t) >> 12);
}

function heightmapRow(table: TerrainTable, column: number, row: number, t: number): number {
  return spline(
    heightmapSample(table, column - 1, row),
    heightmapSample(table, column, row),
    heightmapSample(table, column + 1, row),
    heightmapSample(table, column + 2, row),
    t,
  );
}

/** All in sixteenths. The middle sample lies in the middle of block (0, 0). */
export function heightmapHeight(table: TerrainTable, x: number, z: number): number {
  const at = table[L.T_HEIGHTMAP];
  const step = table[at + L.HEIGHTMAP_STEP];
  const cellX = floorDivide(x - 8, step);
  const cellZ = floorDivide(z - 8, step);
  const tx = (((x - 8 - cellX * step) << 11) / step) | 0;
  const column = cellX + (table[at + L.HEIGHTMAP_WIDTH] >> 1);
  const row = cellZ + (table[at + L.HEIGHTMAP_HEIGHT] >> 1);
  const value = spline(
    heightmapRow(table, column, row - 1, tx),
    heightmapRow(table, column, row, tx),
    heightmapRow(table, column, row + 1, tx),
    heightmapRow(table, column, row + 2, tx),
    (((z - 8 - cellZ * step) << 11) / step) | 0,
  );
  const height = table[L.T_LOWEST] + ((Math.max(value, 0) << table[at + L.HEIGHTMAP_SHIFT]) >> 4);
  return Math.min(height, table[L.T_HIGHEST]);
}
