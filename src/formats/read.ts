import { checkBoolean, checkChoice, checkInteger } from '../common/check.ts';
import { MAX_TILE, TILE } from '../constants.ts';
import type { Want } from './container/reader.ts';
import type { Format } from './container/sniff.ts';
import { withReader } from './jobs/connection.ts';
import { UNWRAPPED, withContent } from './jobs/file.ts';
import { MAX_NODES } from './limits.ts';
import { unpackModel } from './model/packed.ts';
import { checkDimension, checkMapRegion, checkModelRegion, checkNames, checkOptions } from './options.ts';
import type {
  Atlas,
  AtlasOptions,
  FileData,
  FileKind,
  FileModel,
  Heightmap,
  HeightmapOptions,
  JobOptions,
  ModelOptions,
} from './types.ts';

const KINDS: Record<Format, FileKind> = {
  vox: 'model',
  nbt: 'model',
  region: 'world',
  world: 'world',
  png: 'heightmap',
  jpeg: 'heightmap',
  headerless: 'heightmap',
  asc: 'heightmap',
  tiff: 'heightmap',
  pack: 'pack',
};

const MODEL: Want = { wanted: ['vox', 'nbt', 'region', 'world'], wantedText: 'a model' };
const HEIGHTMAP: Want = { wanted: ['png', 'jpeg', 'headerless', 'asc', 'tiff'], wantedText: 'a heightmap' };
const ENCODINGS = [
  'gray',
  'terrarium',
  'terrain-rgb',
  'centimeters',
  'srtm',
  'raw',
  'raw-big-endian',
] as const;
const MAX_TILE_SIZE = 1024;
/** The share of progress at which a world's tables have been read. */
const OPENED = 0.25;

/** Tells which function reads a file, by its content. It does not prove that the rest of the file is sound. */
export async function identify(
  data: FileData,
  fileName?: string,
  options: JobOptions = {},
): Promise<FileKind> {
  const want = {
    wanted: [...MODEL.wanted, ...HEIGHTMAP.wanted, 'pack' as const],
    wantedText: 'a known file',
  };
  return withContent(data, fileName, checkOptions(options), want, async ({ format }) => KINDS[format]);
}

/** Reads a MagicaVoxel model, or a Minecraft schematic, structure, region or zipped world. */
export async function readModel(
  data: FileData,
  fileName?: string,
  options: ModelOptions = {},
): Promise<FileModel> {
  const { frame } = checkOptions(options, ['region', 'dimension', 'names', 'frame']);
  if (frame !== undefined) checkInteger('options.frame', frame, 0, MAX_NODES);
  const names = checkNames(options.names);
  const dimension = checkDimension(options.dimension);
  const region = checkModelRegion(options.region);
  return withContent(data, fileName, options, MODEL, async ({ format, data, warnings }, job) => {
    const model = await (format === 'vox'
      ? withReader('vox', (reader) => reader.call('model', { data, region, frame }, job, [UNWRAPPED, 1]))
      : withReader('minecraft', async (reader) => {
          if (format === 'nbt') return reader.call('model', { data, region, names }, job, [UNWRAPPED, 1]);
          const world = await reader.call('open', { data, zipped: format === 'world', dimension }, job, [
            UNWRAPPED,
            OPENED,
          ]);
          warnings.push(...world.warnings);
          return reader.call('box', { region, names }, job, [OPENED, 1]);
        }));
    return unpackModel({ ...model, warnings: [...warnings, ...model.warnings] });
  });
}

/** Reads a PNG, a JPEG, a GeoTIFF, an ASCII grid, an SRTM tile or RAW heights. */
export async function readHeightmap(
  data: FileData,
  fileName?: string,
  options: HeightmapOptions = {},
): Promise<Heightmap> {
  const { encoding, unit, voids } = checkOptions(options, ['region', 'encoding', 'unit', 'voids']);
  if (unit !== undefined) checkChoice('options.unit', unit, ['meters', 'feet']);
  if (voids !== undefined) checkChoice('options.voids', voids, ['sea', 'fill']);
  if (encoding !== undefined) checkChoice('options.encoding', encoding, ENCODINGS);
  const region = checkMapRegion(options.region);
  return withContent(data, fileName, options, HEIGHTMAP, async ({ format, data, name, warnings }, job) => {
    const input = { data, name, region, encoding, unit, voids };
    const map = await (format === 'tiff' || format === 'jpeg'
      ? withReader(format === 'tiff' ? 'geotiff' : format, (reader) =>
          reader.call('heights', input, job, [UNWRAPPED, 1]),
        )
      : withReader('raster', (reader) =>
          reader.call(format as 'png' | 'headerless' | 'asc', input, job, [UNWRAPPED, 1]),
        ));
    return { ...map, warnings: [...warnings, ...map.warnings] };
  });
}

/** Cuts a PNG into tiles, and scales each to 16 × 16 unless `keepSize` says not to. */
export async function readAtlas(
  data: FileData,
  fileName?: string,
  options: AtlasOptions = {},
): Promise<Atlas> {
  const tileSize = checkInteger(
    'options.tileSize',
    checkOptions(options, ['tileSize', 'keepSize']).tileSize ?? TILE,
    1,
    MAX_TILE_SIZE,
  );
  const side = checkBoolean('options.keepSize', options.keepSize ?? false)
    ? Math.min(tileSize, MAX_TILE)
    : TILE;
  return withContent(
    data,
    fileName,
    options,
    { wanted: ['png'], wantedText: 'a PNG picture' },
    async ({ data }, job) => {
      const { columns, rows, texels } = await withReader('raster', (reader) =>
        reader.call('atlas', { data, tileSize, side }, job, [UNWRAPPED, 1]),
      );
      const bytes = 4 * side * side;
      return {
        columns,
        rows,
        size: side,
        tiles: Array.from({ length: columns * rows }, (_, i) => texels.subarray(i * bytes, (i + 1) * bytes)),
      };
    },
  );
}
