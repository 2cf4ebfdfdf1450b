// Which parts of a block are there, given its neighbours. It agrees with the rules of the mesher.
import { FACING_STEPS } from '../../common/facings.ts';
import { LAYER_OPAQUE, LAYER_TRANSPARENT } from '../../constants.ts';
import type { Block } from '../registry.ts';
import { SHAPES, type Part } from './shapes.ts';

/** Takes whole numbers. `null` is a block that is not known yet. */
export type BlockAt = (x: number, y: number, z: number) => Block | null;

/** Whether fences, walls and panes reach to this block although it hides nothing. */
export function connects({ shape, layer, definition }: Block): boolean {
  return shape.connects ?? (shape === SHAPES.cube && layer === LAYER_TRANSPARENT && !definition.fluid);
}

export function hasPart(
  blockAt: BlockAt,
  x: number,
  y: number,
  z: number,
  { needs }: Pick<Part, 'needs'>,
): boolean {
  if (needs === undefined) return true;
  const step = FACING_STEPS[needs];
  const neighbour = blockAt(x + step[0], y + step[1], z + step[2]);
  if (!neighbour) return false;
  const covers = neighbour.layer === LAYER_OPAQUE ? neighbour.shape.covers : 0;
  return connects(neighbour) || ((covers >> (needs ^ 1)) & 1) === 1;
}

/** Writes the low and then the high corner of the box around what is there of a block. */
export function boundsOf(blockAt: BlockAt, cell: Int32Array, out: Float64Array): void {
  out.fill(Infinity, 0, 3).fill(-Infinity, 3);
  for (const part of (blockAt(cell[0], cell[1], cell[2])?.shape ?? SHAPES.cube).parts) {
    if (!hasPart(blockAt, cell[0], cell[1], cell[2], part)) continue;
    for (let axis = 0; axis < 3; axis++) {
      out[axis] = Math.min(out[axis], cell[axis] + part.min[axis] / 16);
      out[3 + axis] = Math.max(out[3 + axis], cell[axis] + part.max[axis] / 16);
    }
  }
}
