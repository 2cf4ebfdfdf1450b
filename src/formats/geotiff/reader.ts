import type { GeoTIFFImage } from 'geotiff';
import { sizeOf } from '../container/data.ts';
import { damaged } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkBytes, MAX_BYTES } from '../limits.ts';
import { READ_SHARE } from '../model/builder.ts';
import { finishHeightmap, windowOf, type GridWindow, type MapInput } from '../raster/grid.ts';
import { pictureOfBytes } from '../raster/picture.ts';
import { pictureHeights } from '../raster/png-heights.ts';
import { FOOT, unitGuess } from '../raster/units.ts';
import type { Heightmap } from '../types.ts';
import { decodersFor } from './decoders.ts';
import { checkImage, openImage } from './image.ts';
import { gdalNumber, gdalText, spacingOf } from './metadata.ts';
import { heightUnitOf, levelUnitOf } from './units.ts';

/** What files use for no data, whether or not they declare it. */
const USUAL_VOIDS = [-32768, -32767, 32767, -9999, -99999, -999999];
/** Catches the lowest float too, however it was rounded. */
const MAX_HEIGHT = 1e30;
const UNSIGNED = 1;
const BAND_SAMPLES = 2 ** 20;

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
