// Scaling and averaging of RGBA texels.
import type { Tile } from './tiles.ts';

const GAMMA = 2.2;
const LIGHT = Float32Array.from({ length: 256 }, (_, byte) => (byte / 255) ** GAMMA);
/** By the square root of the light, which spreads the dark shades. */
const BYTES = Uint8Array.from({ length: 2048 }, (_, root) => 255 * (root / 2047) ** (2 / GAMMA) + 0.5);

function byteOf(light: number): number {
  return BYTES[(Math.sqrt(light) * 2047 + 0.5) | 0];
}

/** One frame of a tile's colours or of one of its maps, stretched to a square. */
export function squareOf({ width, height }: Tile, map: Uint8Array, frame: number, side: number): Uint8Array {
  const first = (4 * width * height * frame) % map.length;
  const source = new Uint32Array(map.slice(first, first + 4 * width * height).buffer);
  if (width === side && height === side) return new Uint8Array(source.buffer);
  const out = new Uint32Array(side * side);
  for (let y = 0, at = 0; y < side; y++) {
    const row = Math.floor(((y + 0.5) * height) / side) * width;
    for (let x = 0; x < side; x++) out[at++] = source[row + Math.floor(((x + 0.5) * width) / side)];
  }
  return new Uint8Array(out.buffer);
}

/** What texels hold: colours whose alpha is coverage, colours whose alpha is something else, or plain numbers. */
export type TexelKind = 'covering' | 'colors' | 'data';

export function kindOf({ masksTint }: Tile): TexelKind {
  return masksTint ? 'colors' : 'covering';
}

/**
 * Half as wide and high. Colours are averaged as light, so far ground is no darker than near ground, and clear texels
 * have next to no say.
 */
export function halve(source: Uint8Array, width: number, kind: TexelKind): Uint8Array {
  const out = new Uint8Array(source.length / 4);
  const say = Number(kind === 'covering');
  for (let at = 0, a = 0; at < out.length; at += 4, a += at % (2 * width) === 0 ? 4 * width + 8 : 8) {
    const b = a + 4 * width;
    const w0 = source[a + 3] * say + 0.001;
    const w1 = source[a + 7] * say + 0.001;
    const w2 = source[b + 3] * say + 0.001;
    const w3 = source[b + 7] * say + 0.001;
    for (let i = 0; i < 4; i++) {
      const c0 = source[a + i];
      const c1 = source[a + 4 + i];
      const c2 = source[b + i];
      const c3 = source[b + 4 + i];
      out[at + i] =
        i === 3 || kind === 'data'
          ? (c0 + c1 + c2 + c3 + 2) >> 2
          : byteOf((LIGHT[c0] * w0 + LIGHT[c1] * w1 + LIGHT[c2] * w2 + LIGHT[c3] * w3) / (w0 + w1 + w2 + w3));
    }
  }
  return out;
}

/**
 * From the square itself down to one texel. A filter reads the colour of clear texels too, so those get the colour of
 * what is around them. That changes `square`.
 */
export function mipsOf(square: Uint8Array, side: number, kind: TexelKind): Uint8Array[] {
  if (side === 1) return [square];
  const smaller = mipsOf(halve(square, side, kind), side / 2, kind);
  for (let at = 0; kind === 'covering' && at < square.length; at += 4) {
    if (square[at + 3] > 0) continue;
    const parent = 4 * (Math.floor(at / side / 8) * (side / 2) + (((at >> 2) % side) >> 1));
    for (let i = 0; i < 3; i++) square[at + i] = smaller[0][parent + i];
  }
  return [square, ...smaller];
}

const means = new WeakMap<Tile, number[]>();

/** Its colour from afar, over all frames, and its mean alpha. */
export function meanOf(tile: Tile): readonly number[] {
  if (means.has(tile)) return means.get(tile)!;
  const { data, masksTint } = tile;
  let [red, green, blue, alpha, weights] = [0, 0, 0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const weight = masksTint ? 1 : data[at + 3] + 0.001;
    red += LIGHT[data[at]] * weight;
    green += LIGHT[data[at + 1]] * weight;
    blue += LIGHT[data[at + 2]] * weight;
    alpha += data[at + 3];
    weights += weight;
  }
  const mean = [red, green, blue].map((light) => byteOf(light / weights));
  means.set(tile, [...mean, Math.round((4 * alpha) / data.length)]);
  return means.get(tile)!;
}
