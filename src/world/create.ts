import { BlockRegistry } from '../blocks/registry.ts';
import { planWorld } from '../map/plan.ts';
import { loadBuiltinTiles } from '../map/tiles.ts';
import { Ground } from '../terrain/ground.ts';
import { resolveWorldConfig, type WorldConfig } from './config.ts';
import type { World } from './types.ts';
import { VoxelWorld } from './world.ts';

/** @internal */
export async function createVoxelWorld(config: WorldConfig): Promise<VoxelWorld> {
  const resolved = resolveWorldConfig(config);
  const registry = new BlockRegistry(resolved.blocks);
  const { table, plan } = planWorld(resolved, await loadBuiltinTiles(resolved.relief), registry);
  return new VoxelWorld(resolved, registry, new Ground(table, plan));
}

/** Makes a world from a preset, a seed and overrides of the preset's data. Works in browsers and in Node. */
export function createWorld(config: WorldConfig = {}): Promise<World> {
  return createVoxelWorld(config);
}
