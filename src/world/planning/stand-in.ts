import { BlockRegistry } from '../../blocks/registry.ts';
import { ClassicGround } from '../../terrain/classic/land/ground.ts';
import { TERRAIN_WORDS } from '../../terrain/classic/table/layout.ts';
import { resolveWorldConfig } from '../config.ts';
import { planHere } from '../create.ts';
import { VoxelWorld } from '../world.ts';

/**
 * What a renderer starts on while a map is planned. A table of zeros is all air, with a sea level. So its frames need
 * the shaders that those of a map will.
 */
export async function createStandIn(): Promise<VoxelWorld> {
  const config = await resolveWorldConfig({ preset: 'empty' });
  const ground = new ClassicGround(new Int32Array(TERRAIN_WORDS), null);
  return new VoxelWorld(config, new BlockRegistry(), ground, planHere);
}
