// `groundHeight` for a whole grid, a noise at a time, which takes two thirds as long as column by column.
import { hash2, scramble } from '../hash.ts';
import { heightmapHeight } from './heightmap.ts';
import * as L from './layout.ts';
import { noiseField } from './noise.ts';
import { bandShare, fullRelief, tileHeight, USUAL_OCTAVE } from './relief.ts';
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
    us[i] = (turned ? x - (x >> 3) + (z >> 1) : x) + dx;
    vs[i] = (turned ? z - (z >> 3) - (x >> 1) : z) + dz;
  }
  noiseField(seed, us, vs, count, shift, noises);
}

/** Fills `sums` with `layerSum`. */
function sumLayers(table: TerrainTable, count: number, level: number): void {
  sums.fill(0);
  for (let layer = 0; layer < table[L.T_LAYER_COUNT]; layer++) {
    const at = L.T_LAYERS + 3 * layer;
    if (table[at] < level + 5) continue;
    const seed = terrainSeed(table, layer);
    const offset = scramble(seed);
    sampleNoise(seed, count, table[at], offset & 0xfffff, offset >>> 12, (layer & 1) === 1);
    const weight = table[at + 1];
    const isRidged = table[at + 2] === 1;
    for (let i = 0; i < count; i++)
      sums[i] += Math.imul(isRidged ? 5120 - 2 * Math.abs(noises[i]) : noises[i], weight);
  }
  for (let i = 0; i < count; i++) sums[i] = (sums[i] >> 10) + table[L.T_NOISE_BIAS];
}

/** Adds `octaveHeight` to `reliefs`. */
function addOctave(table: TerrainTable, octave: number, count: number, shift: number, weight: number): void {
  const seed = terrainSeed(table, 310 + octave) | 0;
  sampleNoise(seed, count, shift + 9, 40503, 21011);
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
    const at = relief + L.RELIEF_OCTAVES + 2 * octave;
    if (octave > 0 && table[at] <= level) usual += USUAL_OCTAVE * table[at + 1];
    else addOctave(table, octave, count, table[at], table[at + 1]);
  }
  sampleNoise(terrainSeed(table, 300), count, table[relief + L.RELIEF_RANGE_SHIFT], 9973, 31337);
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
  sumLayers(table, count, level);
  for (let i = 0; i < count; i++) out[i] = curveValue(table, L.T_CURVE, sums[i]) + lift;
  if (table[L.T_RELIEF] !== 0) addRelief(table, count, level, out);
}
