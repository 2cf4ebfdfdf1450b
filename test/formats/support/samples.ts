// One small file of each format, with the function that reads it.
import { gzipSync, zipSync } from 'fflate';
import {
  readHeightmap,
  readModel,
  type FileData,
  type FileModel,
  type Heightmap,
} from '../../../src/formats/index.ts';
import {
  int,
  litematicRegion,
  modernChunk,
  modernRegion,
  named,
  nbt,
  regionFile,
  sized,
  spongeRow,
} from './minecraft-files.ts';
import { cellsOf } from './models.ts';
import { hgt, png, tiff } from './raster-files.ts';
import { SMALL_VOX } from './vox-files.ts';

const ramp = Array.from({ length: 64 }, (_, i) => 3 * i);

const MODELS = {
  vox: SMALL_VOX,
  schem: await spongeRow(['stone', 'air', 'oak_stairs[facing=east]', 'red_wool']),
  'gzipped schem': gzipSync(await spongeRow(['stone', 'dirt']), { mtime: 0 }),
  litematic: await nbt({
    Regions: { a: litematicRegion([1, 0, 0], [-2, 2, 1], ['air', 'stone', 'dirt'], [1, 2, 0, 1]) },
  }),
  schematic: await nbt({
    ...sized([2, 1, 1]),
    Blocks: Int8Array.of(1, 35),
    Data: Int8Array.of(0, 3),
    AddBlocks: Int8Array.of(0),
  }),
  structure: await nbt({ palette: named('stone'), blocks: [{ pos: [1, 2, 3].map(int), state: int(0) }] }),
  region: await regionFile(
    [3, 4].map((compression, x) => ({ x, z: 0, root: modernChunk(x, 0), compression })),
  ),
  world: zipSync({ 'w/region/r.0.0.mca': await modernRegion([0, 0]) }, { mtime: '2020-01-01' }),
};

const HEIGHTMAPS = {
  png: png(8, 1, ramp, 16),
  hgt: hgt(ramp),
  'LZW tiff': tiff(8, ramp, { compression: 5, fields: { 33550: ['Float64', [1, 1, 0]], 42113: '-1' } }),
  'tiled tiff': tiff(8, ramp, { type: 'Float32', tile: 4, compression: 8 }),
};

export interface Sample {
  name: string;
  file: Uint8Array<ArrayBuffer>;
  read(data: FileData, fileName?: string): Promise<FileModel | Heightmap>;
}

export const SAMPLES = [
  ...Object.entries(MODELS).map(([name, file]) => ({ name, file, read: readModel })),
  ...Object.entries(HEIGHTMAPS).map(([name, file]) => ({ name, file, read: readHeightmap })),
] as Sample[];

export const contentOf = (result: FileModel | Heightmap) =>
  'heights' in result ? [...result.heights] : cellsOf(result, 'palette');
