// Twin of wgsl/diorama/march.wgsl: one texel of a page's image.
import { packNormal } from '../recipe/ground.ts';
import * as D from '../layout.ts';
import type { Recipe } from '../recipe/recipe.ts';

/** Takes voxels from the page's corner, -1 to `side`. */
export type VoxelAt = (x: number, y: number, z: number) => number;

const SAME_PIECE = (15 << D.FINE_PIECE_SHIFT) | (7 << D.FINE_CLASS_SHIFT);

/** Away from the neighbours that are of the voxel's own piece. */
function findNormal(voxelAt: VoxelAt, x: number, y: number, z: number, face: number[]): number[] {
  const normal = [...face];
  const voxel = voxelAt(x, y, z);
  for (let i = 0; i < 27; i++) {
    const step = [(i % 3) - 1, Math.floor(i / 9) - 1, (Math.floor(i / 3) % 3) - 1];
    if (((voxelAt(x + step[0], y + step[1], z + step[2]) ^ voxel) & SAME_PIECE) === 0)
      step.forEach((part, axis) => (normal[axis] -= part));
  }
  return normal;
}

/**
 * The voxel that the ray meets first, and its normal with the height of the meeting above bit 21, in quarters of a
 * voxel. Both are 0 for a miss. The texel is counted from the image's middle, and `toward` holds the signs along x
 * and z of the way to the viewer.
 */
export function marchTexel(
  recipe: Recipe,
  voxelAt: VoxelAt,
  texel: readonly number[],
  toward: readonly number[],
  isTransparent: boolean,
): [number, number] {
  const { side } = recipe;
  const lean = toward[0] * toward[1] * (4 * texel[0] + 2);
  const slide = 8 * texel[1] + 4 - 4 * side;
  const isXFirst = ((slide + lean) & 7) === 2;
  for (let y = side - 1; y >= 0; y--) {
    for (let third = 0; third < 3; third++) {
      const eighths = 8 * y + 7 - 3 * third;
      const x = (4 * side + toward[0] * (eighths + slide + lean)) >> 3;
      const z = (4 * side + toward[1] * (eighths + slide - lean)) >> 3;
      if (Math.min(x, z) < 0 || Math.max(x, z) >= side) continue;
      const voxel = voxelAt(x, y, z);
      if (voxel === 0 || voxel >>> D.FINE_CLASS_SHIFT >= D.CLASS_FLUID !== isTransparent) continue;
      let normal =
        third === 0 ? [0, 1, 0] : (third === 1) === isXFirst ? [toward[0], 0, 0] : [0, 0, toward[1]];
      if (!isTransparent) normal = findNormal(voxelAt, x, y, z, normal);
      const isSmooth = !isTransparent && ((voxel >> D.FINE_PIECE_SHIFT) & 15) === D.PIECE_SMOOTH;
      const packed = isSmooth
        ? recipe.columns[recipe.columnAt(x, z) + D.COLUMN_RUNS + 1]
        : packNormal(normal[0], normal[1], normal[2]);
      return [voxel, (packed | ((4 * y + [4, 3, 1][third]) << 21)) >>> 0];
    }
  }
  return [0, 0];
}
