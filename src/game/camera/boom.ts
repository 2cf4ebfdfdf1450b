import type { BlockAt } from '../../blocks/shapes/parts.ts';
import { AIR_BLOCK } from '../../blocks/registry.ts';
import { Ray } from '../../world/raycast.ts';

/** In blocks: how far the camera stays from what it would pass through. It is more than the near plane reaches. */
const CLEARANCE = 0.15;
/** In blocks a second: how fast the camera goes back out once a wall is past. */
const RETURN_SPEED = 8;

/** How far a third-person camera can go from a point, along one line. */
export class Boom {
  length = 0;
  private wanted = 0;
  private readonly ray = new Ray();
  /** Plants and fluids are no walls. */
  private readonly wallAt: BlockAt;

  constructor(blockAt: BlockAt) {
    this.wallAt = (x, y, z) => {
      const block = blockAt(x, y, z);
      return block?.solids.length ? block : AIR_BLOCK;
    };
  }

  /** The next `extend` goes all the way at once. */
  retract(): void {
    this.length = this.wanted = 0;
  }

  /** Goes along `direction`, or against it if `sign` is -1. Rays from the corners of a small box find the room. */
  extend(from: Float64Array, direction: Float64Array, sign: number, wanted: number, seconds: number): void {
    const { ray } = this;
    let room = wanted === this.wanted ? Math.min(this.length + RETURN_SPEED * seconds, wanted) : wanted;
    for (let corner = 0; corner < 8; corner++) {
      for (let axis = 0; axis < 3; axis++) {
        ray.origin[axis] = from[axis] + ((corner >> axis) & 1 ? CLEARANCE : -CLEARANCE);
        ray.direction[axis] = sign * direction[axis];
      }
      // The corner of a small player's box can lie in the wall beside them.
      if (ray.cast(this.wallAt, room) && ray.distance > 0) room = ray.distance;
    }
    this.length = room;
    this.wanted = wanted;
  }
}
