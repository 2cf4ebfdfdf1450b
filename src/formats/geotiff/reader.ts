import { GeoTIFF, type GeoTIFFImage } from 'geotiff';
import { readBytes, sizeOf, type Data } from '../container/data.ts';
import { cutShort, damaged, fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkBytes, checkLimit, MAX_BYTES } from '../limits.ts';
import { READ_SHARE } from '../model/builder.ts';
import {
  finishHeightmap,
  metresPerDegree,
  windowOf,
  type GridWindow,
  type MapInput,
} from '../raster/grid.ts';
import { pictureOfBytes } from '../raster/picture.ts';
import { pictureHeights } from '../raster/png-heights.ts';
import { FOOT, unitGuess } from '../raster/units.ts';
import type { Heightmap, Vec2 } from '../types.ts';
import { CODECS } from './codecs.ts';
import { decodersFor } from './decoders.ts';
import { checkDirectory } from './directory.ts';
import { heightUnitOf, levelUnitOf } from './units.ts';

/** What files use for no data, whether or not they declare it. */
const USUAL_VOIDS = [-32768, -32767, 32767, -9999, -99999, -999999];
/** Catches the lowest float too, however it was rounded. */
const MAX_HEIGHT = 1e30;
const OTHER_COMPRESSIONS: Record<number, string> = {
  7: 'JPEG',
  34712: 'JPEG 2000',
  34925: 'LZMA',
  50001: 'WebP',
};
const [GEOGRAPHIC, WEB_MERCATOR, EARTH_RADIUS] = [2, 3857, 6378137];
const [UNSIGNED, PALETTE] = [1, 3];
/** A smaller file is read at once, which is far quicker than strip by strip. */
const WHOLE_BYTES = 2 ** 27;
const BAND_SAMPLES = 2 ** 20;
const MAX_BLOCKS = 2 ** 20;

async function openImage(file: Data): Promise<GeoTIFFImage> {
  const data = sizeOf(file) <= WHOLE_BYTES ? await readBytes(file) : file;
  await checkDirectory(data);
  const fetch = (slices: { offset: number; length: number }[]): Promise<ArrayBuffer[]> =>
    Promise.all(
      slices.map(async ({ offset, length }) => (await readBytes(data, offset, length)).slice().buffer),
    );
  const tiff = await GeoTIFF.fromSource({ fetch } as unknown as Parameters<typeof GeoTIFF.fromSource>[0]);
  // Fields that geotiff puts off until they are needed are read as little-endian, whatever the file is.
  tiff.parser.eager = true;
  return tiff.getImage();
}

/** Returns the column and the row of each block of the window that a sparse file leaves out. */
async function checkImage(image: GeoTIFFImage, size: number, window: GridWindow): Promise<Vec2[]> {
  const fields = image.fileDirectory;
  const compression = fields.getValue('Compression') ?? 1;
  if (!CODECS[compression]) {
    const name = OTHER_COMPRESSIONS[compression] ?? `number ${compression}`;
    fail(`It is a TIFF with the compression ${name}, which is not supported. Save it with Deflate or LZW.`);
  }
  if (fields.getValue('PhotometricInterpretation') === PALETTE)
    fail('It has a palette of colours, and is not a grid of heights.');
  const [blockWidth, blockHeight] = [image.getTileWidth(), image.getTileHeight()];
  if (!(blockWidth >= 1 && blockHeight >= 1) || image.getBitsPerSample() > 64)
    damaged('its TIFF fields are not valid');
  // A row of blocks is decoded at once.
  const across = Math.ceil(image.getWidth() / blockWidth);
  const [first, last] = [window.left, window.left + window.width - 1].map((x) => Math.floor(x / blockWidth));
  checkBytes(
    (last - first + 1) * blockWidth * blockHeight * image.getBytesPerPixel(),
    MAX_BYTES,
    'inflates to',
  );
  checkLimit((last - first + 1) * Math.ceil(window.height / blockHeight), MAX_BLOCKS, 'tiles or strips');

  const [offsets, lengths] = image.isTiled
    ? (['TileOffsets', 'TileByteCounts'] as const)
    : (['StripOffsets', 'StripByteCounts'] as const);
  const absent: Vec2[] = [];
  for (
    let row = Math.floor(window.top / blockHeight);
    row * blockHeight < window.top + window.height;
    row++
  ) {
    for (let block = row * across + first; block <= row * across + last; block++) {
      const length = Number(await fields.loadValueIndexed(lengths, block));
      const end = Number(await fields.loadValueIndexed(offsets, block)) + length;
      if (length === 0) absent.push([block - row * across, row]);
      if (Number.isNaN(end)) damaged('it has fewer samples than its size says');
      if (end > size) cutShort('its samples');
    }
  }
  return absent;
}

function spacingOf(image: GeoTIFFImage): Vec2 | null {
  const fields = image.fileDirectory;
  if (!fields.hasTag('ModelPixelScale') && !fields.hasTag('ModelTransformation')) return null;
  const keys = image.getGeoKeys() ?? {};
  const [stepX, stepY] = image.getResolution();
  const isPlaced = fields.getValue('ModelTiepoint')?.length === 6 || fields.hasTag('ModelTransformation');
  const middleY = isPlaced ? image.getOrigin()[1] + (stepY * image.getHeight()) / 2 : 0;
  let unit = levelUnitOf(image);
  if (keys.ProjectedCSTypeGeoKey === WEB_MERCATOR) unit /= Math.cosh(middleY / EARTH_RADIUS);
  const [east, south] = keys.GTModelTypeGeoKey === GEOGRAPHIC ? metresPerDegree(middleY) : [unit, unit];
  const spacing: Vec2 = [Math.abs(stepX * east), Math.abs(stepY * south)];
  return spacing.every((metres) => metres > 0 && metres < Infinity) ? spacing : null;
}

