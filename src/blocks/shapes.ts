import type { Vec3 } from '../common/check.ts';

/** One face of a block that is not a cube. */
export interface FaceTemplate {
  /** In sixteenths of the block, counter-clockwise from the front. A triangle repeats its last corner. */
  corners: readonly [Vec3, Vec3, Vec3, Vec3];
  /** Tile coordinates of each corner in sixteenths, with v running down. */
  uvs: readonly (readonly [number, number])[];
  tile: 'top' | 'side' | 'bottom';
  /** The face is left out if the neighbour on this facing covers the side between them. */
  hiddenBy?: number;
  /** The face is there only if the neighbour on this facing covers the side between them, or connects. */
  needs?: number;
}

export interface Shape {
  faces: readonly FaceTemplate[];
  /** A bit for each facing on which the shape fills the block's whole side. */
  covers: number;
}

/** An upright sheet from (x0, z0) to (x1, z1), showing the whole side tile. */
function sheet(x0: number, z0: number, x1: number, z1: number): FaceTemplate {
  return {
    corners: [
      [x0, 0, z0],
      [x1, 0, z1],
      [x1, 16, z1],
      [x0, 16, z0],
    ],
    uvs: [
      [0, 16],
      [16, 16],
      [16, 0],
      [0, 0],
    ],
    tile: 'side',
  };
}

export const SHAPE_NAMES = ['cube', 'cross'] as const;
export type ShapeName = (typeof SHAPE_NAMES)[number];

export const SHAPES: Record<ShapeName, Shape> = {
  cube: { faces: [], covers: 0b111111 },
  cross: {
    faces: [sheet(2, 2, 14, 14), sheet(14, 14, 2, 2), sheet(2, 14, 14, 2), sheet(14, 2, 2, 14)],
    covers: 0,
  },
};
