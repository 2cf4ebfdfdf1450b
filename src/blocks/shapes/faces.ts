import type { Block } from '../block.ts';
import { CUBE_FACES } from './fluids.ts';
import { SHAPES, type Face } from './shapes.ts';

/** The faces that a block has when it stands alone: without water around it, and with the first of its random looks. */
export function facesOf({ shape }: Block): readonly Face[] {
  if (shape === SHAPES.cube) return CUBE_FACES;
  return shape.faces.filter(({ chance, isFluid }) => !chance?.[0] && !(isFluid && shape.isFlooded));
}
