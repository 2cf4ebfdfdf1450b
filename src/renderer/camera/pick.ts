import { AIR, type Block } from '../../blocks/registry.ts';
import type { Scene } from '../../render/scene.ts';
import { Ray } from '../../world/raycast.ts';
import type { RayHit } from '../../world/types.ts';
import type { CameraRay } from './camera.ts';

/** In blocks. */
const REACH = 4096;

/** The first block along a ray that is drawn. It asks a chunk source for nothing. */
export function pickBlock({ world, cut }: Scene, { origin, direction }: CameraRay): RayHit | null {
  function drawnAt(x: number, y: number, z: number): Block {
    const block = !cut || cut.reaches(x, y, z) ? world.blockAt(x, y, z) : undefined;
    return block && (!cut || cut.keeps(block, y)) ? block : world.registry.blocks[AIR];
  }
  const ray = new Ray();
  ray.origin.set(origin);
  ray.direction.set(direction);
  return ray.cast(drawnAt, REACH) ? ray.hit() : null;
}
