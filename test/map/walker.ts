// A player who walks, and never jumps.
import type { Vec3 } from '../../src/common/check.ts';
import { Motion, Intent } from '../../src/world/physics/body.ts';
import { Physics } from '../../src/world/physics/physics.ts';

const SPEED = 6;

/** Walks from point to point. Returns where the player got stuck, swam or left the way, or `null` if nowhere. */
export function walk(world, points: readonly Vec3[]): number[] | null {
  const [physics, body, intent] = [new Physics(world.blockAt), new Motion(), new Intent()];
  const { position } = body;
  body.moveTo(points[0][0], points[0][1] + 1, points[0][2]);
  for (const [x, y, z] of points.slice(1)) {
    for (let steps = 30 * Math.hypot(x - position[0], z - position[2]) + 60; ; steps--) {
      const away = Math.hypot(x - position[0], z - position[2]);
      if (away < 0.2) break;
      if (steps < 0 || body.mode === 'swimming') return [...position];
      const speed = Math.min(SPEED, 2 + 4 * away);
      intent.velocity.set([(speed * (x - position[0])) / away, 0, (speed * (z - position[2])) / away]);
      physics.step(body, intent);
    }
    if (Math.abs(position[1] - y) > 3) return [...position];
  }
  return null;
}
