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
