// Twin of wgsl/terrain/materials.wgsl: patterns in a primitive's own space, in sixteenths of a metre (a block).
import { hash2, hash3 } from '../../hash.ts';
import * as L from '../table/layout.ts';
import type { TerrainTable } from '../table/table.ts';

/** One in four bricks, boards or shingles takes the accent. Each course is set off by half a length. */
function laidVoxel(table: TerrainTable, material: number, along: number, up: number): number {
  const length = table[material + L.MATERIAL_LENGTH];
  const course = (up / table[material + L.MATERIAL_HEIGHT]) | 0;
  const piece = ((along + (course & 1) * (length >> 1)) / length) | 0;
  const isBoards = table[material + L.MATERIAL_PATTERN] === L.PATTERN_BOARDS;
  const isAccent = isBoards ? (course & 1) === 1 : (hash2(length, piece, course) & 3) === 0;
  return table[material + (isAccent ? L.MATERIAL_ACCENT : L.MATERIAL_BLOCK)];
}

/**
 * The voxel at (u, v, w) from the centre of the primitive at `at`. `isSpanned` if the column has a hollow,
 * `lead` is its distance from a joint, and `depth` how far below the top it lies.
 */
export function materialVoxel(
  table: TerrainTable,
  at: number,
  u: number,
  v: number,
  w: number,
  shift: number,
  isSpanned: boolean,
  lead: number,
  depth: number,
): number {
  const material = table[at + L.PRIMITIVE_MATERIAL];
  const pattern = table[material + L.MATERIAL_PATTERN];
  const window = table[material + L.MATERIAL_WINDOW];
  if (shift > 4) {
    const isLit = window >= 0 && (hash3(shift, u, v, w) & 7) === 0;
    return isLit ? window : table[material + L.MATERIAL_BLOCK];
  }
  const up = v + table[at + L.PRIMITIVE_HALF + 1];
  const fromX = table[at + L.PRIMITIVE_HALF] - Math.abs(u);
  const fromZ = table[at + L.PRIMITIVE_HALF + 2] - Math.abs(w);
  if (pattern === L.PATTERN_SHINGLES && shift === 4 && depth <= 16) {
    // The slope is that of the corner slice which the voxel lies deepest in.
    const intoX = table[at + L.PRIMITIVE_CORNER] - fromX;
    const intoZ = table[at + L.PRIMITIVE_CORNER + 2] - fromZ;
    const side = intoX > intoZ ? (u > 0 ? 0 : 1) : w > 0 ? 2 : 3;
    const stairs = table[material + L.MATERIAL_STAIRS + side];
    if (stairs >= 0 && Math.max(intoX, intoZ) >= 16) return stairs;
  }
  if (isSpanned && table[material + L.MATERIAL_FLOOR] >= 0) return table[material + L.MATERIAL_FLOOR];

  // Along the nearest wall, from its nearest corner.
  const along = Math.max(fromX, fromZ);
  const length = table[material + L.MATERIAL_LENGTH];
  const beam = table[material + L.MATERIAL_BEAM];
  if (beam >= 0 && !isSpanned && (along < 16 || lead < 16)) return beam;
  if (window >= 0 && (along & 48) === 32 && (up & 48) === 32) return window;
  if (pattern === L.PATTERN_PLAIN) return table[material + L.MATERIAL_BLOCK];
  if (pattern !== L.PATTERN_FRAME) return laidVoxel(table, material, along, up);
  if (up % table[material + L.MATERIAL_HEIGHT] < 16) return table[material + L.MATERIAL_ACCENT];
  return table[material + (along % length < 16 && beam >= 0 ? L.MATERIAL_BEAM : L.MATERIAL_BLOCK)];
}