/** GDAL keeps the unit, and the scale and offset of packed heights, in a field of XML. */
async function gdalText(image: GeoTIFFImage, role: string): Promise<string | undefined> {
  const xml = String((await image.fileDirectory.loadValue('GDAL_METADATA')) ?? '').slice(0, 2 ** 16);
  return new RegExp(`role="${role}">([^<]*)`).exec(xml)?.[1];
}

async function gdalNumber(image: GeoTIFFImage, role: string): Promise<number | undefined> {
  const value = parseFloat((await gdalText(image, role)) ?? '');
  return Number.isFinite(value) ? value : undefined;
}

/** An RGB picture is read as a PNG would be. */
async function readColors(
  image: GeoTIFFImage,
  { left, top, width, height }: GridWindow,
  input: MapInput,
  task: Task,
): Promise<Heightmap> {
  const samples = [0, 1, 2, 3].slice(0, image.getSamplesPerPixel());
  checkBytes(width * height * samples.length, MAX_BYTES, 'inflates to');
  const window = [left, top, left + width, top + height];
  const data = await image.readRasters({ window, samples, interleave: true, pool: decodersFor(image) });
  const picture = pictureOfBytes(width, height, data, samples.length);
  return {
    ...(await pictureHeights(picture, { ...input, region: undefined }, task)),
    metersPerSample: spacingOf(image),
  };
}

async function readGeoTiff(input: MapInput, task: Task): Promise<Heightmap> {
  const { data, region } = input;
  const image = await openImage(data);
  const [width, height] = [image.getWidth(), image.getHeight()];
  if (![width, height].every((side) => Number.isInteger(side) && side > 0))
    damaged('its TIFF fields are not valid');
  const metersPerSample = spacingOf(image);
  const isSouthFirst = metersPerSample !== null && image.getResolution()[1] > 0;
  const window = windowOf(width, height, region);
  if (isSouthFirst) window.top = height - window.top - window.height;
  const absent = await checkImage(image, sizeOf(data), window);
  if (image.getSamplesPerPixel() > 2 && image.getBitsPerSample() === 8)
    return readColors(image, window, input, task);

  // An unsigned picture that lies nowhere on Earth is a grey picture, in which any value is a height.
  const inMeters = metersPerSample !== null || image.getSampleFormat() !== UNSIGNED;
  const declared = parseFloat(String(await image.fileDirectory.loadValue('GDAL_NODATA')));
  const voids = [
    declared,
    Math.fround(declared),
    ...(image.getSampleFormat() === UNSIGNED ? [] : USUAL_VOIDS),
  ];
  const stated = heightUnitOf(image, await gdalText(image, 'unittype'));
  const usual = stated ?? levelUnitOf(image);
  const unit = input.unit === 'meters' ? 1 : input.unit === 'feet' && usual === 1 ? FOOT : usual;
  const [scale, offset] = [(await gdalNumber(image, 'scale')) ?? 1, (await gdalNumber(image, 'offset')) ?? 0];

  const heights = new Float32Array(window.width * window.height);
  const bandRows = image.getTileHeight() * Math.ceil(BAND_SAMPLES / width / image.getTileHeight());
  for (let top = window.top; top < window.top + window.height;) {
    const bottom = Math.min(top - (top % bandRows) + bandRows, window.top + window.height);
    const band = await image.readRasters({
      window: [window.left, top, window.left + window.width, bottom],
      samples: [0],
      interleave: true,
      pool: decodersFor(image),
    });
    for (let from = 0; top < bottom; top++) {
      const row = isSouthFirst ? window.top + window.height - 1 - top : top - window.top;
      for (let to = row * window.width; to < (row + 1) * window.width; to++, from++) {
        const metres = (band[from] * scale + offset) * unit;
        heights[to] = Math.abs(metres) < MAX_HEIGHT && !voids.includes(band[from]) ? metres : NaN;
      }
    }
    await task.pace((READ_SHARE * (top - window.top)) / window.height);
  }
  const [blockWidth, blockHeight] = [image.getTileWidth(), image.getTileHeight()];
  for (const [column, row] of absent) {
    const [from, to] = [column, column + 1].map((at) =>
      Math.min(Math.max(at * blockWidth - window.left, 0), window.width),
    );
    for (
      let y = Math.max(row * blockHeight - window.top, 0);
      y < Math.min((row + 1) * blockHeight - window.top, window.height);
      y++
    ) {
      const first = (isSouthFirst ? window.height - 1 - y : y) * window.width;
      heights.fill(NaN, first + from, first + to);
    }
  }
  const isGuessed = inMeters && stated === undefined;
  const facts = {
    inMeters,
    metersPerSample,
    guesses: isGuessed ? [unitGuess(unit)] : [],
    warnings:
      isGuessed && unit !== 1 && !input.unit
        ? ['It names no unit for its heights. They are taken for feet, as its map is.']
        : [],
  };
  return finishHeightmap(heights, window, facts, input, task);
}

export function createReader(): { heights: typeof readGeoTiff } {
  return { heights: readGeoTiff };
}
