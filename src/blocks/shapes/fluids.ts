// Fluid that does not fill its block, and water around another block.
import { LAYER_TRANSPARENT, SLOT_SLOPED } from '../../constants.ts';
import type { Appearance } from '../models/assemble.ts';
import { CUBE } from './drafts.ts';
import { finishFace, flushFacing, isBulky, sideOf, UP, type Face, type Shape } from './geometry.ts';
import type { Material } from '../art/material.ts';
import { SHAPES } from './shapes.ts';

const [WHOLE] = CUBE.solids;
export const CUBE_FACES = [0, 1, 2, 3, 4, 5].map((facing) => finishFace(sideOf(WHOLE, facing)));

/** Four corners of unequal height lie in no plane, so the top is two triangles. */
function topHalf(first: number): Face {
  const { corners } = CUBE_FACES[UP].geometry;
  const [a, b, c] = [corners[0], corners[first], corners[first + 1]];
  return finishFace({ corners: [a, b, c, c], hiddenBy: UP });
}

/**
 * The first templates of every world, in the order that wgsl/render/faces/corner.wgsl knows: by facing, and then the other
 * half of the top. Each quad brings the heights of its upper corners.
 */
export const SLOPED_FACES: readonly Face[] = [
  ...CUBE_FACES.map((side, facing) => (facing === UP ? topHalf(1) : side)),
  topHalf(2),
].map((face) => ({
  ...face,
  slot: SLOT_SLOPED,
  isFluid: true,
  isUnoccluded: true,
}));

/** A fluid's `level` runs from 0, which is a whole cube, to 7. This is its height in fifteenths. */
export function heightOfLevel(level: number): number {
  return 15 - 2 * level;
}

export const LEVEL_SHAPES: readonly Shape[] = Array.from({ length: 8 }, (_, level) => {
  const parts = [{ min: WHOLE.min, max: [16, (16 * heightOfLevel(level)) / 15, 16] as const }];
  return level === 0 ? SHAPES.cube : { faces: SLOPED_FACES, covers: 0, solids: [], parts, level };
});

/** Where a face of the block lies on its boundary, the water stays this far behind it. */
const INSET = 1 / 32;
const INSET_SIDES = CUBE_FACES.map((_, facing) => {
  const [min, max] = [[...WHOLE.min], [...WHOLE.max]] as [number, number, number][];
  (facing & 1 ? min : max)[facing >> 1] = facing & 1 ? INSET : 16 - INSET;
  return finishFace({ ...sideOf({ min, max }, facing), hiddenBy: facing });
});

/** A flooded block's own materials come after those that it has from afar, and the water's. */
export const FIRST_DRY_SLOT = 7;

/** The same block, standing in water. Unless it is bulky, it is just water from afar. */
export function flooded({ shape, materials }: Appearance, water: Material): Appearance {
  const own = shape === SHAPES.cube ? CUBE_FACES : shape.faces;
  const flush = own.map(({ geometry }) => flushFacing(geometry.corners));
  const isCovered = (facing: number): boolean =>
    shape !== SHAPES.cube && ((shape.covers >> facing) & 1) === 1;
  const wet = CUBE_FACES.map((side, facing) => ({
    ...(flush.includes(facing) ? INSET_SIDES[facing] : side),
    slot: FIRST_DRY_SLOT - 1,
    layer: LAYER_TRANSPARENT,
    isFluid: true,
    isUnoccluded: true,
  })).filter((_, facing) => !isCovered(facing));
  const faces = [...own.map((face) => ({ ...face, slot: face.slot + FIRST_DRY_SLOT })), ...wet];
  const far = isBulky(shape) ? materials.slice(0, 6) : Array<Material>(6).fill(water);
  return { shape: { ...shape, faces, isFlooded: true }, materials: [...far, water, ...materials] };
}
