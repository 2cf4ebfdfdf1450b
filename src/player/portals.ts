import type { Vec3 } from '../common/check.ts';
import { findSpawn } from '../map/views.ts';
import { createVoxelWorld } from '../world/create.ts';
import type { VoxelWorld } from '../world/world.ts';
import { Collider } from './collider.ts';
import { buildPortal, findLit, shifted, type Opening } from './portal-frame.ts';

/** A cell of a portal in the home world, and one of its partner in the other. */
export type Link = [home: Vec3, far: Vec3];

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

/** @internal The two worlds of a game, and which portals lead to each other. */
export class Portals {
  private making: Promise<VoxelWorld> | null = null;

  /** `links` has the one last used first. */
  constructor(
    readonly home: VoxelWorld,
    public far: VoxelWorld | null = null,
    readonly links: Link[] = [],
  ) {}

  /** Where an opening in one of the two worlds leads. The other world and a way back are made if need be. */
  async cross(from: VoxelWorld, opening: Opening, direction: Vec3): Promise<Arrival> {
    const to = from === this.home ? await this.farWorld() : this.home;
    const here = from === this.home ? 0 : 1;
    const own = new Set(opening.cells.map(String));
    const [entry] = opening.cells;
    const old = this.links.find((link) => own.has(String(link[here])));
    // A source may have to be asked again for blocks that were known on the way in.
    const goal = old?.[1 - here] ?? entry;
    await to.load(shifted(goal, 1, -2), shifted(goal, 1, 4));
    const exit = (old && findLit(to, goal) ? goal : null) ?? this.findExit(to, 1 - here, goal, opening.axis);

    if (old) this.links.splice(this.links.indexOf(old), 1);
    this.links.unshift(here === 0 ? [entry, exit] : [exit, entry]);
    this.links.length = Math.min(this.links.length, MAX_LINKS);
    return stepOut(
      to,
      findLit(to, exit) ?? { ...opening, cells: [exit] },
      direction[2 - opening.axis] < 0 ? -1 : 1,
    );
  }

  private async farWorld(): Promise<VoxelWorld> {
    const { config, registry } = this.home;
    const far = (this.far ??= await (this.making ??= createVoxelWorld({
      preset: 'caverns',
      seed: config.seed,
    })));
    // The player's own blocks come along.
    const missing = [...registry.own.values()].filter(({ name }) => !far.registry.has(name));
    if (missing.length > 0) far.addBlocks(missing, Object.fromEntries(registry.tiles));
    return far;
  }

  private findExit(world: VoxelWorld, side: number, near: Vec3, axis: number): Vec3 {
    const [x, y, z] = findSpawn(world.ground, near).map(Math.floor);
    const shared = this.links
      .map((link) => link[side])
      .find((cell) => Math.hypot(cell[0] - x, cell[2] - z) < SHARING_DISTANCE && findLit(world, cell));
    return shared ?? buildPortal(world, [x, y, z], axis);
  }
}
