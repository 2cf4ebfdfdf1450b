// Searches through a world's blocks: along a ray, and down a column.
import { AIR } from '../blocks/registry.ts';
import { checkNumber, checkVec3, refuse, type Vec3 } from '../common/check.ts';
import { CHUNK, MAX_COORDINATE, MAX_VIEW_DISTANCE } from '../constants.ts';
import { MAX_EDIT_CHUNKS } from './edits/stamp.ts';
import { Ray } from './raycast.ts';
import type { RayHit } from './types.ts';
import type { VoxelWorld } from './world.ts';

const MAX_REACH = 2 * MAX_VIEW_DISTANCE;

/** Not in use. A chunk source may cast a ray of its own while another waits for its answer. */
let spareRay: Ray | null = null;

export function castRay(world: VoxelWorld, origin: Vec3, direction: Vec3, reach: number): RayHit | null {
  const [x, y, z] = checkVec3('direction', direction, Number.MAX_SAFE_INTEGER);
  const length = Math.hypot(x, y, z);
  if (length === 0) refuse('direction', 'longer than zero', direction);
  const ray = spareRay ?? new Ray();
  ray.origin.set(checkVec3('origin', origin, MAX_COORDINATE));
  ray.direction.set([x / length, y / length, z / length]);
  checkNumber('reach', reach, 0, MAX_REACH);
  spareRay = null;
  const hit = ray.cast(world.knownAt, reach) ? ray.hit() : null;
  spareRay = ray;
  return hit;
}

/** The y of a column's highest block. */
export function findSurface(
  { blockAt, ground, supply, edits }: VoxelWorld,
  x: number,
  z: number,
): number | null {
  const highestOf = (top: number, bottom: number): number => {
    for (let y = top; y >= bottom; y--) if (blockAt(x, y, z).id !== AIR) return y;
    return -Infinity;
  };
  const top = ground.ceiling(x, z);
  // Ground made of air would go on for ever, so the search ends where no shaft or cave can reach.
  const bottom = Math.max(top - MAX_EDIT_CHUNKS * CHUNK, -MAX_COORDINATE, ground.bottom ?? -Infinity);
  let highest = supply ? -Infinity : highestOf(top - 1, bottom);
  const edited = edits.column(x >> 5, z >> 5).map(({ y }) => y);
  for (const y of [...edited, ...(supply?.cache.column(0, x >> 5, z >> 5)?.keys() ?? [])])
    highest = Math.max(highest, highestOf(y * CHUNK + 31, Math.max(y * CHUNK, highest + 1)));
  return highest === -Infinity ? null : highest;
}
