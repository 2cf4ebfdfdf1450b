// What designs are put together from. A design's origin is the middle of a block's bottom, and its front faces north.
import type { Vec3 } from '../../../../common/check.ts';
import type { Material, Primitive } from '../../config/primitives.ts';
import type { Design } from './structures.ts';

/** Clockwise, seen from above. */
const FACINGS = ['north', 'east', 'south', 'west'];
/** Gables go under roofs, rooms cut into both, and fittings into all. */
export const PRIORITY = { gable: 0, roof: 1, room: 2, fitting: 3 };

/** The blocks from `min` to `max`, both included. */
export function box(
  min: Vec3,
  max: Vec3,
  material: string | Material,
  rest: Partial<Primitive> = {},
): Primitive {
  return {
    center: [(min[0] + max[0]) / 2, (min[1] + max[1] + 1) / 2, (min[2] + max[2]) / 2],
    size: [max[0] - min[0] + 1, max[1] - min[1] + 1, max[2] - min[2] + 1],
    material,
    ...rest,
  };
}

/** A small thing, shown only at full detail. */
export function fitting(material: string, min: Vec3, max: Vec3 = min): Primitive {
  return box(min, max, material, { priority: PRIORITY.fitting, detail: true });
}

/** The clipping box of the blocks from `min` to `max`. */
export function blocksClip(min: Vec3, max: Vec3): Primitive['clip'] {
  return { min: [min[0] - 0.5, min[1], min[2] - 0.5], max: [max[0] + 0.5, max[1] + 1, max[2] + 0.5] };
}

function quarterTurn(primitive: Primitive): Primitive {
  const { center, size, corner, clip, material } = primitive;
  const swap = ([x, y, z]: Vec3): Vec3 => [z, y, x];
  const nextFacing = (facing: string): string => FACINGS[(FACINGS.indexOf(facing) + 1) % 4];
  return {
    ...primitive,
    center: [-center[2], center[1], center[0]],
    size: swap(size),
    corner: corner && swap(corner),
    clip: clip && {
      min: [-clip.max[2], clip.min[1], clip.min[0]],
      max: [-clip.min[2], clip.max[1], clip.max[0]],
    },
    material: typeof material === 'string' ? material.replace(/north|east|south|west/, nextFacing) : material,
  };
}

/** The design facing north, east, south and west. */
export function fourWays(design: Design): Design[] {
  const ways = [design];
  for (let i = 0; i < 3; i++) ways.push({ ...design, primitives: ways[i].primitives.map(quarterTurn) });
  return ways;
}
