// Turns a checked config into the terrain table. Only arithmetic that IEEE 754 fixes exactly is used, so every
// JavaScript engine makes the same table.
import { writeLandscape, writeRelief } from './compile-land.ts';
import { writeBiomes } from './compile-life.ts';
import type { TerrainConfig } from '../config/config.ts';
import { scramble } from '../../hash.ts';
import * as L from './layout.ts';
import { packRecord } from './record.ts';
import type { TerrainTable } from './table.ts';
import { sampleCurve, sixteenthsShift, type TableWriter } from './writer.ts';

/** A number and its text are the same seed, so one typed into a link gives the same world. */
function hashSeed(seed: number | string): number {
  const text = String(seed);
  let hash = 0x51ed270b;
  for (let i = 0; i < text.length; i++) hash = scramble((hash + text.charCodeAt(i)) | 0);
  return hash;
}

function writeHeight(table: TerrainTable, { layers, curve }: NonNullable<TerrainConfig['height']>): void {
  table[L.T_HAS_GROUND] = 1;
  table[L.T_LAYER_COUNT] = layers.length;
  const total = layers.reduce((sum, { weight }) => sum + weight, 0) || 1;
  layers.forEach(({ wavelength, weight, ridged }, i) => {
    const layer = packRecord({
      [L.NOISE_SHIFT]: sixteenthsShift(wavelength),
      [L.NOISE_WEIGHT]: Math.round((4096 * weight) / total),
      [L.NOISE_RIDGED]: ridged ? 1 : 0,
    });
    table.set(layer, L.T_LAYERS + i * L.NOISE_WORDS);
  });
  const heights = sampleCurve(curve, 16);
  table.set(heights, L.T_CURVE);
  table[L.T_LOWEST] = Math.min(...heights);
  table[L.T_HIGHEST] = Math.max(...heights);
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

function writeHeader(writer: TableWriter, config: TerrainConfig, seed: number | string): void {
  const { table, voxel, expand } = writer;
  table[L.T_SEED] = hashSeed(seed);
  if (config.height) writeHeight(table, config.height);
  writeCaves(table, config.caves);

  const strata = expand(config.strata, 'strata');
  for (let i = 0; i < L.STRATA_PERIOD; i++) table[L.T_STRATA + i] = strata[i % strata.length];

  table[L.T_ORE_COUNT] = config.ores.length;
  let chances = 0;
  config.ores.forEach(({ block, minY, maxY, chance }, i) => {
    chances += Math.round(chance * 65536);
    const ore = packRecord({
      [L.ORE_VOXEL]: voxel(block, `ores[${i}].block`),
      [L.ORE_MIN_Y]: minY,
      [L.ORE_MAX_Y]: maxY,
      [L.ORE_CHANCE]: chances,
    });
    table.set(ore, L.T_ORES + i * L.ORE_WORDS);
  });

  const { floor, sea } = config;
  table[L.T_FLOOR_Y] = floor?.y ?? L.NOWHERE;
  table[L.T_FLOOR] = floor ? voxel(floor.block, 'floor.block') : 0;
  table[L.T_BELOW_FLOOR] = floor ? voxel(floor.below, 'floor.below') : 0;
  table[L.T_SEA_LEVEL] = sea?.level ?? L.NOWHERE;
  table[L.T_SEA] = sea ? voxel(sea.block, 'sea.block') : 0;
}

/** The land and what grows on it. The planner adds roads and structures to the same writer. */
export function compileTerrain(
  config: TerrainConfig,
  seed: number | string,
  writer: TableWriter,
  tiles: ArrayLike<number>[],
): void {
  writeHeader(writer, config, seed);
  if (config.heightmap) writeLandscape(writer, config.heightmap);
  else if (config.relief && config.height) writeRelief(writer, config.relief, tiles);
  if (config.roof) {
    const { underside, top, crystal, crystalChance } = config.roof;
    const roof = packRecord({
      [L.ROOF_UNDERSIDE]: underside,
      [L.ROOF_TOP]: top,
      [L.ROOF_CRYSTAL]: writer.voxel(crystal, 'roof.crystal'),
      [L.ROOF_CRYSTAL_CHANCE]: Math.round(crystalChance * 65536),
    });
    writer.link(L.T_ROOF, roof);
  }
  writeBiomes(writer, config);
}
