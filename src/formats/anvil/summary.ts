// What the caller is told of a world that has been opened, as plain data.
import { readBytes, sizeOf } from '../container/data.ts';
import type { Task } from '../jobs/task.ts';
import type { Dimension } from '../types.ts';
import { REGION_WORDS } from './columns.ts';
import type { Directory, RegionPlace } from './directory.ts';
import { decodeChunk, parseTable, readPackedChunk, SECTOR_BYTES } from './chunks/region.ts';
import { sectionsOf } from './chunks/sections.ts';

export interface WorldSummary extends Omit<Directory, 'regions' | 'files'> {
  /** See columns.ts. */
  columns: Int32Array;
  regions: RegionPlace[];
  /** Of the lowest block that it can have, and of the highest. */
  heights: [number, number];
}

/** The game writes every section of a chunk, so a few chunks of a few regions tell a data pack's heights. */
const [SAMPLED_REGIONS, SAMPLED_CHUNKS] = [3, 32];
const USUAL_HEIGHTS: Record<Dimension, [number, number]> = {
  overworld: [-64, 319],
  nether: [0, 255],
  end: [0, 255],
};

function spread<Item>(items: Item[], count: number): Item[] {
  return items.filter((_, i) => i % Math.ceil(items.length / count) === 0);
}

/** Without `findsHeights` it reads no chunk, and gives the usual ones. */
export async function summaryOf(
  directory: Directory,
  findsHeights: boolean,
  task: Task,
): Promise<WorldSummary> {
  const { regions: files, dimension, dimensions, spawn, warnings } = directory;
  const columns = new Int32Array(REGION_WORDS * files.length);
  files.forEach(({ x, z, rows }, i) => columns.set([x, z, ...rows], REGION_WORDS * i));
  const regions = files.map(({ x, z, entry, fingerprint }) => ({ x, z, entry, fingerprint }));
  let [lowest, highest] = Object.hasOwn(USUAL_HEIGHTS, dimension)
    ? USUAL_HEIGHTS[dimension]
    : [Infinity, -Infinity];
  for (const file of findsHeights ? spread(files, SAMPLED_REGIONS) : []) {
    const data = await file.head().catch(() => null);
    const table = data ? parseTable(await readBytes(data, 0, SECTOR_BYTES)) : [];
    const entries = [...table].filter((entry) => entry !== 0 && (entry >>> 8) * SECTOR_BYTES < sizeOf(data!));
    for (const entry of spread(entries, SAMPLED_CHUNKS)) {
      const chunk = readPackedChunk(data!, entry).then(decodeChunk);
      // A chunk that is not finished has all its sections too.
      const sections = await chunk.then(({ root }) => sectionsOf(root, true)).catch(() => null);
      for (const { y } of sections ?? [])
        [lowest, highest] = [Math.min(lowest, 16 * y), Math.max(highest, 16 * y + 15)];
      await task.pace(1);
    }
  }
  const heights: WorldSummary['heights'] = lowest < highest ? [lowest, highest] : USUAL_HEIGHTS.overworld;
  return { columns, regions, heights, spawn, dimension, dimensions, warnings };
}
