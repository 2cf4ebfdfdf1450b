// Where a stamp goes: the cell for the middle of its underside.
import type { Vec3, World } from '../../index.ts';
import { descend, footingsAround, isFluid, isLeaves, isOpen, isTree } from '../places/places.ts';
import { along } from '../places/viewpoint.ts';

const AIM_REACH = 2048;
const FIRST_AIM_REACH = 256;
/** How far from the aim dry ground is looked for. */
const SHORE_REACH = 256;

const floored = ([x, y, z]: Vec3): Vec3 => [Math.floor(x), Math.floor(y), Math.floor(z)];

/** On the first ground or water below a cell, through plants and trees. */
export function spotBelow(world: World, cell: Vec3): Vec3 {
  const [x, y, z] = floored(cell);
  let top = descend(world, cell, (name) => isOpen(name) || isTree(name));
  if (top === null) return [x, y, z];
  while (isFluid(world.getBlock(x, top + 1, z))) top++;
  return [x, top + 1, z];
}

/** What a ray points at. Seen from above, water is a surface to put things on. */
export function spotAlong(world: World, origin: Vec3, direction: Vec3, reach = AIM_REACH): Vec3 | null {
  const hit = world.raycast(origin, direction, reach);
  if (!hit) return null;
  if (isOpen(hit.block) || isLeaves(hit.block)) return spotBelow(world, hit.position);
  const cell = along(hit.position, hit.normal, 1);
  if (!isFluid(world.getBlock(...cell)) || isFluid(world.getBlock(...origin))) return cell;
  const [, level] = spotBelow(world, cell);
  if (origin[1] < level) return cell;
  const [x, , z] = floored(along(origin, direction, (level - origin[1]) / direction[1]));
  return isFluid(world.getBlock(x, level - 1, z)) ? [x, level, z] : [cell[0], level, cell[2]];
}

/** Where the player aims, but not on top of them, and on land if any is near. */
export function firstSpot(world: World, eyes: Vec3, direction: Vec3, size: Vec3): Vec3 {
  const clearance = Math.hypot(size[0], size[2]) / 2 + 3;
  const isClear = ([x, , z]: Vec3): boolean => Math.hypot(x - eyes[0], z - eyes[2]) > clearance;
  const isAfloat = ([x, y, z]: Vec3): boolean => isFluid(world.getBlock(x, y - 1, z));

  let spot = spotAlong(world, eyes, direction, FIRST_AIM_REACH);
  if (!spot || !isClear(spot)) {
    const level = Math.hypot(direction[0], direction[2]);
    const [x, y, z] = floored(along(eyes, [direction[0], 0, direction[2]], clearance / level));
    // From the eyes down, so that under a roof it stays there. Where that starts in a hill, on the hill.
    const isBuried = !isOpen(world.getBlock(x, y, z));
    spot = spotBelow(world, [x, isBuried ? (world.surfaceAt(x, z) ?? y) : y - 1, z]);
  }
  if (!isAfloat(spot)) return spot;

  const corners = [-0.5, 0.5].flatMap((u) => [-0.5, 0.5].map((w): Vec3 => [u * size[0], 0, w * size[2]]));
  let shore: Vec3 | undefined;
  for (const feet of footingsAround(
    world,
    [spot[0], Math.max(eyes[1], spot[1] + size[1]), spot[2]],
    SHORE_REACH,
  )) {
    if (!isClear(feet)) continue;
    shore ??= feet;
    if (!corners.some((corner) => isAfloat(spotBelow(world, along(feet, corner, 1))))) return floored(feet);
  }
  return floored(shore ?? spot);
}
