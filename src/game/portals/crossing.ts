// Finds or builds the other end of a portal. It is fetched when a player first enters one.
import type { Vec3 } from '../../common/check.ts';
import { FACING_STEPS } from '../../common/facings.ts';
import type { Box } from '../../world/box.ts';
import { Collider } from '../../world/physics/collider.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { shifted } from '../cells.ts';
import { editsAround, findLit, FRAME, portalName, type Opening } from './frame.ts';
import { bringBlocks, MAX_LINKS, type End, type Portals } from './portals.ts';

/** A new portal leads to an old one if that is this near to where its own partner would stand. */
const SHARING_DISTANCE = 16;

export interface Arrival {
  world: VoxelWorld;
  /** Of the feet. */
  position: Vec3;
  yaw: number;
}

/** A free place beside the portal, facing away from it: on the side of `heading` if there is room. */
function stepOut(world: VoxelWorld, { axis, cells }: Opening, heading: number): Arrival {
  const collider = new Collider(world.knownAt);
  const sill = cells.filter((cell) => cell[1] === cells[0][1]);
  const [x, y, z] = sill[sill.length >> 1];
  const middle = shifted([x + 0.5, y, z + 0.5], axis, sill.length % 2 === 0 ? -0.5 : 0);
  const isFree = (side: number): boolean =>
    !collider.overlaps(Float64Array.from(shifted(middle, 2 - axis, side)));
  const side = [heading, -heading].find(isFree);
  const [dx, , dz] = shifted([0, 0, 0], 2 - axis, side ?? heading);
  return { world, position: shifted(middle, 2 - axis, side ?? 0), yaw: Math.atan2(-dx, -dz) };
}

/**
 * Builds a lit portal on a platform, with room on both sides, and returns its lowest cell. It moves along from
 * `near` until it overwrites nothing that anyone has built.
 */
function buildPortal(world: VoxelWorld, near: Vec3, axis: number): Vec3 {
  let cell = near;
  const at = (along: number, up: number, across: number): Box['min'] =>
    shifted(shifted(cell, axis, along, up), 2 - axis, across);
  while (editsAround(world, { min: at(-1, -1, -2), max: at(2, 3, 2) }, (id) => id !== 0).length > 0)
    cell = shifted(cell, axis, 3);
  const build = (): void => {
    world.fill(at(-1, 0, -2), at(2, 3, 2), 'air');
    world.fill(at(-1, -1, -2), at(2, -1, 2), 'stone_bricks');
    for (const corner of [at(-1, 0, -2), at(2, 0, -2), at(-1, 0, 2), at(2, 0, 2)])
      world.setBlock(...corner, 'torch');
    world.fill(at(-1, -1, 0), at(2, 3, 0), FRAME);
    world.fill(cell, at(1, 2, 0), portalName(axis));
  };
  world.group(build, { undoable: false });
  return cell;
}

/** One of the `ends` that the world has, or a new portal, which opens toward the longest view. */
function findExit(world: VoxelWorld, ends: End[], near: Vec3): End {
  const [x, y, z] = world.ground.spawnNear(near).map(Math.floor);
  const shared = ends.find(
    ({ cell }) => Math.hypot(cell[0] - x, cell[2] - z) < SHARING_DISTANCE && findLit(world, cell),
  );
  if (shared) return shared;
  const viewOf = (way: Vec3): number => world.raycast([x + 0.5, y + 1.5, z + 0.5], way, 96)?.distance ?? 96;
  const [[dx, , dz]] = FACING_STEPS.filter((way) => way[1] === 0).sort((a, b) => viewOf(b) - viewOf(a));
  return { cell: buildPortal(world, [x, y, z], dx === 0 ? 0 : 2), side: dx + dz };
}

/** Where an opening in one of the two worlds leads. The other world and a way back are made if need be. */
export async function cross(
  portals: Portals,
  from: VoxelWorld,
  opening: Opening,
  side: number,
): Promise<Arrival> {
  const { home, links } = portals;
  const to = from === home ? await portals.farWorld() : home;
  bringBlocks(from, to);
  const here = from === home ? 0 : 1;
  const own = new Set(opening.cells.map(String));
  const entry = { cell: opening.cells[0], side };
  const old = links.find((link) => own.has(String(link[here].cell)));
  const goal = old?.[1 - here] ?? entry;
  // A source may have to be asked again for blocks that were known on the way in.
  await to.load(shifted(goal.cell, 1, -2), shifted(goal.cell, 1, 4));
  const ends = links.map((link) => link[1 - here]);
  const exit = old && findLit(to, goal.cell) ? goal : findExit(to, ends, goal.cell);

  if (old) links.splice(links.indexOf(old), 1);
  links.unshift(here === 0 ? [entry, exit] : [exit, entry]);
  links.length = Math.min(links.length, MAX_LINKS);
  return stepOut(to, findLit(to, exit.cell) ?? { ...opening, cells: [exit.cell] }, exit.side);
}
