import { hasPart, type BlockAt } from '../blocks/parts.ts';
import type { Block } from '../blocks/registry.ts';
import { SHAPES, type Part } from '../blocks/shapes.ts';
import type { Vec3 } from '../common/check.ts';
import { LAYER_TRANSPARENT, MAX_COORDINATE } from '../constants.ts';
import type { RayHit } from './types.ts';

/** Where a ray enters something. `axis` is that of the face, or -1 from inside, and `sign` its normal's. */
interface Entry {
  distance: number;
  axis: number;
  sign: number;
}

/** `from` is relative to the block. A slope counts as a face across y, so that building goes on above it. */
function enterPart(
  { min, max }: Part,
  slope: Vec3 | undefined,
  from: number[],
  direction: Vec3,
): Entry | null {
  const entry = { distance: 0, axis: -1, sign: 0 };
  let exit = Infinity;
  const clip = (height: number, rate: number, axis: number, sign: number): void => {
    if (rate > 0) exit = Math.min(exit, -height / rate);
    else if (rate === 0) exit = height > 0 ? -1 : exit;
    else if (-height / rate >= entry.distance)
      Object.assign(entry, { distance: Math.abs(height / rate), axis, sign });
  };
  for (let axis = 0; axis < 3; axis++) {
    clip(from[axis] - max[axis] / 16, direction[axis], axis, 1);
    clip(min[axis] / 16 - from[axis], -direction[axis], axis, -1);
  }
  if (slope) {
    const height = slope.reduce((sum, part, axis) => sum + part * (from[axis] - 0.5), 0);
    const rate = slope.reduce((sum, part, axis) => sum + part * direction[axis], 0);
    clip(height, rate, 1, slope[1]);
  }
  return entry.distance < exit ? entry : null;
}

function enterShape(
  blockAt: BlockAt,
  { shape }: Block,
  cell: Vec3,
  origin: Vec3,
  direction: Vec3,
): Entry | null {
  const from = origin.map((at, axis) => at - cell[axis]);
  let first: Entry | null = null;
  for (const part of shape.parts) {
    const entry = hasPart(blockAt, ...cell, part) && enterPart(part, shape.slope, from, direction);
    if (entry && (!first || entry.distance < first.distance)) first = entry;
  }
  return first;
}

/** Walks the blocks along a ray in order, and stops at one that is not known. `direction` has length 1. */
export function castRay(blockAt: BlockAt, origin: Vec3, direction: Vec3, reach: number): RayHit | null {
  const cell = origin.map(Math.floor) as [number, number, number];
  const step = direction.map(Math.sign);
  // Each crossing is worked out from the origin, so no error builds up along a long ray.
  const crossing = (axis: number): number =>
    step[axis] === 0
      ? Infinity
      : Math.abs((cell[axis] + (step[axis] > 0 ? 1 : 0) - origin[axis]) / direction[axis]);
  const next = [crossing(0), crossing(1), crossing(2)];
  let axis = -1;
  for (let distance = 0; distance <= reach;) {
    const block = blockAt(cell[0], cell[1], cell[2]);
    if (!block) break;
    if (block.id !== 0 && !(block.definition.fluid && block.layer === LAYER_TRANSPARENT)) {
      const entry =
        block.shape === SHAPES.cube
          ? { distance, axis, sign: -step[axis] }
          : enterShape(blockAt, block, cell, origin, direction);
      if (entry && entry.distance <= reach) {
        const normal: [number, number, number] = [0, 0, 0];
        if (entry.axis >= 0) normal[entry.axis] = entry.sign;
        return { block: block.name, position: cell, normal, distance: entry.distance };
      }
    }
    axis = next[0] <= next[1] && next[0] <= next[2] ? 0 : next[1] <= next[2] ? 1 : 2;
    distance = next[axis];
    cell[axis] += step[axis];
    if (Math.abs(cell[axis]) > MAX_COORDINATE) break;
    next[axis] = crossing(axis);
  }
  return null;
}
