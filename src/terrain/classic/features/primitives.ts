// Twin of wgsl/terrain/primitives.wgsl: superellipsoids on a 27-slice box. Positions are in sixteenths from the
// structure's origin and a voxel is 2^shift of them, so the same functions serve voxels finer than a block.
// Corners are normalised to 1,024ths before any power is taken, and no product passes 2^24.
import * as L from '../table/layout.ts';
import { materialVoxel } from './materials.ts';
import type { Strip } from '../land/strip.ts';
import type { TerrainTable } from '../table/table.ts';

const UNIT = 1024;

/** Rounded down, for values below 2^22. */
function squareRoot(value: number): number {
  let root = 0;
  for (let bit = UNIT; bit > 0; bit >>= 1) if ((root + bit) * (root + bit) <= value) root += bit;
  return root;
}

/** (a^n + b^n)^(1/n) */
function superLength(exponent: number, a: number, b: number): number {
  if (exponent === 0) return Math.max(a, b);
  if (exponent === 1) return a + b;
  if (exponent === 2) return squareRoot(a * a + b * b);
  const aa = (a * a) >> 10;
  const bb = (b * b) >> 10;
  return squareRoot(squareRoot(aa * aa + bb * bb) << 10);
}

/** (1 - r^n)^(1/n) */
function superHeight(exponent: number, r: number): number {
  if (exponent === 0) return UNIT;
  if (exponent === 1) return UNIT - r;
  if (exponent === 2) return squareRoot(UNIT * UNIT - r * r);
  const rr = (r * r) >> 10;
  return squareRoot(squareRoot(UNIT * UNIT - rr * rr) << 10);
}

/** How far into its corner slice an offset from the centre lies: 0 in the middle slice, above 1,024 outside. */
function cornerShare(table: TerrainTable, at: number, axis: number, offset: number, inset: number): number {
  const room = table[at + L.PRIMITIVE_HALF + axis] - inset - Math.abs(offset);
  if (room < 0) return UNIT + 1;
  const corner = table[at + L.PRIMITIVE_CORNER + axis] - inset;
  return room >= corner ? 0 : (((corner - room) << 10) / corner) | 0;
}

/** Half the height of the shape, shrunk by `inset`, over a point of the ground plane: negative beside it. */
export function halfHeight(table: TerrainTable, at: number, x: number, z: number, inset: number): number {
  const a = cornerShare(table, at, 0, x, inset);
  const b = cornerShare(table, at, 2, z, inset);
  if (Math.max(a, b) > UNIT) return -1;
  const r = superLength(table[at + L.PRIMITIVE_PLAN], a, b);
  if (r > UNIT) return -1;
  const corner = Math.max(table[at + L.PRIMITIVE_CORNER + 1] - inset, 0);
  const rise = (corner * superHeight(table[at + L.PRIMITIVE_PROFILE], r)) >> 10;
  return table[at + L.PRIMITIVE_HALF + 1] - inset - corner + rise;
}

/** How far a point of the ground plane lies inside a primitive's box. */
function cellDepth(table: TerrainTable, at: number, x: number, z: number): number {
  return Math.min(
    table[at + L.PRIMITIVE_HALF] - Math.abs(x - table[at + L.PRIMITIVE_CENTRE]),
    table[at + L.PRIMITIVE_HALF + 2] - Math.abs(z - table[at + L.PRIMITIVE_CENTRE + 2]),
  );
}

/** By how much a primitive is the nearest of its cells. Negative in another's cell, and small along a joint. */
export function cellLead(table: TerrainTable, at: number, x: number, z: number): number {
  let lead = 0x10000;
  for (let i = 0; i < table[at + L.PRIMITIVE_CELL_COUNT]; i++) {
    const other = table[at + L.PRIMITIVE_CELLS] + i * L.PRIMITIVE_WORDS;
    if (other !== at) lead = Math.min(lead, cellDepth(table, at, x, z) - cellDepth(table, other, x, z));
  }
  return lead;
}

export function touchesColumn(table: TerrainTable, at: number, x: number, z: number, shift: number): boolean {
  if (x < table[at + L.PRIMITIVE_MIN] || x >= table[at + L.PRIMITIVE_MAX]) return false;
  if (z < table[at + L.PRIMITIVE_MIN + 2] || z >= table[at + L.PRIMITIVE_MAX + 2]) return false;
  return shift <= table[at + L.PRIMITIVE_MAX_SHIFT];
}

/** Paints a primitive into the column at (x, z), which it must touch. `originY` is the structure's, in sixteenths. */
export function paintPrimitive(
  table: TerrainTable,
  strip: Strip,
  at: number,
  x: number,
  z: number,
  originY: number,
  shift: number,
): void {
  const lead = cellLead(table, at, x, z);
  const u = x - table[at + L.PRIMITIVE_CENTRE];
  const w = z - table[at + L.PRIMITIVE_CENTRE + 2];
  const outer = halfHeight(table, at, u, w, 0);
  if (lead < 0 || outer < 0) return;
  // A wall is never thinner than a voxel, and rooms are filled in where voxels are larger than blocks.
  const size = 1 << shift;
  const inside = table[at + L.PRIMITIVE_INSIDE];
  const wall = table[at + L.PRIMITIVE_WALL];
  const isSolid = wall === 0 || (shift > 4 && inside >= 0);
  const inner = isSolid ? -1 : halfHeight(table, at, u, w, Math.max(wall, size));

  const centre = table[at + L.PRIMITIVE_CENTRE + 1];
  const toVoxel = originY + size - (size >> 1) - 1;
  const from = (Math.max(centre - outer, table[at + L.PRIMITIVE_MIN + 1]) + toVoxel) >> shift;
  const to = (Math.min(centre + outer, table[at + L.PRIMITIVE_MAX + 1]) + toVoxel) >> shift;
  for (let y = Math.max(from, strip.from); y < Math.min(to, strip.to); y++) {
    const v = (y << shift) + (size >> 1) - originY - centre;
    if (v < -inner || v >= inner) {
      strip.paint(y, materialVoxel(table, at, u, v, w, shift, inner >= 0, lead, outer - v));
    } else if (inside >= 0) {
      strip.paint(y, inside);
    }
  }
}
