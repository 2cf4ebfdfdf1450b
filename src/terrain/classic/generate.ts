// Twin of the kernels in wgsl/terrain/kernels: fills a chunk and its apron. It gives what `groundVoxel` and `openVoxel`
// give, but paints rock, ores, soil and caves over each other.
import { CHUNK, PADDED, PADDED_AREA } from '../../constants.ts';
import type { ChunkKey, Volume } from '../../voxel/chunk.ts';
import { caveLid, Column, paintCover } from './land/column.ts';
import { footprintOf, type Footprint } from './footprint.ts';
import { seaTop } from './land/height.ts';
import { carveCaves, placeOres } from './features/hollows.ts';
import * as L from './table/layout.ts';
import { floorVoxel, openVoxel, stratumVoxel } from './land/strata.ts';
import { Strip } from './land/strip.ts';
import { paintStructures } from './features/structures.ts';
import { gridList, voxelMiddle, type TerrainTable } from './table/table.ts';
import { paintTree } from './features/trees.ts';

const column = new Column();
const strip = new Strip(PADDED_AREA);
/** Where in each column caves may open. */
const firsts = new Int32Array(PADDED_AREA);
const ends = new Int32Array(PADDED_AREA);
/** For each column: its biome, as far as that matters in this chunk. */
const biomes = new Int32Array(PADDED_AREA);

/** Whether all ground in a slice is one stratum, as it mostly is. */
function isOneStratum(
  table: TerrainTable,
  { lowestTop, highestTop }: Footprint,
  y: number,
  level: number,
): boolean {
  const voxel = stratumVoxel(table, y, highestTop, level);
  for (let top = Math.max(lowestTop, y + 1); top < highestTop; top += Math.max(16 >> level, 1))
    if (stratumVoxel(table, y, top, level) !== voxel) return false;
  return true;
}

/** Floor, strata, sea and air, a slice at a time. */
function fillSlices(
  table: TerrainTable,
  footprint: Footprint,
  level: number,
  rockFrom: number,
  out: Volume,
): void {
  const { tops, lowestTop, highestTop } = footprint;
  for (let y = strip.from, at = 0; y < strip.to; y++, at += PADDED_AREA) {
    const open = openVoxel(table, y, level);
    const ground = y < rockFrom ? floorVoxel(table, y, level) : stratumVoxel(table, y, highestTop, level);
    if (y >= highestTop) out.fill(open, at, at + PADDED_AREA);
    else if (y >= rockFrom && !isOneStratum(table, footprint, y, level)) {
      for (let i = 0; i < PADDED_AREA; i++)
        out[at + i] = y < tops[i] ? stratumVoxel(table, y, tops[i], level) : open;
    } else if (y < lowestTop) out.fill(ground, at, at + PADDED_AREA);
    else for (let i = 0; i < PADDED_AREA; i++) out[at + i] = y < tops[i] ? ground : open;
  }
}

/** Sets `column` and `strip` to one of the 34² columns. */
function enterColumn(footprint: Footprint, key: ChunkKey, i: number, row: number): void {
  strip.start = i + row * PADDED;
  column.x = key.x * CHUNK - 1 + i;
  column.z = key.z * CHUNK - 1 + row;
  column.top = footprint.tops[strip.start];
  column.height = footprint.heights[i + row * L.SURVEYED];
  column.road = footprint.roads[i + row * L.SURVEYED];
}

/** Also fills `biomes`, `firsts` and `ends`. */
function paintSoil(table: TerrainTable, footprint: Footprint, key: ChunkKey, rockFrom: number): void {
  const { level } = key;
  const { tops, roads } = footprint;
  const { from, to, voxels } = strip;
  const canopy = (table[L.T_CANOPY] >> (level + 4)) + 2;
  const roundUp = (1 << level) - 1;
  const plainBiome = table[L.T_BIOMES];
  const hasBiomes = table[L.T_BIOME_COUNT] > 1;
  for (let row = 0, at = 0; row < PADDED; row++) {
    for (let i = 0; i < PADDED; i++, at++) {
      const top = tops[at];
      // A biome decides nothing below its soil or above its canopy.
      const isNear = hasBiomes && top - L.MAX_SOIL < to && top + canopy > from;
      const biome = isNear ? footprint.biome(table, key, i, row) : plainBiome;
      // From afar, even ground that lies below the floor keeps its surface.
      const isSunk = level > 0 && top <= rockFrom;
      if (isSunk && top > from && top <= to)
        voxels[at + (top - 1 - from) * PADDED_AREA] = stratumVoxel(table, top - 1, top, level);
      const first = Math.max(isSunk ? top - 1 : rockFrom, from);
      const soilFrom = Math.max(first, top - ((table[biome + L.BIOME_SOIL_DEPTH] + roundUp) >> level));
      for (let y = Math.min(top, to) - 1; y >= soilFrom; y--)
        voxels[at + (y - from) * PADDED_AREA] = table[biome + L.BIOME_SOIL + ((top - 1 - y) << level)];
      biomes[at] = biome;
      firsts[at] = first;
      if (level > L.MAX_CAVE_LEVEL) continue;
      column.top = top;
      column.biome = biome;
      column.road = roads[i + row * L.SURVEYED];
      ends[at] = Math.min(top - ((caveLid(table, column) + roundUp) >> level), to);
    }
  }
}

