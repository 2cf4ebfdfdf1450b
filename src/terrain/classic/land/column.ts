// Twin of wgsl/terrain/column.wgsl: what lies on a column's ground, apart from trees and structures.
import { plantAt } from './biomes.ts';
import { hash2 } from '../../hash.ts';
import { isUnderSea, roundedTop } from './height.ts';
import * as L from '../table/layout.ts';
import { noise2 } from './noise.ts';
import type { Strip } from './strip.ts';
import { terrainSeed, voxelMiddle, type TerrainTable } from '../table/table.ts';
import { paintCanopy } from '../features/trees.ts';

export class Column {
  /** In voxels of `level`. */
  x = 0;
  z = 0;
  level = 0;
  top = 0;
  /** As surveyed. */
  height = 0;
  road = 0;
  /** Where its biome's record starts. */
  biome = 0;
}

/** Blocks of ground that caves leave under the sea and its shore, and under what stands or grows. */
const LID = 6;

export function caveLid(table: TerrainTable, { level, top, road, biome }: Column): number {
  const isGrown = table[biome + L.BIOME_PLANT_COUNT] + table[biome + L.BIOME_TREE_COUNT] > 0;
  return isGrown || road !== 0 || top << level < table[L.T_SEA_LEVEL] + LID ? LID : 0;
}

/** Half steps are slabs, so that a road can be walked without a jump. */
function paintPaving(table: TerrainTable, strip: Strip, { x, z, level, top, road }: Column): void {
  const kind = table[L.T_ROAD_GRID] + ((road & 3) - L.ROAD_KINDS) * L.PAVING_WORDS;
  const y = roundedTop(table, road >> 8, level);
  const isHalf = level === 0 && ((road >> 8) & 15) >= 4 && ((road >> 8) & 15) < 12;
  const step = road >> 12;
  if ((road & L.IS_BRIDGED) === 0) {
    const isWorn = level === 0 && (hash2(terrainSeed(table, 430), x, z) & 7) === 0;
    strip.paintRun(top - 1, top, table[kind + (isWorn ? L.PAVING_WORN : L.PAVING_SURFACE)]);
    if (isHalf) strip.paintRun(step, step + 1, table[kind + L.PAVING_STEP]);
  } else if ((road & L.IS_PIER) !== 0) {
    strip.paintRun(top, y + 1, table[kind + L.PAVING_PIER]);
  } else if (level <= L.MAX_PRIMITIVE_LEVEL) {
    strip.paintRun(y - 1, y, table[kind + L.PAVING_DECK]);
    const hasRail = (road & L.IS_EDGE) !== 0 && table[kind + L.PAVING_RAIL] !== 0;
    if (hasRail) strip.paintRun(y, y + 1, table[kind + L.PAVING_RAIL]);
    else if (isHalf) strip.paintRun(step, step + 1, table[kind + L.PAVING_DECK_STEP]);
  }
}

/** The roof comes down where the ground rises, and the two meet in pillars. */
function paintRoof(table: TerrainTable, strip: Strip, { x, z, level, top, height }: Column): void {
  const roof = table[L.T_ROOF];
  const px = voxelMiddle(x, level);
  const pz = voxelMiddle(z, level);
  const vault = noise2(terrainSeed(table, 440), px, pz, 10) >> 5;
  const drip = Math.max(noise2(terrainSeed(table, 441), px + (pz >> 1), pz - (px >> 1), 7) - 1800, 0) >> 4;
  const underside = (table[roof + L.ROOF_UNDERSIDE] << 4) - (height - table[L.T_LOWEST]) + vault - drip;
  const last = table[roof + L.ROOF_TOP] >> level;
  const first = Math.max(Math.min(underside >> (level + 4), last - 1), top);
  for (let y = Math.max(first, strip.from); y < Math.min(last, strip.to); y++) {
    strip.paint(y, table[L.T_STRATA + ((y << level) & (L.STRATA_PERIOD - 1))]);
  }
  const seed = terrainSeed(table, 442);
  if ((hash2(seed, px >> 6, pz >> 6) & 0xffff) >= table[roof + L.ROOF_CRYSTAL_CHANCE]) return;
  const length = ((hash2(seed, x, z) & 3) + (1 << level) - 1) >> level;
  strip.paintRun(Math.max(first - length, top), first, table[roof + L.ROOF_CRYSTAL]);
}

export function paintCover(table: TerrainTable, strip: Strip, column: Column): void {
  const { x, z, level, top, height, road, biome } = column;
  if ((road & L.IS_PAVED) !== 0) paintPaving(table, strip, column);
  else if (level === 0) {
    const plant = top >= strip.from && top < strip.to ? plantAt(table, biome, x, z) : 0;
    if (plant !== 0 && !isUnderSea(table, height)) strip.paint(top, plant);
  } else if (level > L.MAX_TREE_LEVEL && (road & L.IS_CLEARED) === 0 && !isUnderSea(table, height)) {
    paintCanopy(table, strip, x, z, level, height, biome);
  }
  if (table[L.T_ROOF] !== 0) paintRoof(table, strip, column);
}
