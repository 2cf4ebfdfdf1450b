import type { BlockAt } from '../../blocks/shapes/parts.ts';
import { AIR } from '../../blocks/registry.ts';
import { FACING_STEPS } from '../../common/facings.ts';

/** In blocks a second. A fluid that cannot be seen through is thick, and has a third of it. */
const CURRENT_SPEED = 1.8;
/** Above the soles. */
const ANKLE = 0.05;

/** Writes the velocity of the fluid at a body's feet into `out`, which holds zeros. It runs downhill, and down a fall. */
export function findCurrent(blockAt: BlockAt, position: Float64Array, out: Float64Array): void {
  const x = Math.floor(position[0]);
  const y = Math.floor(position[1] + ANKLE);
  const z = Math.floor(position[2]);
  const fluid = blockAt(x, y, z);
  if (!fluid?.shape.level) return;
  for (const [dx, dy, dz] of FACING_STEPS) {
    const other = blockAt(x + dx, y + dy, z + dz);
    if (!other || !(other.id === AIR || other.definition.fluid)) continue;
    if (dy < 0 && other.fluidHeight < 1) out[1] = -1;
    out[0] += dx * (fluid.fluidHeight - other.fluidHeight);
    out[2] += dz * (fluid.fluidHeight - other.fluidHeight);
  }
  const length = Math.sqrt(out[0] ** 2 + out[1] ** 2 + out[2] ** 2);
  const speed = length > 1e-6 ? CURRENT_SPEED / (fluid.isWet ? length : 3 * length) : 0;
  for (let axis = 0; axis < 3; axis++) out[axis] *= speed;
}
