import { hasPart, type BlockAt } from './parts.ts';
import { SHAPES } from './shapes.ts';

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
