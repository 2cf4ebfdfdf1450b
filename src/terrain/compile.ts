// Turns a checked config into the terrain table. Only arithmetic that IEEE 754 fixes exactly is used, so every
// JavaScript engine makes the same table.
import type { BlockRegistry } from '../blocks/registry.ts';
import type { Band, TerrainConfig } from './config.ts';
import { scramble } from './hash.ts';
import * as L from './layout.ts';
import type { TerrainTable } from './table.ts';

/** A number and its text are the same seed, so one typed into a link gives the same world. */
function hashSeed(seed: number | string): number {
  const text = String(seed);
  let hash = 0x51ed270b;
  for (let i = 0; i < text.length; i++) hash = scramble((hash + text.charCodeAt(i)) | 0);
  return hash;
}

function sixteenthsShift(wavelength: number): number {
  return 35 - Math.clz32(wavelength);
}

function curveAt(curve: [number, number][], noise: number): number {
  const next = curve.findIndex(([at]) => at >= noise);
  if (next <= 0) return curve.at(next)![1];
  const [[x0, y0], [x1, y1]] = [curve[next - 1], curve[next]];
  return y0 + ((y1 - y0) * (noise - x0)) / (x1 - x0);
}

function writeHeight(table: TerrainTable, { layers, curve }: NonNullable<TerrainConfig['height']>): void {
  table[L.T_HAS_GROUND] = 1;
  table[L.T_LAYER_COUNT] = layers.length;
  const total = layers.reduce((sum, { weight }) => sum + weight, 0) || 1;
  layers.forEach(({ wavelength, weight, ridged }, i) => {
    table.set(
      [sixteenthsShift(wavelength), Math.round((4096 * weight) / total), ridged ? 1 : 0],
      L.T_LAYERS + 3 * i,
    );
  });
  for (let i = 0; i <= L.CURVE_STEPS; i++) {
    table[L.T_CURVE + i] = Math.round(16 * curveAt(curve, (2 * i) / L.CURVE_STEPS - 1));
  }
}

function writeCaves(table: TerrainTable, caves: TerrainConfig['caves']): void {
  table[L.T_CAVE_SHIFT] = sixteenthsShift(caves?.wavelength ?? 4);
  table[L.T_CAVE_MIN_Y] = caves?.minY ?? 0;
  table[L.T_CAVE_MAX_Y] = caves?.maxY ?? L.NOWHERE;
  if (!caves) return;
  table[L.T_CAVE_RADIUS] = Math.round(caves.threshold * 32768);
  table[L.T_CAVERN_Y] = caves.cavernY;
  const gain = (caves.cavernThreshold - caves.threshold) / Math.max(caves.cavernY - caves.minY, 1);
  table[L.T_CAVERN_GAIN] = Math.trunc(gain * 32768);
}

export function compileTerrain(
  config: TerrainConfig,
  seed: number | string,
  registry: BlockRegistry,
): TerrainTable {
  const voxel = (name: string, at: string): number => registry.voxels[registry.id(name, `world.${at}`)];
  const expand = (bands: Band[], at: string): number[] =>
    bands.flatMap(({ block, thickness }, i) =>
      Array<number>(thickness).fill(voxel(block, `${at}[${i}].block`)),
    );

  const table = new Int32Array(L.TERRAIN_WORDS);
  table[L.T_SEED] = hashSeed(seed);
  if (config.height) writeHeight(table, config.height);
  writeCaves(table, config.caves);

  const soil = expand(config.soil, 'soil');
  table[L.T_SOIL_DEPTH] = soil.length;
  table.set(soil, L.T_SOIL);
  const strata = expand(config.strata, 'strata');
  for (let i = 0; i < L.STRATA_PERIOD; i++) table[L.T_STRATA + i] = strata[i % strata.length];

  table[L.T_ORE_COUNT] = config.ores.length;
  let chances = 0;
  config.ores.forEach(({ block, minY, maxY, chance }, i) => {
    chances += Math.round(chance * 65536);
    table.set([voxel(block, `ores[${i}].block`), minY, maxY, chances], L.T_ORES + 4 * i);
  });

  const { floor, sea } = config;
  table[L.T_FLOOR_Y] = floor?.y ?? L.NOWHERE;
  table[L.T_FLOOR] = floor ? voxel(floor.block, 'floor.block') : 0;
  table[L.T_BELOW_FLOOR] = floor ? voxel(floor.below, 'floor.below') : 0;
  table[L.T_SEA_LEVEL] = sea?.level ?? L.NOWHERE;
  table[L.T_SEA] = sea ? voxel(sea.block, 'sea.block') : 0;
  return table;
}
