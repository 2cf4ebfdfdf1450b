// The heights that a picture's pixels stand for.
import { median } from '../../common/median.ts';
import { isEarthly } from '../container/headerless.ts';
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { READ_SHARE } from '../model/builder.ts';
import type { Heightmap } from '../types.ts';
import { finishHeightmap, windowOf, type MapInput } from './grid.ts';
import type { Picture } from './picture.ts';

const wordOf = (rgba: number[]): number => rgba[0] * 65536 + rgba[1] * 256 + rgba[2];

/** In Terrarium and Terrain-RGB black is far below any ground, and stands for a void. */
const DECODERS = {
  gray: (rgba: number[]): number => (rgba[0] + rgba[1] + rgba[2]) / 3,
  terrarium: (rgba: number[]): number => (wordOf(rgba) || NaN) / 256 - 32768,
  'terrain-rgb': (rgba: number[]): number => (wordOf(rgba) || NaN) / 10 - 10000,
  /** Of Japan's Geospatial Information Authority: signed, with the lowest value for a void. */
  centimeters: (rgba: number[]): number =>
    wordOf(rgba) === 2 ** 23 ? NaN : ((wordOf(rgba) << 8) >> 8) / 100,
};
type Encoding = keyof typeof DECODERS;
const ENCODINGS = Object.keys(DECODERS) as Encoding[];

const PROBES_PER_SIDE = 128;
/** Real tiles have the odd spike. */
const EARTHLY_SHARE = 0.99;
/** A grey picture that has been through a lossy format or a colour profile is off by up to this much. */
const GREY_TOLERANCE = 12 / 255;
/** In metres: Terrain-RGB tiles have no sea bed as a rule, and no land lies lower. */
const LOWEST_LAND = -500;
/** The same for centimetres. Any three bytes are some height in those, so this tells them from other colours. */
const [LOWEST_CENTIMETERS, HIGHEST_CENTIMETERS] = [-200, 4000];
/** In metres, from one pixel to the next: land is smoother than a dark painting. */
const LARGEST_USUAL_STEP = 150;

function probe({ width, height, read }: Picture): number[][] {
  const pixels: number[][] = [];
  for (let y = 0; y < height; y += Math.ceil(height / PROBES_PER_SIDE)) {
    for (let x = 0; x < width; x += Math.ceil(width / PROBES_PER_SIDE)) {
      const rgba = [0, 0, 0, 0];
      read(x, y, rgba);
      if (rgba[3] > 0 && wordOf(rgba) > 0) pixels.push(rgba);
    }
  }
  return pixels;
}

/** A picture has no label, but few readings of its colours give heights that are found on Earth. The likeliest comes first. */
function likelyEncodings(picture: Picture): Encoding[] {
  const pixels = probe(picture);
  const fitsAll = (fits: (rgba: number[]) => boolean): boolean =>
    pixels.filter(fits).length >= EARTHLY_SHARE * pixels.length;
  const spread = ([r, g, b]: number[]): number => Math.max(r, g, b) - Math.min(r, g, b);
  if (fitsAll((rgba) => spread(rgba) <= GREY_TOLERANCE * picture.white)) return ['gray'];
  if (picture.white !== 255) return [];
  const likely = ENCODINGS.slice(1, 3).filter((encoding) =>
    fitsAll((rgba) => isEarthly(DECODERS[encoding](rgba))),
  );
  const metres = pixels.map(DECODERS.centimeters).filter((height) => !Number.isNaN(height));
  const isLand = metres.every((height) => height > LOWEST_CENTIMETERS && height < HIGHEST_CENTIMETERS);
  const steps = metres.map((height, i) => Math.abs(height - metres[i && i - 1]));
  if (likely[0] === 'terrarium' || metres.length === 0 || !isLand || median(steps) > LARGEST_USUAL_STEP)
    return likely;
  const isSunken = median(pixels.map(DECODERS['terrain-rgb'])) < LOWEST_LAND;
  return isSunken ? ['centimeters', ...likely] : [...likely, 'centimeters'];
}

/** `possible` are the encodings that the picture's format can keep. */
export async function pictureHeights(
  picture: Picture,
  input: MapInput,
  task: Task,
  possible = ENCODINGS,
): Promise<Heightmap> {
  const likely = likelyEncodings(picture).filter((one) => possible.includes(one));
  const encoding =
    (input.encoding as Encoding | undefined) ??
    likely[0] ??
    fail(
      "It is a colour picture, and holds no earthly heights. To use its brightness, set the encoding to 'gray'.",
    );
  if (!possible.includes(encoding)) fail(`It is a picture that cannot hold ${encoding}.`);
  if (encoding !== 'gray' && picture.white !== 255) fail(`It has 16 bits a channel, and ${encoding} has 8.`);
  const window = windowOf(picture.width, picture.height, input.region);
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
  const hasChoice = likely[0] !== 'gray' && possible.length > 1 && picture.white === 255;
  const isDoubtful = !input.encoding && encoding === 'centimeters' && likely.length > 1;
  const facts = {
    inMeters: encoding !== 'gray',
    metersPerSample: null,
    guesses: hasChoice ? [{ option: 'encoding' as const, value: encoding, choices: possible }] : [],
    warnings: isDoubtful
      ? ['Its colours are taken for centimetres. As Terrain-RGB they would lie deep under the sea.']
      : [],
  };
  return finishHeightmap(heights, window, facts, input, task);
}
