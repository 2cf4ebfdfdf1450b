import { isEarthly } from '../container/sniff.ts';
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { READ_SHARE } from '../model/builder.ts';
import type { HeightEncoding, Heightmap, Region, Vec2 } from '../types.ts';
import { finishHeightmap, windowOf } from './grid.ts';
import type { Picture } from './png.ts';

/** In both colour encodings black is far below any ground, and stands for a void. */
const DECODERS: Record<HeightEncoding, (rgba: number[]) => number> = {
  gray: (rgba) => (rgba[0] + rgba[1] + rgba[2]) / 3,
  terrarium: (rgba) => (rgba[0] * 256 + rgba[1] + rgba[2] / 256 || NaN) - 32768,
  'terrain-rgb': (rgba) => (rgba[0] * 65536 + rgba[1] * 256 + rgba[2] || NaN) / 10 - 10000,
};

const PROBES_PER_SIDE = 128;
/** Real tiles have the odd spike. */
const EARTHLY_SHARE = 0.99;
/** A grey picture that has been through a lossy format is off by about this much. */
const GREY_TOLERANCE = 2 / 255;

/** A PNG has no label, but only one reading of its colours gives heights that are found on Earth. */
function guessEncoding({ width, height, white, read }: Picture): HeightEncoding {
  const rgba = [0, 0, 0, 0];
  const counts = { all: 0, gray: 0, terrarium: 0, 'terrain-rgb': 0 };
  for (let y = 0; y < height; y += Math.ceil(height / PROBES_PER_SIDE)) {
    for (let x = 0; x < width; x += Math.ceil(width / PROBES_PER_SIDE)) {
      read(x, y, rgba);
      const [r, g, b, a] = rgba;
      if (a === 0 || r + g + b === 0) continue;
      counts.all++;
      if (Math.max(r, g, b) - Math.min(r, g, b) <= GREY_TOLERANCE * white) counts.gray++;
      if (white === 255 && isEarthly(DECODERS.terrarium(rgba))) counts.terrarium++;
      if (white === 255 && isEarthly(DECODERS['terrain-rgb'](rgba))) counts['terrain-rgb']++;
    }
  }
  return (
    (['gray', 'terrarium', 'terrain-rgb'] as const).find(
      (encoding) => counts[encoding] >= EARTHLY_SHARE * counts.all,
    ) ??
    fail(
      "It is a colour picture, and gives no earthly heights as Terrarium or Terrain-RGB. To use its brightness, set the encoding to 'gray'.",
    )
  );
}

export async function pictureHeights(
  picture: Picture,
  region: Region<Vec2> | undefined,
  encoding: HeightEncoding = guessEncoding(picture),
  task: Task,
): Promise<Heightmap> {
  if (encoding !== 'gray' && picture.white !== 255) fail(`It has 16 bits a channel, and ${encoding} has 8.`);
  const window = windowOf(picture.width, picture.height, region);
  const heights = new Float32Array(window.width * window.height);
  const decode = DECODERS[encoding];
  const rgba = [0, 0, 0, 0];
  for (let y = 0; y < window.height; y++) {
    for (let x = 0; x < window.width; x++) {
      picture.read(window.left + x, window.top + y, rgba);
      heights[y * window.width + x] = rgba[3] === 0 ? NaN : decode(rgba);
    }
    await task.pace((READ_SHARE * y) / window.height);
  }
  return finishHeightmap(heights, window, { inMeters: encoding !== 'gray', metersPerSample: null }, task);
}
