// Where a visit to a Minecraft world begins.
import type { WorldFile } from '../../formats/index.ts';
import type { Vec3, World } from '../../index.ts';
import { findStart, startOnTop, type Start } from '../places.ts';
import { along } from '../viewpoint.ts';
import type { Job } from './job.ts';
import { HIGHEST_Y, LOWEST_Y } from './world-source.ts';

const COLUMN = 16;
/** Most columns of a world can be unfinished, and so empty. */
const MAX_TRIES = 1024;
/** In blocks: ground is looked for near by, and then farther, which takes longer to read. */
const REACHES = [32, 96];

/** The highest block of the filled column nearest to the spawn, or to the middle of all columns. */
async function findFilled(worldFile: WorldFile, { signal, onProgress }: Job): Promise<Vec3> {
  const columns: [number, number][] = [];
  worldFile.forEachColumn((x, z) => columns.push([x * COLUMN, z * COLUMN]));
  const mean = (axis: number): number => columns.reduce((sum, at) => sum + at[axis], 0) / columns.length;
  const [x, , z] = worldFile.spawn ?? [mean(0), 0, mean(1)];
  const distance = (at: number[]): number => (at[0] - x) ** 2 + (at[1] - z) ** 2;
  const nearest = columns.sort((a, b) => distance(a) - distance(b)).slice(0, MAX_TRIES);

  for (const [tries, [west, north]] of nearest.entries()) {
    onProgress(tries / nearest.length);
    const far: Vec3 = [west + COLUMN - 1, HIGHEST_Y, north + COLUMN - 1];
    const model = await worldFile.read([west, LOWEST_Y, north], far, { signal });
    let top: Vec3 | null = null;
    model.forEach((x, y, z) => {
      if (y === model.size[1] - 1) top = [x, y, z];
    });
    if (top) return along(model.origin, top, 1);
  }
  throw new Error('This world has no finished chunk near its middle, so there is nothing to show.');
}

/** Open ground near the spawn. `world` has the file as its source. */
export async function findWorldStart(world: World, worldFile: WorldFile, job: Job): Promise<Start> {
  const filled = await findFilled(worldFile, job);
  const isAtSpawn = worldFile.spawn?.every(
    (at, axis) => axis === 1 || Math.abs(at - filled[axis]) < 2 * COLUMN,
  );
  const near = isAtSpawn ? worldFile.spawn! : filled;
  for (const reach of REACHES) {
    const corner = (side: number, y: number): Vec3 => [near[0] + side * reach, y, near[2] + side * reach];
    // A chunk that cannot be read stays unknown, and is no place to start.
    await world.load(corner(-1, LOWEST_Y), corner(1, HIGHEST_Y)).catch(() => {});
    job.signal.throwIfAborted();
    const start = findStart(world, near, reach);
    if (start) return start;
  }
  await world.load(filled, filled);
  return startOnTop(world, filled);
}
