import { readBytes, type Data } from '../container/data.ts';
import type { Task } from '../jobs/task.ts';
import type { HeightEncoding, Heightmap, Region, Vec2 } from '../types.ts';
import { cutAtlas, type PackedAtlas } from './atlas.ts';
import { hgtHeights } from './hgt.ts';
import { pictureHeights } from './png-heights.ts';
import { decodePicture } from './png.ts';

export interface MapInput {
  data: Data;
  region: Region<Vec2> | undefined;
}

export type RasterReader = {
  png(input: MapInput & { encoding: HeightEncoding | undefined }, task: Task): Promise<Heightmap>;
  hgt(input: MapInput & { name: string }, task: Task): Promise<Heightmap>;
  atlas(input: { data: Data; tileSize: number; side: number }, task: Task): Promise<PackedAtlas>;
};

export function createReader(): RasterReader {
  return {
    png: async ({ data, region, encoding }, task) =>
      pictureHeights(decodePicture(await readBytes(data)), region, encoding, task),
    hgt: ({ data, name, region }, task) => hgtHeights(data, name, region, task),
    atlas: async ({ data, tileSize, side }, task) =>
      cutAtlas(decodePicture(await readBytes(data)), tileSize, side, task),
  };
}
