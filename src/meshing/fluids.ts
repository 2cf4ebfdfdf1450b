// Twin of wgsl/meshing/fluids.wgsl: the sloped top of a fluid that does not fill its block.
import { FLUID, ID_MASK, LIQUID, PADDED, PADDED_AREA, SHAPED, SPAN_LEVEL_SHIFT } from '../constants.ts';
import type { Volume } from '../voxel/chunk.ts';

/** Heights are in fifteenths of a block. */
const FULL = 15;

/** Clear fluids are all one, and so are the others. */
export function isSameFluid(voxel: number, other: number): boolean {
  return ((voxel ^ other) & (LIQUID | FLUID)) === 0;
}

/**
 * The mean of the four blocks around a corner, where air counts as empty and other blocks not at all. It is full if one of
 * them is, or lies under more of the fluid. All four find the same, so no wall is needed between them.
 */
function cornerHeight(volume: Volume, shapeTable: Int32Array, first: number, voxel: number): number {
  let sum = 0;
  let count = 0;
  for (let i = 0; i < 4; i++) {
    const at = first + (i & 1) + (i >> 1) * PADDED;
    const other = volume[at];
    if (isSameFluid(voxel, other)) {
      const level = other & SHAPED ? shapeTable[1 + (other & ID_MASK)] >>> SPAN_LEVEL_SHIFT : 0;
      if (level === 0 || isSameFluid(voxel, volume[at + PADDED_AREA])) return FULL;
      sum += 3 * (FULL - 2 * level);
      count += 3;
    } else if ((other & ID_MASK) === 0) count++;
  }
  return Math.max(Math.floor((2 * sum + count) / (2 * count)), 1);
}

/** Four bits for each upper corner, with x running fastest. */
export function cornerHeights(volume: Volume, shapeTable: Int32Array, index: number): number {
  let heights = 0;
  for (let i = 0; i < 4; i++) {
    const first = index + (i & 1) - 1 + ((i >> 1) - 1) * PADDED;
    heights |= cornerHeight(volume, shapeTable, first, volume[index]) << (4 * i);
  }
  return heights;
}
