// Where a block goes, and which cells a brush covers.
import { AIR, type Block } from '../../blocks/registry.ts';
import type { Vec3 } from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import type { Box } from '../../world/box.ts';
import { UNEDITED } from '../../world/edits/cells.ts';
import type { VoxelWorld } from '../../world/world.ts';
import type { Brush } from '../types.ts';

/** Air, fluids and plants make way for a new block. */
export function givesWay(block: Block | null): boolean {
  return (
    block !== null && (block.id === 0 || block.shape.isPlant === true || block.definition.fluid === true)
  );
}

/** Whether the world brings no blocks of its own, and none has been put within two chunks of the cell. */
export function isVoidAround(world: VoxelWorld, [x, y, z]: Vec3): boolean {
  if (world.hasSource || world.config.primitives.length > 0 || world.surfaceAt(x, z) !== null) return false;
  return !world.edits.chunks.some((chunk) => {
    if (Math.hypot(chunk.x - (x >> 5), chunk.y - (y >> 5), chunk.z - (z >> 5)) > 2) return false;
    chunk.compact();
    return chunk.ids.some((id) => id !== AIR && id !== UNEDITED);
  });
}

export function boxAround(centre: Vec3, radius: number): Box {
  const corner = (offset: number): Box['min'] =>
    centre.map((at) => Math.min(Math.max(at + offset, -MAX_COORDINATE), MAX_COORDINATE)) as Box['min'];
  return { min: corner(-radius), max: corner(radius) };
}

/** Boxes that together are the brush: one for a box, and one for each row of a sphere. */
export function brushBoxes(centre: Vec3, { shape, radius }: Brush): Box[] {
  const { min, max } = boxAround(centre, radius);
  if (shape === 'box') return [{ min, max }];
  const rows: Box[] = [];
  for (let y = min[1]; y <= max[1]; y++) {
    for (let z = min[2]; z <= max[2]; z++) {
      // The extra half block keeps single cells from sticking out at the poles.
      const left = radius * (radius + 1) - (y - centre[1]) ** 2 - (z - centre[2]) ** 2;
      if (left < 0) continue;
      const row = boxAround(centre, Math.floor(Math.sqrt(left)));
      rows.push({ min: [row.min[0], y, z], max: [row.max[0], y, z] });
    }
  }
  return rows;
}
