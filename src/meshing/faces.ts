// Twin of wgsl/meshing/faces.wgsl: which faces a neighbour hides.
import { COVERS_SHIFT, LAYER_TRANSPARENT, PADDED, PADDED_AREA } from '../constants.ts';
import { voxelLayer } from './quad.ts';

/** The step in a volume toward each facing. */
export const FACING_STRIDES: readonly number[] = [1, -1, PADDED_AREA, -PADDED_AREA, PADDED, -PADDED];

/** Whether the neighbour on that facing fills the side between them. */
export function isCovered(neighbour: number, facing: number): boolean {
  return ((neighbour >> (COVERS_SHIFT + (facing ^ 1))) & 1) === 1;
}

/** Transparent blocks of one kind join into one body, with no faces inside. */
export function isHidden(voxel: number, neighbour: number, facing: number): boolean {
  return isCovered(neighbour, facing) || (voxel === neighbour && voxelLayer(voxel) === LAYER_TRANSPARENT);
}
