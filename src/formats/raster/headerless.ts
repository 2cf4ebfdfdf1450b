// Squares of heights with no header: SRTM tiles, which are big-endian metres, and the RAW files of terrain editors.
import { readBytes, sizeOf, viewOf, type Data } from '../container/data.ts';
import { HGT_VOID, isEarthly, rawSampleBytes, roughnessOf } from '../container/headerless.ts';
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { READ_SHARE } from '../model/builder.ts';
import type { HeightEncoding, Heightmap, Vec2 } from '../types.ts';
import { finishHeightmap, metresPerDegree, windowOf, type MapInput } from './grid.ts';

const ENCODINGS: HeightEncoding[] = ['srtm', 'raw', 'raw-big-endian'];
const [PROBED_ROWS, SRTM_NAME] = [48, /\.hgt$/i];
/** Of the samples that are probed. Real tiles have the odd spike. */
const EARTHLY_SHARE = 0.99;

/** Only the name tells the latitude, as in N44W072 for the tile whose south edge is at 44° north. */
function spacingOf(name: string, side: number): Vec2 | null {
  const [, hemisphere, degrees] = /([NS])([0-8]\d|90)_?[EW]\d{3}[^/]*$/i.exec(name) ?? [];
  if (!hemisphere) return null;
  const [east, south] = metresPerDegree((/n/i.test(hemisphere) ? 1 : -1) * Number(degrees) + 0.5);
  return [east / (side - 1), south / (side - 1)];
}

/** Land is smoother in the right order of bytes than in the wrong one. */
async function guessEncoding(data: Data, name: string, side: number): Promise<HeightEncoding> {
  let [little, big, earthly, count] = [0, 0, 0, 0];
  for (let row = 0; row < side; row += Math.ceil(side / PROBED_ROWS)) {
    const view = viewOf(await readBytes(data, 2 * side * row, 2 * side));
    little += roughnessOf(view, true);
    big += roughnessOf(view, false);
    for (let at = 0; at < view.byteLength; at += 2, count++)
      earthly += Number(isEarthly(view.getInt16(at)) || view.getInt16(at) === HGT_VOID);
  }
  const canBeSrtm = earthly >= EARTHLY_SHARE * count;
  if (canBeSrtm && SRTM_NAME.test(name)) return 'srtm';
  const isNamedRaw = /\.(raw|r16)$/i.test(name);
  if (little < big || (little === big && isNamedRaw)) return 'raw';
  return canBeSrtm && !isNamedRaw ? 'srtm' : 'raw-big-endian';
}

function sampleReader(view: DataView, bytes: number, encoding: HeightEncoding): (index: number) => number {
  const isLittle = encoding === 'raw';
  if (bytes === 1) return (index) => view.getUint8(index);
  if (bytes === 4) return (index) => view.getFloat32(4 * index, isLittle);
  if (encoding !== 'srtm') return (index) => view.getUint16(2 * index, isLittle);
  return (index) => (view.getInt16(2 * index) === HGT_VOID ? NaN : view.getInt16(2 * index));
}

export async function headerlessHeights(input: MapInput, task: Task): Promise<Heightmap> {
  const { data, name, region } = input;
  const bytes = rawSampleBytes(sizeOf(data), name)!;
  const side = Math.sqrt(sizeOf(data) / bytes);
  const choices = bytes === 2 ? ENCODINGS : ENCODINGS.slice(1, bytes === 1 ? 2 : 3);
  // One that is meant for pictures is passed over.
  const given = ENCODINGS.find((one) => one === input.encoding);
  const encoding = given ?? (bytes === 2 ? await guessEncoding(data, name, side) : 'raw');
  if (!choices.includes(encoding)) fail(`It has ${8 * bytes} bits a sample, which ${encoding} has not.`);
  const window = windowOf(side, side, region);
  const view = viewOf(await readBytes(data, bytes * side * window.top, bytes * side * window.height));
  const sampleAt = sampleReader(view, bytes, encoding);
  const heights = new Float32Array(window.width * window.height);
  for (let y = 0; y < window.height; y++) {
    for (let x = 0; x < window.width; x++) {
      const height = sampleAt(y * side + window.left + x);
      heights[y * window.width + x] = Number.isFinite(height) ? height : NaN;
    }
    await task.pace((READ_SHARE * y) / window.height);
  }
  const inMeters = encoding === 'srtm';
  const isSure = choices.length === 1 || (inMeters && !given && SRTM_NAME.test(name));
  const facts = {
    inMeters,
    metersPerSample: inMeters ? spacingOf(name, side) : null,
    guesses: isSure ? [] : [{ option: 'encoding' as const, value: encoding, choices }],
  };
  return finishHeightmap(heights, window, facts, input, task);
}
