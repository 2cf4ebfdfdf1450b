// An SRTM tile: one degree square of big-endian metres, with no header.
import { readBytes, sizeOf, viewOf, type Data } from '../container/data.ts';
import { HGT_VOID } from '../container/sniff.ts';
import type { Task } from '../jobs/task.ts';
import { READ_SHARE } from '../model/builder.ts';
import type { Heightmap, Region, Vec2 } from '../types.ts';
import { finishHeightmap, metresPerDegree, windowOf } from './grid.ts';

/** Only the name tells the latitude, as in N44W072 for the tile whose south edge is at 44° north. */
function spacingOf(name: string, side: number): Vec2 | null {
  const [, hemisphere, degrees] = /([NS])([0-8]\d|90)_?[EW]\d{3}[^/]*$/i.exec(name) ?? [];
  if (!hemisphere) return null;
  const [east, south] = metresPerDegree((/n/i.test(hemisphere) ? 1 : -1) * Number(degrees) + 0.5);
  return [east / (side - 1), south / (side - 1)];
}

export async function hgtHeights(
  data: Data,
  name: string,
  region: Region<Vec2> | undefined,
  task: Task,
): Promise<Heightmap> {
  const side = Math.sqrt(sizeOf(data) / 2);
  const window = windowOf(side, side, region);
  const view = viewOf(await readBytes(data, 2 * side * window.top, 2 * side * window.height));
  const heights = new Float32Array(window.width * window.height);
  for (let y = 0; y < window.height; y++) {
    for (let x = 0; x < window.width; x++) {
      const metres = view.getInt16(2 * (y * side + window.left + x));
      heights[y * window.width + x] = metres === HGT_VOID ? NaN : metres;
    }
    await task.pace((READ_SHARE * y) / window.height);
  }
  return finishHeightmap(heights, window, { inMeters: true, metersPerSample: spacingOf(name, side) }, task);
}
