import { openWorld, type WorldFile } from '../../formats/index.ts';
import { createWorld, type Vec3 } from '../../index.ts';
import { button, formatCount, hint } from '../dom.ts';
import type { Page } from '../page.ts';
import { along, orbit } from '../viewpoint.ts';
import { formatSize, Warnings } from './details.ts';
import type { Job } from './job.ts';
import { enter, showFileCard, showWorld } from './preview.ts';
import { attachWorldFile, HIGHEST_Y, LOWEST_Y } from './world-source.ts';

const COLUMN = 16;
/** Blocks to each side of the start that the first view takes in. */
const FRAMED = 48;
/** Most columns of a world can be unfinished, and so empty. */
const MAX_TRIES = 1024;

/** A read counts only what is in its own box, which means nothing to the visitor. */
function withoutCounts(warning: string): string {
  return warning.replace(/ \(\d+ blocks?\)\.$/, '.').replace(/^\d+ of \d+ chunks/, 'Some chunks');
}

/** Feet on the highest block of the filled column nearest to the spawn, or to the middle of all columns. */
async function findStart(worldFile: WorldFile, { signal, onProgress }: Job): Promise<Vec3> {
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
      if (y === model.size[1] - 1) top = [x + 0.5, y + 1, z + 0.5];
    });
    if (top) return along(model.origin, top, 1);
  }
  throw new Error('This world has no finished chunk near its middle, so there is nothing to show.');
}

/** Shows a Minecraft world or region. Its chunks are read as the camera comes near them. */
export async function showWorldFile(page: Page, file: File, job: Job): Promise<void> {
  const world = await createWorld({ preset: 'empty' });
  const worldFile = await openWorld(file, file.name, job);
  const start = await findStart(worldFile, job).catch((error: unknown) => {
    worldFile.close();
    throw error;
  });
  const warnings = new Warnings(worldFile.warnings);
  attachWorldFile(world, worldFile, file, (more) => warnings.add(more.map(withoutCounts)));

  const reach: Vec3 = [FRAMED, FRAMED / 3, FRAMED];
  showWorld(page, world, () => orbit(page.engine, along(start, reach, -1), along(start, reach, 1)));
  const { min, max } = worldFile.bounds;
  const size = formatSize([max[0] - min[0] + 1, max[1] - min[1] + 1]);
  showFileCard(
    page,
    file,
    [
      hint(`${size} blocks, ${formatCount(worldFile.columnCount)} chunks, read as you come near them.`),
      warnings.element,
    ],
    [button('Walk in it', () => enter(page, file, start, [0, -0.2, -1]), 'primary')],
  );
}
