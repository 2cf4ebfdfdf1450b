// Twin of wgsl/terrain/height.wgsl.
import { scramble } from '../../hash.ts';
import { heightmapHeight } from './heightmap.ts';
import * as L from '../table/layout.ts';
import { noise2 } from './noise.ts';
import { reliefHeight } from './relief.ts';
import { curveValue, terrainSeed, type TerrainTable } from '../table/table.ts';

/** With `turnZ`, turns a position by about 30°. */
export function turnX(x: number, z: number): number {
  return x - (x >> 3) + (z >> 1);
}

export function turnZ(x: number, z: number): number {
  return z - (z >> 3) - (x >> 1);
}

/** Folds a noise into sharp crests along its zero line. */
export function ridge(noise: number): number {
  return 5120 - 2 * Math.abs(noise);
}

/** The sum of the layers, ±32,768, at a position in sixteenths. Layers too fine for the level are left out. */
export function layerSum(table: TerrainTable, x: number, z: number, level: number): number {
  // Every other layer is turned, and each is shifted, so that their grids never line up.
  const turnedX = turnX(x, z);
  const turnedZ = turnZ(x, z);
  let sum = 0;
  for (let i = 0; i < table[L.T_LAYER_COUNT]; i++) {
    const at = L.T_LAYERS + i * L.NOISE_WORDS;
    const shift = table[at + L.NOISE_SHIFT];
    if (shift < level + 5) continue;
    const seed = terrainSeed(table, i);
    const offset = scramble(seed);
    const turned = (i & 1) === 1;
    let value = noise2(
      seed,
      (turned ? turnedX : x) + (offset & 0xfffff),
      (turned ? turnedZ : z) + (offset >>> 12),
      shift,
    );
    if (table[at + L.NOISE_RIDGED] === 1) value = ridge(value);
    sum += value * table[at + L.NOISE_WEIGHT];
  }
  return (sum >> 10) + table[L.T_NOISE_BIAS];
}

/** The height of the land before roads grade it, all in sixteenths. */
export function groundHeight(table: TerrainTable, x: number, z: number, level: number): number {
  if (table[L.T_HEIGHTMAP] !== 0) return heightmapHeight(table, x, z) + table[L.T_LIFT];
  const sum = layerSum(table, x, z, level);
  const height = curveValue(table, L.T_CURVE, sum) + table[L.T_LIFT];
  return table[L.T_RELIEF] === 0 ? height : height + reliefHeight(table, x, z, level, sum);
}

/** The first voxel above the sea, counted at this level. */
export function seaTop(table: TerrainTable, level: number): number {
  return ((table[L.T_SEA_LEVEL] - 1) >> level) + 1;
}

export function isUnderSea(table: TerrainTable, height: number): boolean {
  return (height + 8) >> 4 < table[L.T_SEA_LEVEL];
}

/** The first voxel above ground of this height. Rounding never moves a column across the shore. */
export function roundedTop(table: TerrainTable, height: number, level: number): number {
  if (table[L.T_HAS_GROUND] === 0) return L.NOWHERE;
  const top = (height + (8 << level)) >> (level + 4);
  const sea = seaTop(table, level);
  return isUnderSea(table, height) ? Math.min(top, sea - 1) : Math.max(top, sea);
}
