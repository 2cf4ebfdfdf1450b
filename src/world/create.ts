import { BlockRegistry } from '../blocks/registry.ts';
import type { Planned, planWorld } from '../terrain/classic/map/plan.ts';
import type { ReliefTile } from '../terrain/classic/map/tiles.ts';
import { ClassicGround } from '../terrain/classic/land/ground.ts';
import { loadBlockSet, resolveWorldConfig, type ResolvedWorldConfig, type WorldConfig } from './config.ts';
import { groundFor, type Replanner } from './reconfigure.ts';
import { createSimulation } from './simulation/config.ts';
import { VoxelWorld } from './world.ts';

/** `planWorld`, here or elsewhere. */
export type Planner = (...job: Parameters<typeof planWorld>) => Planned | Promise<Planned>;

/** The planner is a chunk of its own, which a page that plans in a worker never loads. */
export const planHere: Planner = async (...job) =>
  (await import('../terrain/classic/map/plan.ts')).planWorld(...job);

async function loadBuiltinTiles({ relief }: ResolvedWorldConfig): Promise<ReliefTile[]> {
  if (typeof relief?.tiles !== 'string') return [];
  const { decodeBuiltinTiles } = await import('../terrain/classic/map/builtin-tiles.ts');
  return decodeBuiltinTiles();
}

async function createStill(resolved: ResolvedWorldConfig, planner: Planner): Promise<VoxelWorld> {
  const registry = new BlockRegistry(resolved.blocks, resolved.tiles);
  const replanner: Replanner = async (next, live) => planner(next, await loadBuiltinTiles(next), live);
  if (resolved.terrain) {
    if (resolved.blockSet) registry.useBlockSet(await loadBlockSet());
    return new VoxelWorld(resolved, registry, await groundFor(resolved, registry, replanner), replanner);
  }
  const { table, plan, blockNames } = await planner(resolved, await loadBuiltinTiles(resolved));
  // Asking for the same names in the same order gives colours the ids that the planner's registry gave them.
  for (const name of blockNames) registry.id(name);
  if (resolved.blockSet) registry.useBlockSet(await loadBlockSet());
  return new VoxelWorld(resolved, registry, new ClassicGround(table, plan), replanner);
}

export async function createVoxelWorld(
  config: WorldConfig | string,
  planner: Planner = planHere,
): Promise<VoxelWorld> {
  const world = await createStill(await resolveWorldConfig(config), planner);
  world.time.simulation = await createSimulation(world, world.config);
  return world;
}
