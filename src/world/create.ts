import { BlockRegistry } from '../blocks/registry.ts';
import { ClassicGround } from '../terrain/classic/land/ground.ts';
import { loadBlockSet, resolveWorldConfig, type ResolvedWorldConfig, type WorldConfig } from './config.ts';
import { groundFor, type Planner } from './reconfigure.ts';
import { createSimulation } from './simulation/config.ts';
import { VoxelWorld } from './world.ts';

export async function loadStoredTiles({ relief }: ResolvedWorldConfig): Promise<string | null> {
  if (typeof relief?.tiles !== 'string') return null;
  return (await import('../terrain/classic/map/builtin-tiles.ts')).STORED_TILES;
}

/** The planner is a chunk of its own, which a page that plans in a worker never loads. */
export const planHere: Planner = async (config, live) => {
  const [planner, tiles] = await Promise.all([
    import('../terrain/classic/map/plan.ts'),
    loadStoredTiles(config),
  ]);
  return planner.planWorld(config, tiles, live);
};

async function createStill(resolved: ResolvedWorldConfig, planner: Planner): Promise<VoxelWorld> {
  const planning = resolved.terrain ? null : planner(resolved);
  // The registry may refuse the blocks first.
  planning?.catch(() => {});
  const registry = new BlockRegistry(resolved.blocks, resolved.tiles);
  if (!planning) {
    if (resolved.blockSet) registry.useBlockSet(await loadBlockSet());
    return new VoxelWorld(resolved, registry, await groundFor(resolved, registry, planner), planner);
  }
  const { table, plan, blockNames } = await planning;
  // Asking for the same names in the same order gives colours the ids that the planner's registry gave them.
  for (const name of blockNames) registry.id(name);
  if (resolved.blockSet) registry.useBlockSet(await loadBlockSet());
  return new VoxelWorld(resolved, registry, new ClassicGround(table, plan), planner);
}

export async function createVoxelWorld(
  config: WorldConfig | string,
  planner: Planner = planHere,
): Promise<VoxelWorld> {
  const world = await createStill(await resolveWorldConfig(config), planner);
  world.time.simulation = await createSimulation(world, world.config);
  return world;
}
