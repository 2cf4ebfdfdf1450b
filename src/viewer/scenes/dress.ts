import { createWorld } from '../../renderer/public.ts';
import type { WorldConfig } from '../../world/config.ts';
import type { World } from '../../world/types.ts';
import type { SceneOptions } from './types.ts';

/** A new world, with Minecraft's blocks if there is a list of packs. */
export async function dressedWorld(
  config: WorldConfig,
  { packs, signal, onProgress }: SceneOptions,
): Promise<World> {
  const world = await createWorld(config);
  if (packs)
    await (await import('../../minecraft/index.ts')).useMinecraftBlocks(world, { packs, signal, onProgress });
  return world;
}
