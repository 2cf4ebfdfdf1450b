import { readBytes, type Data } from '../container/data.ts';
import type { Task } from '../jobs/task.ts';
import type { Heightmap } from '../types.ts';
import { asciiHeights } from './ascii-grid.ts';
import { cutAtlas, type PackedAtlas } from './atlas.ts';
import type { MapInput } from './grid.ts';
import { headerlessHeights } from './headerless.ts';
import { pictureHeights } from './png-heights.ts';
import { decodePicture } from './png.ts';

export type RasterReader = Record<
  'png' | 'headerless' | 'asc',
  (input: MapInput, task: Task) => Promise<Heightmap>
> & {
  atlas(input: { data: Data; tileSize: number; side: number }, task: Task): Promise<PackedAtlas>;
};

export function createReader(): RasterReader {
  return {
    png: async (input, task) => pictureHeights(decodePicture(await readBytes(input.data)), input, task),
    headerless: headerlessHeights,
    asc: asciiHeights,
    atlas: async ({ data, tileSize, side }, task) =>
      cutAtlas(decodePicture(await readBytes(data)), tileSize, side, task),
  };
}
