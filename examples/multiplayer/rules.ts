// The game's own rules, which only the server runs.
import type { Body, PatchInfo, Vec3, World } from 'voxelith';
import { BLOCKS, REACH, type Actor } from './messages.ts';

/** Nobody builds this near to x = z = 0, where players arrive. */
const KEEP_CLEAR = 2;

/** Why an edit is refused, or `null`. */
export function judge({ min, max, count, blocks, hasMore }: PatchInfo, feet: Vec3): string | null {
  // A door or a corner of stairs changes a few blocks at once.
  if (hasMore || count > 6) return 'That is too much at once.';
  if (blocks.some((block) => !['air', ...BLOCKS].includes(String(block).split('[')[0])))
    return 'You have no such block.';
  const isFar = (corner: Vec3): boolean => Math.hypot(...corner.map((at, i) => at - feet[i])) > REACH + 5;
  if (isFar(min) || isFar(max)) return 'That is too far away.';
  return [0, 2].every((i) => min[i] <= KEEP_CLEAR && max[i] >= -KEEP_CLEAR)
    ? 'The spawn is kept clear.'
    : null;
}

/** Mobs stroll about, and turn for home when they have strayed. */
export function createMobs(world: World, count: number): () => Actor[] {
  const mobs = Array.from({ length: count }, (_, i): { heading: number; body: Body } => {
    const [x, z] = [8 * Math.sin(i), 8 * Math.cos(i)];
    const position: Vec3 = [x, (world.surfaceAt(x, z) ?? 0) + 1, z];
    return {
      heading: i,
      body: world.createBody({ position, width: 0.5, height: 1, stepHeight: 1, pushes: true }),
    };
  });
  return () =>
    mobs.map((mob, i) => {
      const { position, mode } = mob.body;
      const [x, , z] = position;
      mob.heading = Math.hypot(x, z) > 16 ? Math.atan2(-x, -z) : mob.heading + 0.4 * (Math.random() - 0.5);
      mob.body.targetVelocity = [1.5 * Math.sin(mob.heading), 0, 1.5 * Math.cos(mob.heading)];
      if (mode === 'swimming') mob.body.jump();
      return { id: -1 - i, kind: 'mob', position, heading: (mob.heading * 180) / Math.PI };
    });
}