function paintCovers(table: TerrainTable, footprint: Footprint, key: ChunkKey): void {
  const isBare = table[L.T_ROAD_GRID] === 0 && table[L.T_ROOF] === 0;
  for (let row = 0; row < PADDED; row++) {
    for (let i = 0; i < PADDED; i++) {
      const biome = (column.biome = biomes[i + row * PADDED]);
      if (isBare && table[biome + L.BIOME_PLANT_COUNT] + table[biome + L.BIOME_TREE_COUNT] === 0) continue;
      enterColumn(footprint, key, i, row);
      paintCover(table, strip, column);
    }
  }
}

/** Tree by tree rather than column by column, which paints each column in the same order as `paintTrees`. */
function generateTrees(table: TerrainTable, { trees, tops }: Footprint, { level, x, z }: ChunkKey): void {
  const [west, north] = [x * CHUNK - 1, z * CHUNK - 1];
  const shift = L.TREE_CELL_SHIFT - level;
  const reach = L.TREE_REACH >> level;
  const sea = seaTop(table, level);
  for (let pass = 0; pass < 2; pass++) {
    for (const tree of trees) {
      const { cellX, cellZ } = tree;
      const base = (tree.height >> (level + 4)) - L.ROOT_DEPTH;
      if (base > strip.to || base + 34 < strip.from) continue;
      const east = Math.min(((cellX + 1) << shift) + reach, west + PADDED);
      const south = Math.min(((cellZ + 1) << shift) + reach, north + PADDED);
      for (let pz = Math.max((cellZ << shift) - reach, north); pz < south; pz++) {
        for (let px = Math.max((cellX << shift) - reach, west); px < east; px++) {
          strip.start = px - west + (pz - north) * PADDED;
          const open = Math.max(tops[strip.start], sea);
          paintTree(table, strip, px, pz, level, open, cellX, cellZ, tree, pass === 1);
        }
      }
    }
  }
}

function generateStructures(table: TerrainTable, { tops }: Footprint, { level, x, z }: ChunkKey): void {
  const grid = table[L.T_STRUCTURE_GRID];
  for (let i = 0, pz = z * CHUNK - 1; pz <= (z + 1) * CHUNK; pz++) {
    for (let px = x * CHUNK - 1; px <= (x + 1) * CHUNK; px++, i++) {
      if (table[gridList(table, grid, voxelMiddle(px, level), voxelMiddle(pz, level))] === 0) continue;
      strip.start = i;
      paintStructures(table, strip, px, pz, level, tops[i]);
    }
  }
}

export function generateVolume(table: TerrainTable, key: ChunkKey, out: Volume): Volume {
  const { level } = key;
  const footprint = footprintOf(table, key);
  const { tops } = footprint;
  column.level = level;
  strip.voxels = out;
  strip.from = key.y * CHUNK - 1;
  strip.to = strip.from + PADDED;
  const rockFrom = (table[L.T_FLOOR_Y] >> level) + 1;
  const groundEnd = Math.min(footprint.highestTop, strip.to);
  fillSlices(table, footprint, level, rockFrom, out);
  if (level === 0 && table[L.T_ORE_COUNT] > 0) placeOres(table, key, rockFrom, groundEnd, tops, out);
  paintSoil(table, footprint, key, rockFrom);
  if (level <= L.MAX_CAVE_LEVEL) carveCaves(table, key, strip.from, groundEnd, { tops, firsts, ends }, out);
  paintCovers(table, footprint, key);
  generateTrees(table, footprint, key);
  if (table[L.T_STRUCTURE_GRID] !== 0) generateStructures(table, footprint, key);
  return out;
}
