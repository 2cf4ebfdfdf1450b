// A pack's pictures as tiles: with their frames, and their LabPBR maps.
import { halve, squareOf } from '../blocks/art/texels.ts';
import { MAX_FRAMES, MAX_ORDER, type Tile } from '../blocks/art/tiles.ts';
import { checkInteger, checkList, isPlain } from '../common/check.ts';
import { MAX_TILE } from '../constants.ts';
import { checkLimit } from '../formats/limits.ts';
import { copyPixels, type Picture } from '../formats/raster/picture.ts';
import { decodePicture, sizeOfPng } from '../formats/raster/png.ts';
import { readObject } from './json.ts';
import { pathOf, type PackFile, type Stack } from './stack.ts';

const TICKS_A_SECOND = 20;
const MAX_PIXELS = 2 ** 24;
/** A picture this many times as high as wide is a strip of frames that has lost its .mcmeta. */
const STRIP_RATIO = 4;

/** What older versions called them. */
const OLD_NAMES: readonly (readonly [RegExp, string])[] = [
  [/\/short_grass$/, '/grass'],
  [/\/dirt_path_/, '/grass_path_'],
  [/\/iron_chain$/, '/chain'],
  [/banner\/banner_base$/, 'banner_base'],
  [/:block\//, ':blocks/'],
];

/** Throws if it is no PNG, is cut short or damaged on the face of it, or is too large. */
export function checkPng(file: PackFile): Uint8Array {
  const bytes = file.read();
  const [width, height] = sizeOfPng(bytes);
  checkLimit(width * height, MAX_PIXELS, 'pixels');
  return bytes;
}

/** The first `count` frames, row by row of the picture, one after another. */
function cutFrames(picture: Picture, width: number, height: number, count: number): Uint8Array {
  const frameBytes = 4 * width * height;
  const data = new Uint8Array(frameBytes * count);
  const columns = Math.floor(picture.width / width);
  for (let frame = 0; frame < count; frame++) {
    const corner = [(frame % columns) * width, Math.floor(frame / columns) * height];
    copyPixels(picture, corner, [width, height], data.subarray(frame * frameBytes));
  }
  return data;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Frames of unequal times are repeated, at one rate. */
function timingOf(
  { frames, frametime = 1, interpolate }: Record<string, unknown>,
  count: number,
): Partial<Tile> {
  const checkTime = (name: string, time: unknown): number =>
    checkInteger(name, Math.round(Number(time)), 1, 1e6);
  const steps = checkList('frames', frames ?? [...Array(count).keys()], [1, 1e5], (name, frame) => {
    const { index, time = frametime } = isPlain(frame) ? frame : { index: frame };
    return { index: checkInteger(name, index, 0, 1e6), ticks: checkTime('frametime', time) };
  })
    .filter(({ index }) => index < count)
    .slice(0, MAX_ORDER / 2);
  if (steps.length === 0) return {};
  const total = steps.reduce((sum, { ticks }) => sum + ticks, 0);
  const ticks = Math.max(steps.map((step) => step.ticks).reduce(gcd), (2 * total) / MAX_ORDER);
  const order = steps.flatMap((step) =>
    Array<number>(Math.max(Math.round(step.ticks / ticks), 1)).fill(step.index),
  );
  return { fps: TICKS_A_SECOND / ticks, order, interpolate: interpolate === true };
}

/** Each frame of one map as a square of `MAX_TILE`. */
function shrunk(tile: Tile, map: Uint8Array): Uint8Array {
  const frames = map.length / (4 * tile.width * tile.height);
  const out = new Uint8Array(4 * MAX_TILE ** 2 * frames);
  for (let frame = 0; frame < frames; frame++)
    out.set(
      halve(squareOf(tile, map, frame, 2 * MAX_TILE), 2 * MAX_TILE, map === tile.data ? 'covering' : 'data'),
      4 * MAX_TILE ** 2 * frame,
    );
  return out;
}

export class Textures {
  private readonly tiles = new Map<string, Tile | undefined>();

  constructor(private readonly stack: Stack) {}

  has(name: string): boolean {
    return this.pathOf(name) !== undefined;
  }

  get(name: string): Tile | undefined {
    if (!this.tiles.has(name)) {
      const path = this.pathOf(name);
      this.tiles.set(
        name,
        path === undefined ? path : this.stack.first(path, (file) => this.read(path, file)),
      );
    }
    return this.tiles.get(name);
  }

  /** An old pack over a new jar wins too. */
  private pathOf(name: string): string | undefined {
    const names = [
      name,
      ...OLD_NAMES.filter(([pattern]) => pattern.test(name)).map(([pattern, old]) =>
        name.replace(pattern, old),
      ),
    ];
    const levelOf = (path: string): number => this.stack.files.get(path)?.[0]?.level ?? -1;
    const [best] = names
      .map((each) => pathOf(each, 'textures', '.png'))
      .sort((a, b) => levelOf(b) - levelOf(a));
    return levelOf(best) < 0 ? undefined : best;
  }

  /** What belongs to a picture counts only if it is of the same pack, or of one above. */
  private beside<T>(path: string, { level }: PackFile, use: (file: PackFile) => T): T | undefined {
    return this.stack.first(path, (file) => (file.level < level ? undefined : use(file)));
  }

  private read(path: string, file: PackFile): Tile {
    const picture = decodePicture(checkPng(file));
    const still = { width: picture.width, height: picture.height };
    const frameIn = (animation: Record<string, unknown>): Omit<Tile, 'data'> => {
      const square = Math.min(still.width, still.height);
      const isSized = Boolean(animation.width ?? animation.height);
      const [width, height] = (['width', 'height'] as const).map((key) =>
        checkInteger(key, animation[key] ?? (isSized ? still[key] : square), 1, still[key]),
      );
      const frames = Math.floor(still.width / width) * Math.floor(still.height / height);
      if (frames > MAX_FRAMES)
        this.stack.warn(`${file.label} has ${frames} frames, and only the first ${MAX_FRAMES} are shown.`);
      const count = Math.min(frames, MAX_FRAMES);
      return { width, height, ...(count > 1 && { frames: count, ...timingOf(animation, count) }) };
    };
    const animated = this.beside(`${path}.mcmeta`, file, (meta) => {
      const { animation } = readObject(meta);
      return isPlain(animation) ? frameIn(animation) : undefined;
    });
    const frame = animated ?? (still.height >= STRIP_RATIO * still.width ? frameIn({}) : still);
    const { width, height, frames = 1 } = frame as Omit<Tile, 'data'>;
    const [normal, specular] = ['_n', '_s'].map((ending) =>
      this.beside(path.replace(/\.png$/, `${ending}.png`), file, (map) =>
        this.readMap(map, width, height, frames),
      ),
    );
    const tile: Tile = { ...frame, data: cutFrames(picture, width, height, frames), normal, specular };
    if (Math.max(width, height) <= MAX_TILE) return tile;
    this.stack.warn(`${file.label} is ${width} × ${height} pixels, and is shown at ${MAX_TILE}.`);
    const [data, ...maps] = [tile.data, normal, specular].map((map) => map && shrunk(tile, map));
    return { ...tile, width: MAX_TILE, height: MAX_TILE, data: data!, normal: maps[0], specular: maps[1] };
  }

  /** Scaled to the size of the colours. It has all of their frames, or else one. */
  private readMap(file: PackFile, width: number, height: number, frames: number): Uint8Array {
    const picture = decodePicture(checkPng(file));
    const scale = picture.width / width;
    const count = picture.height >= scale * height * frames ? frames : 1;
    const read: Picture['read'] = (x, y, rgba) =>
      picture.read(
        Math.floor((x + 0.5) * scale),
        Math.min(Math.floor((y + 0.5) * scale), picture.height - 1),
        rgba,
      );
    return cutFrames({ ...picture, width, read }, width, height, count);
  }
}
