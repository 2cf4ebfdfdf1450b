import { leniently, type Vec3 } from '../../common/check.ts';
import { FACING_STEPS } from '../../common/facings.ts';
import { createVoxelWorld } from '../../world/create.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { Collider } from '../../world/physics/collider.ts';
import { shifted } from '../cells.ts';
import { buildPortal, findLit, type Opening } from './frame.ts';

export interface End {
  /** A cell of the portal's sheet. */
  cell: Vec3;
  /** 1 or -1 across the sheet: where the player last went in, and so comes out. */
  side: number;
}

export type Link = [home: End, far: End];

export const MAX_LINKS = 1024;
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

/** The player's own blocks and tiles come along, but for one that would change what the terrain there is made of. */
export function bringBlocks({ registry: from }: VoxelWorld, to: VoxelWorld): void {
  const lacking = [...from.own.values()].filter(({ name }) => !to.registry.own.has(name));
  const tiles = Object.fromEntries([...from.tiles].filter(([name]) => !to.registry.tiles.has(name)));
  const replacing = lacking.filter(({ name }) => to.registry.has(name));
  const added = lacking.filter(({ name }) => !to.registry.has(name));
  if (added.length > 0 || Object.keys(tiles).length > 0) leniently(() => to.addBlocks(added, tiles));
  for (const definition of replacing) leniently(() => to.addBlocks([definition], tiles));
}

/** The two worlds of a game, and which portals lead to each other. */
export class Portals {
  private making: Promise<VoxelWorld> | null = null;

  /** `links` has the one last used first. */
  constructor(
    readonly home: VoxelWorld,
    public far: VoxelWorld | null = null,
    readonly links: Link[] = [],
  ) {}

  /** Where an opening in one of the two worlds leads. The other world and a way back are made if need be. */
  async cross(from: VoxelWorld, opening: Opening, side: number): Promise<Arrival> {
    const to = from === this.home ? await this.farWorld() : this.home;
    bringBlocks(from, to);
    const here = from === this.home ? 0 : 1;
    const own = new Set(opening.cells.map(String));
    const entry = { cell: opening.cells[0], side };
    const old = this.links.find((link) => own.has(String(link[here].cell)));
    const goal = old?.[1 - here] ?? entry;
    // A source may have to be asked again for blocks that were known on the way in.
    await to.load(shifted(goal.cell, 1, -2), shifted(goal.cell, 1, 4));
    const exit = old && findLit(to, goal.cell) ? goal : this.findExit(to, 1 - here, goal.cell);

    if (old) this.links.splice(this.links.indexOf(old), 1);
    this.links.unshift(here === 0 ? [entry, exit] : [exit, entry]);
    this.links.length = Math.min(this.links.length, MAX_LINKS);
    return stepOut(to, findLit(to, exit.cell) ?? { ...opening, cells: [exit.cell] }, exit.side);
  }

  private async farWorld(): Promise<VoxelWorld> {
    const { seed, simulation } = this.home.config;
    return (this.far ??= await (this.making ??= createVoxelWorld({ preset: 'caverns', seed, simulation })));
  }

  /** A new portal opens toward the longest view. */
  private findExit(world: VoxelWorld, end: number, near: Vec3): End {
    const [x, y, z] = world.ground.spawnNear(near).map(Math.floor);
    const shared = this.links
      .map((link) => link[end])
      .find(({ cell }) => Math.hypot(cell[0] - x, cell[2] - z) < SHARING_DISTANCE && findLit(world, cell));
    if (shared) return shared;
    const viewOf = (way: Vec3): number => world.raycast([x + 0.5, y + 1.5, z + 0.5], way, 96)?.distance ?? 96;
    const [[dx, , dz]] = FACING_STEPS.filter((way) => way[1] === 0).sort((a, b) => viewOf(b) - viewOf(a));
    return { cell: buildPortal(world, [x, y, z], dx === 0 ? 0 : 2), side: dx + dz };
  }
}
