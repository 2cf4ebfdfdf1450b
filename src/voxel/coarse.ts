import {
  BULKY,
  CLEAR,
  COVERS_SHIFT,
  FLUID,
  ID_MASK,
  LAYER_SHIFT,
  LAYER_TRANSPARENT,
  OPAQUE,
  SHAPED,
} from '../constants.ts';

const LAYER_BITS = 3 << LAYER_SHIFT;

/**
 * What stands for a voxel at the coarser levels, which have only cubes. A bulky shape, such as the stairs of a roof, is a
 * cube of its own materials. A flower or a fence is air, or the water that it stands in.
 */
export function coarseVoxel(voxel: number): number {
  if ((voxel & SHAPED) === 0) return voxel;
  const id = voxel & ID_MASK;
  if (voxel & BULKY)
    return id | (voxel & LAYER_BITS ? CLEAR | (voxel & LAYER_BITS) : OPAQUE | (63 << COVERS_SHIFT));
  return voxel & FLUID ? id | CLEAR | FLUID | (LAYER_TRANSPARENT << LAYER_SHIFT) : 0;
}
