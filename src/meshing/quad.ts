// Twin of wgsl/meshing/quad.wgsl: the two words of a quad, and the two that describe a page.
//
//   low word    x, y, z of its lowest voxel (5 bits each), then 15 bits of size, then 2 of shade
//   size        width - 1 and height - 1 (5 bits each), or under FACING_ANY the low bits of a template's index
//   high word   block id (16 bits), then the occlusion of four corners (2 bits each)
//
// Under FACING_ANY the high word goes on with the slot of the material (6 bits) and the template's top 2 bits. If the slot
// is SLOT_SLOPED, the template takes only 3 bits, and the heights of the block's four upper corners (4 bits each, x running
// fastest) lie in the top 8 bits of the size and then in place of the occlusion.
//
// Width runs along u and height along v. Faces across x have u = z and v = y, those across y have u = x and
// v = z, and those across z have u = x and v = y. Corner n is at u = n & 1, v = n >> 1.
import {
  FACING_ANY,
  FACINGS,
  ID_MASK,
  LAYER_OPAQUE,
  LAYER_SHIFT,
  SLOT_SLOPED,
  WALL_GROUP,
} from '../constants.ts';

export function packCell(x: number, y: number, z: number): number {
  return x | (y << 5) | (z << 10);
}

export function packQuadLow(cell: number, size: number, shade: number): number {
  return cell | (size << 15) | (shade << 30);
}

export function packQuadHigh(voxel: number, occlusion: number): number {
  return (voxel & ID_MASK) | (occlusion << 16);
}

/** The template of a quad under FACING_ANY. */
export function quadTemplate(low: number, high: number): number {
  return quadSlot(high) === SLOT_SLOPED ? (low >> 15) & 7 : ((low >> 15) & 0x7fff) | ((high >>> 30) << 15);
}

export function quadSlot(high: number): number {
  return (high >> 24) & 63;
}

export function quadHeights(low: number, high: number): number {
  return ((low >> 22) & 0xff) | ((high >> 8) & 0xff00);
}

export function voxelLayer(voxel: number): number {
  return (voxel >> LAYER_SHIFT) & 3;
}

/** How far from the sky a face is, going by the voxel in front of it. */
export function voxelShade(voxel: number): number {
  return (voxel & ID_MASK) === 0 ? voxelLayer(voxel) : 0;
}

export function groupFacing(group: number): number {
  return group >= WALL_GROUP ? group - WALL_GROUP : group % FACINGS;
}

export function groupLayer(group: number): number {
  return group >= WALL_GROUP ? LAYER_OPAQUE : Math.floor(group / FACINGS);
}

/** The highest voxel that a quad covers, packed like its lowest. */
export function quadFarCell(low: number, facing: number): number {
  const cell = low & 0x7fff;
  if (facing === FACING_ANY) return cell;
  const width = (low >> 15) & 31;
  const height = (low >> 20) & 31;
  if (facing < 2) return cell + packCell(0, height, width);
  return cell + (facing < 4 ? packCell(width, 0, height) : packCell(width, height, 0));
}

/** A page's first word, below the slot that the GPU keeps from bit 12 up. */
export function packPageContent(group: number, count: number): number {
  return group | (count << 5);
}

/** A page's second word: the lowest and highest voxel that its quads cover. */
export function packPageBounds(lowCell: number, highCell: number): number {
  return lowCell | (highCell << 15);
}
