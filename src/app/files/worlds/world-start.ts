// Where a visit to a Minecraft world begins.
import type { WorldFile } from '../../../formats/index.ts';
import type { Vec3 } from '../../../index.ts';
import type { FileScene } from '../../../viewer/index.ts';
import { findStart, openestHeading, startOnTop, type Start } from '../../places/places.ts';
import { along } from '../../places/viewpoint.ts';
import type { Job } from '../job.ts';

/** In blocks: ground is looked for near by, and then farther, which takes longer to read. */
const REACHES = [32, 96];

/** Open ground near the spawn, or the floor under a roof. */
export async function findWorldStart(
  { world, bounds, section, ground }: FileScene,
  { spawn }: WorldFile,
  job: Job,
): Promise<Start> {
  const filled = ground!;
  const isAtSpawn = spawn?.every((at, axis) => axis === 1 || Math.abs(at - filled[axis]) < REACHES[0]);
  const near = isAtSpawn && !section ? spawn! : filled;
  for (const reach of REACHES) {
    const corner = (side: number, y: number): Vec3 => [near[0] + side * reach, y, near[2] + side * reach];
    // A chunk that cannot be read stays unknown, and is no place to start.
    await world.load(corner(-1, bounds.min[1]), corner(1, bounds.max[1])).catch(() => {});
    job.signal.throwIfAborted();
    const feet = along(filled, [0.5, 1, 0.5], 1);
    const start = section
      ? { feet, heading: openestHeading(world, feet, reach).heading }
      : findStart(world, near, reach);
    if (start) return start;
  }
  await world.load(filled, filled);
  return startOnTop(world, filled);
}
