// `groundHeight` for a whole grid, a noise at a time. It repeats the loops of height.ts and relief.ts on purpose, as
// the fast path of every chunk and of streaming's bounds: measured against them, it takes a third of the time on
// hills and half on the continent. The numbers and formulas are shared, and a test holds the two equal.
import { hash2, scramble } from '../hash.ts';
import { ridge, turnX, turnZ } from './height.ts';
import { heightmapHeight } from './heightmap.ts';
import * as L from './layout.ts';
import { noiseField } from './noise.ts';
import { bandShare, fullRelief, tileHeight } from './relief.ts';
import { curveValue, terrainSeed, type TerrainTable } from './table.ts';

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
const us = field();
const vs = field();
const noises = field();
const sums = field();
const reliefs = field();

/** Fills `noises`. The points are moved by (dx, dz), after being turned as `layerSum` turns every other layer. */
function sampleNoise(
  seed: number,
  count: number,
  shift: number,
  dx: number,
  dz: number,
  turned = false,
): void {
  for (let i = 0; i < count; i++) {
    const x = xs[i];
    const z = zs[i];
    us[i] = (turned ? turnX(x, z) : x) + dx;
    vs[i] = (turned ? turnZ(x, z) : z) + dz;
  }
  noiseField(seed, us, vs, count, shift, noises);
}

/** Fills `sums` with `layerSum`. */
function sumTerms(table: TerrainTable, count: number, level: number): void {
  sums.fill(0);
  for (let layer = 0; layer < table[L.T_LAYER_COUNT]; layer++) {
    const at = L.T_LAYERS + layer * L.NOISE_WORDS;
    const shift = table[at + L.NOISE_SHIFT];
    if (shift < level + 5) continue;
    const seed = terrainSeed(table, layer);
    const offset = scramble(seed);
    sampleNoise(seed, count, shift, offset & 0xfffff, offset >>> 12, (layer & 1) === 1);
    const weight = table[at + L.NOISE_WEIGHT];
    const isRidged = table[at + L.NOISE_RIDGED] === 1;
    for (let i = 0; i < count; i++) sums[i] += Math.imul(isRidged ? ridge(noises[i]) : noises[i], weight);
  }
  for (let i = 0; i < count; i++) sums[i] = (sums[i] >> 10) + table[L.T_NOISE_BIAS];
}

/** Adds `octaveHeight` to `reliefs`. */
function addOctave(table: TerrainTable, octave: number, count: number, shift: number, weight: number): void {
  const seed = terrainSeed(table, L.BAND_SALT + octave) | 0;
  sampleNoise(seed, count, shift + L.BAND_SHIFT, L.BAND_OFFSET_X, L.BAND_OFFSET_Z);
  for (let i = 0; i < count; i++) {
    const band = noises[i];
    const share = bandShare(band);
    let height = 0;
    // One call, so that it is inlined.
    for (let next = share < 1024 ? 0 : 1; next <= (share > 0 ? 1 : 0); next++) {
      const choice = hash2(seed, (band >> 12) + next, 0);
      height += Math.imul(tileHeight(table, choice, xs[i], zs[i], shift), next === 0 ? 1024 - share : share);
    }
    reliefs[i] += Math.imul(height >> 10, weight);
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
  sampleNoise(
    terrainSeed(table, L.RANGE_SALT),
    count,
    table[relief + L.RELIEF_RANGE_SHIFT],
    L.RANGE_OFFSET_X,
    L.RANGE_OFFSET_Z,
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
