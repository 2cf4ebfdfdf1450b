// An ESRI ASCII grid: a few named numbers, and then the heights, north row first.
import { encodingOf } from '../container/sniff.ts';
import { readBytes, sizeOf, type Data } from '../container/data.ts';
import { cutShort, damaged, quote } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { READ_SHARE } from '../model/builder.ts';
import type { Heightmap, Vec2 } from '../types.ts';
import { finishHeightmap, metresPerDegree, windowOf, type MapInput } from './grid.ts';
import { FOOT, unitGuess } from './units.ts';

const PIECE_BYTES = 2 ** 20;
const KEY = /^(ncols|nrows|[xy]ll(corner|cent(er|re))|cellsize|d[xy]|nodata(_value)?)$/i;
const USUAL_VOID = -9999;
/** The file names no unit. Cells smaller than this, at a place that could be on the globe, are in degrees. */
const LARGEST_DEGREES = 0.1;

/** The words of each piece of the file. */
async function* wordsOf(data: Data): AsyncGenerator<string[]> {
  const decoder = new TextDecoder(encodingOf(await readBytes(data, 0, 2)));
  let rest = '';
  for (let at = 0; at < sizeOf(data); at += PIECE_BYTES) {
    const words = (rest + decoder.decode(await readBytes(data, at, PIECE_BYTES), { stream: true })).split(
      /\s+/,
    );
    rest = words.pop()!;
    if (rest.length > PIECE_BYTES) damaged('its numbers are not set apart');
    yield words.filter(Boolean);
  }
  if (rest) yield [rest];
}

/** Programs write a decimal comma where that is the custom. */
function numberOf(word: string | undefined): number {
  const value = Number(word?.replace(',', '.'));
  return !Number.isNaN(value) || /^-?nan$/i.test(word ?? '')
    ? value
    : damaged(`${quote(word ?? '')} is not a number`);
}

function spacingOf(header: Map<string, number>, rows: number, metres: number): Vec2 | null {
  const [east, south] = ['dx', 'dy'].map((key) => header.get(key) ?? header.get('cellsize') ?? NaN);
  if (!(east > 0 && south > 0)) return null;
  const [x, y] = ['xll', 'yll'].map((key) => header.get(key) ?? 0);
  const isInDegrees =
    east < LARGEST_DEGREES && Math.abs(x) <= 360 && Math.abs(y) <= 90 && (x !== 0 || y !== 0);
  const [perEast, perSouth] = isInDegrees ? metresPerDegree(y + (rows * south) / 2) : [metres, metres];
  return [east * perEast, south * perSouth];
}

export async function asciiHeights(input: MapInput, task: Task): Promise<Heightmap> {
  const pieces = wordsOf(input.data);
  let words: string[] = (await pieces.next()).value ?? [];
  const header = new Map<string, number>();
  for (; KEY.test(words[0] ?? ''); words = words.slice(2))
    header.set(words[0].toLowerCase().replace(/corner|cent..|_value/, ''), numberOf(words[1]));
  const [width, height] = ['ncols', 'nrows'].map((key) => {
    const count = header.get(key)!;
    return Number.isInteger(count) && count > 0 ? count : damaged(`its ${key} is missing or not a count`);
  });
  const window = windowOf(width, height, input.region);
  if (2 * width * height > sizeOf(input.data)) cutShort('its heights');

  const metres = input.unit === 'feet' ? FOOT : 1;
  const missing = header.get('nodata') ?? USUAL_VOID;
  const heights = new Float32Array(window.width * window.height);
  let count = 0;
  for (let isDone = false; !isDone;) {
    for (const word of words) {
      const [x, y] = [(count % width) - window.left, Math.floor(count++ / width) - window.top];
      if (x < 0 || x >= window.width || y < 0 || y >= window.height) continue;
      const value = numberOf(word);
      heights[y * window.width + x] = value === missing || !(Math.abs(value) < 1e30) ? NaN : value * metres;
    }
    await task.pace((READ_SHARE * count) / (width * height));
    const next = await pieces.next();
    [words, isDone] = [next.value, next.done === true];
  }
  if (count < width * height) cutShort('its heights');
  if (count > width * height) damaged(`it has more than the ${width} × ${height} heights that it says`);
  const facts = {
    inMeters: true,
    metersPerSample: spacingOf(header, height, metres),
    guesses: [unitGuess(metres)],
  };
  return finishHeightmap(heights, window, facts, input, task);
}
