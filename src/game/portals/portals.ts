import { leniently, type Vec3 } from '../../common/check.ts';
import { createVoxelWorld } from '../../world/create.ts';
import type { VoxelWorld } from '../../world/world.ts';

export interface End {
  /** A cell of the portal's sheet. */
  cell: Vec3;
  /** 1 or -1 across the sheet: where the player last went in, and so comes out. */
  side: number;
}

export type Link = [home: End, far: End];

export const MAX_LINKS = 1024;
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

  /** It is made when it is first asked for. */
  async farWorld(): Promise<VoxelWorld> {
    const { seed, simulation } = this.home.config;
    return (this.far ??= await (this.making ??= createVoxelWorld({ preset: 'caverns', seed, simulation })));
  }
}
