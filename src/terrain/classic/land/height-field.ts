// `groundHeight` for a whole grid, a noise at a time. It repeats the loops of height.ts and relief.ts on purpose, as
// the fast path of every chunk and of streaming's bounds. The numbers and formulas are shared, and a test holds the
// two equal.
import { hash2, scramble } from '../../hash.ts';
import { ridge, turnX, turnZ } from './height.ts';
import { heightmapHeight } from './heightmap.ts';
import * as L from '../table/layout.ts';
import { noiseField } from './noise-field.ts';
import { bandShare, fullRelief, tileHeight } from './relief.ts';
import { curveValue, terrainSeed, type TerrainTable } from '../table/table.ts';

/** At most `SURVEYED`² points, row by row. */
export interface Grid {
  /** The first point, and the distance between two, in sixteenths. */
  x: number;
  z: number;
  step: number;
  columns: number;
  rows: number;
}

const field = (): Int32Array => new Int32Array(L.SURVEYED ** 2);
const xs = field();
const zs = field();
/** The same points, turned as `layerSum` turns every other layer. */
const turnedXs = field();
const turnedZs = field();
const noises = field();
const sums = field();
const reliefs = field();

/** Fills `sums` with `layerSum`. */
function sumTerms(table: TerrainTable, count: number, level: number): void {
  sums.fill(0);
  for (let layer = 0; layer < table[L.T_LAYER_COUNT]; layer++) {
    const at = L.T_LAYERS + layer * L.NOISE_WORDS;
    const shift = table[at + L.NOISE_SHIFT];
    if (shift < level + 5) continue;
    const seed = terrainSeed(table, layer);
    const offset = scramble(seed);
    const isTurned = (layer & 1) === 1;
    noiseField(
      seed,
      isTurned ? turnedXs : xs,
      isTurned ? turnedZs : zs,
      offset & 0xfffff,
      offset >>> 12,
      count,
      shift,
      noises,
    );
    const weight = table[at + L.NOISE_WEIGHT];
    const isRidged = table[at + L.NOISE_RIDGED] === 1;
    for (let i = 0; i < count; i++) sums[i] += Math.imul(isRidged ? ridge(noises[i]) : noises[i], weight);
  }
  for (let i = 0; i < count; i++) sums[i] = (sums[i] >> 10) + table[L.T_NOISE_BIAS];
}

/** Adds `octaveHeight` to `reliefs`. */
function addOctave(table: TerrainTable, octave: number, count: number, shift: number, weight: number): void {
  const seed = terrainSeed(table, L.BAND_SALT + octave) | 0;
  noiseField(seed, xs, zs, L.BAND_OFFSET_X, L.BAND_OFFSET_Z, count, shift + L.BAND_SHIFT, noises);
  // Neighbours mostly lie in the same band.
  let known = ~(noises[0] >> 12);
  let own = 0;
  let next = 0;
  for (let i = 0; i < count; i++) {
    const band = noises[i];
    if (band >> 12 !== known) {
      known = band >> 12;
      own = hash2(seed, known, 0);
      next = hash2(seed, known + 1, 0);
    }
    const share = bandShare(band);
    let height = tileHeight(table, share < 1024 ? own : next, xs[i], zs[i], shift);
    if ((share & 1023) !== 0)
      height += Math.imul(tileHeight(table, next, xs[i], zs[i], shift) - height, share) >> 10;
    reliefs[i] += Math.imul(height, weight);
  }
}

/** Adds `reliefHeight` to `out`. */
function addRelief(table: TerrainTable, count: number, level: number, out: Int32Array): void {
  const relief = table[L.T_RELIEF];
  let usual = 0;
  reliefs.fill(0);
  for (let octave = 0; octave < table[relief + L.RELIEF_OCTAVE_COUNT]; octave++) {
    const at = relief + L.RELIEF_OCTAVES + octave * L.OCTAVE_WORDS;
    const shift = table[at + L.OCTAVE_SHIFT];
    const weight = table[at + L.OCTAVE_WEIGHT];
    if (octave > 0 && shift <= level) usual += L.USUAL_OCTAVE * weight;
    else addOctave(table, octave, count, shift, weight);
  }
  const rangeShift = table[relief + L.RELIEF_RANGE_SHIFT];
  noiseField(
    terrainSeed(table, L.RANGE_SALT),
    xs,
    zs,
    L.RANGE_OFFSET_X,
    L.RANGE_OFFSET_Z,
    count,
    rangeShift,
    noises,
  );
  for (let i = 0; i < count; i++)
    out[i] += (((reliefs[i] + usual) >> 12) * fullRelief(table, noises[i], sums[i])) >> 13;
}

export function groundHeights(
  table: TerrainTable,
  { x, z, step, columns, rows }: Grid,
  level: number,
  out: Int32Array,
): void {
  const count = columns * rows;
  const lift = table[L.T_LIFT];
  for (let i = 0, row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, i++) {
      xs[i] = x + column * step;
      zs[i] = z + row * step;
      turnedXs[i] = turnX(xs[i], zs[i]);
      turnedZs[i] = turnZ(xs[i], zs[i]);
    }
  }
  if (table[L.T_HEIGHTMAP] !== 0) {
    for (let i = 0; i < count; i++) out[i] = heightmapHeight(table, xs[i], zs[i]) + lift;
    return;
  }
  sumTerms(table, count, level);
  for (let i = 0; i < count; i++) out[i] = curveValue(table, L.T_CURVE, sums[i]) + lift;
  if (table[L.T_RELIEF] !== 0) addRelief(table, count, level, out);
}
