import type { Block } from '../blocks/registry.ts';
import type { Vec3 } from '../common/check.ts';
import { LAYER_TRANSPARENT, MAX_COORDINATE } from '../constants.ts';
import type { RayHit } from './types.ts';

/** Walks the blocks along a ray in order. `direction` has length 1. */
export function castRay(
  blockAt: (x: number, y: number, z: number) => Block,
  origin: Vec3,
  direction: Vec3,
  reach: number,
): RayHit | null {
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
    const { id, name, layer, definition } = blockAt(cell[0], cell[1], cell[2]);
    if (id !== 0 && !(definition.fluid && layer === LAYER_TRANSPARENT)) {
      const normal: [number, number, number] = [0, 0, 0];
      if (axis >= 0) normal[axis] = -step[axis];
      return { block: name, position: cell, normal, distance };
    }
    axis = next[0] <= next[1] && next[0] <= next[2] ? 0 : next[1] <= next[2] ? 1 : 2;
    distance = next[axis];
    cell[axis] += step[axis];
    if (Math.abs(cell[axis]) > MAX_COORDINATE) break;
    next[axis] = crossing(axis);
  }
  return null;
}
