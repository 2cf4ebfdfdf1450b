import { checkNumber } from '../../../common/check.ts';
import { MAX_TERRAIN_Y } from '../config/checks.ts';
import type { Landscape, Relief } from '../config/land.ts';
import * as L from './layout.ts';
import { sampleCurve, sixteenthsShift, type TableWriter } from './writer.ts';

function extremes(values: ArrayLike<number>): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    if (values[i] < least) least = values[i];
    if (values[i] > most) most = values[i];
  }
  return [least, most];
}

function tileWords(tile: ArrayLike<number>): Int32Array {
  const [least, most] = extremes(tile);
  const scale = 32767 / (most - least || 1);
  const mask = L.RELIEF_TILE - 1;
  return new Int32Array(tile.length).map((_, i) => {
    const east = tile[(i & ~mask) | ((i + 1) & mask)];
    return Math.round((tile[i] - least) * scale) | (Math.round((east - least) * scale) << 16);
  });
}

export function writeRelief(
  writer: TableWriter,
  { octaves, wavelength, curve }: Relief,
  tiles: ArrayLike<number>[],
): void {
  const words = new Int32Array(L.RELIEF_TILES);
  words[L.RELIEF_TILE_COUNT] = tiles.length;
  words[L.RELIEF_RANGE_SHIFT] = sixteenthsShift(wavelength);
  words[L.RELIEF_OCTAVE_COUNT] = octaves.length;
  const total = octaves.reduce((sum, { weight }) => sum + weight, 0) || 1;
  octaves.forEach(({ spacing, weight }, i) => {
    const at = L.RELIEF_OCTAVES + i * L.OCTAVE_WORDS;
    words[at + L.OCTAVE_SHIFT] = sixteenthsShift(spacing);
    words[at + L.OCTAVE_WEIGHT] = Math.floor((4096 * weight) / total);
  });
  const heights = sampleCurve(curve, 4);
  words.set(heights, L.RELIEF_CURVE);
  writer.link(L.T_RELIEF, words);
  for (const tile of tiles) writer.append(tileWords(tile));
  writer.table[L.T_HIGHEST] += 4 * Math.max(...heights);
}

export function writeLandscape(writer: TableWriter, landscape: Landscape): void {
  const { width, height, heights, horizontalScale = 1, verticalScale = 1, mirrored = true } = landscape;
  const [least, most] = extremes(heights).map((value, i) => {
    const name = `The ${i === 0 ? 'lowest' : 'highest'} of world.heightmap.heights, times verticalScale,`;
    return checkNumber(name, value * verticalScale, -MAX_TERRAIN_Y, MAX_TERRAIN_Y);
  });
  const lowest = Math.floor(16 * least);
  const span = Math.ceil(256 * most) - 16 * lowest;
  const shift = Math.max(16 - Math.clz32(span + 64), 0);
  const words = new Int32Array(L.HEIGHTMAP_SAMPLES + Math.ceil(heights.length / 2));
  words[L.HEIGHTMAP_WIDTH] = width;
  words[L.HEIGHTMAP_HEIGHT] = height;
  words[L.HEIGHTMAP_STEP] = Math.round(16 * horizontalScale);
  words[L.HEIGHTMAP_SHIFT] = shift;
  words[L.HEIGHTMAP_MIRRORED] = mirrored ? 1 : 0;
  for (let i = 0; i < heights.length; i++) {
    const sample = Math.round((256 * heights[i] * verticalScale - 16 * lowest) / (1 << shift));
    words[L.HEIGHTMAP_SAMPLES + (i >> 1)] |= sample << ((i & 1) << 4);
  }
  writer.link(L.T_HEIGHTMAP, words);
  writer.table[L.T_HAS_GROUND] = 1;
  writer.table[L.T_LOWEST] = lowest;
  writer.table[L.T_HIGHEST] = Math.ceil(16 * most);
}
