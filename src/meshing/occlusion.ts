// Corner occlusion of one face. Twin of wgsl/meshing/occlusion.wgsl.
import { OPAQUE, PADDED, PADDED_AREA } from '../constants.ts';
import type { Volume } from '../voxel/chunk.ts';

// By the axis that a face lies across: the steps in a volume along its u and its v.
export const U_STRIDES = [PADDED, 1, 1];
export const V_STRIDES = [PADDED_AREA, PADDED, PADDED_AREA];

/**
 * A face's occlusion by the eight voxels around the one in front of it, which give a bit each, row by row. A corner
 * counts its opaque neighbours, and is fully closed between two sides.
 */
const OCCLUSIONS = Uint8Array.from({ length: 256 }, (_, around) => {
  const corner = (...bits: number[]): number => {
    const [side, other, diagonal] = bits.map((bit) => (around >> bit) & 1);
    return side & other ? 3 : side + other + diagonal;
  };
  return corner(3, 1, 0) | (corner(4, 1, 2) << 2) | (corner(3, 6, 5) << 4) | (corner(4, 6, 7) << 6);
});

export function occlusionAt(volume: Volume, front: number, uStride: number, vStride: number): number {
  const above = (front - vStride) | 0;
  const below = (front + vStride) | 0;
  const around =
    (volume[(above - uStride) | 0] & OPAQUE) |
    ((volume[above] & OPAQUE) << 1) |
    ((volume[(above + uStride) | 0] & OPAQUE) << 2) |
    ((volume[(front - uStride) | 0] & OPAQUE) << 3) |
    ((volume[(front + uStride) | 0] & OPAQUE) << 4) |
    ((volume[(below - uStride) | 0] & OPAQUE) << 5) |
    ((volume[below] & OPAQUE) << 6) |
    ((volume[(below + uStride) | 0] & OPAQUE) << 7);
  return OCCLUSIONS[around >> 16];
}
