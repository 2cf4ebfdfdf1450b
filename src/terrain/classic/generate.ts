// Twin of the kernels in wgsl/terrain/kernels: fills a chunk and its apron.
import { CHUNK, LATTICE, PADDED, PADDED_AREA } from '../../constants.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../../voxel/chunk.ts';
import { biomeAt } from './biomes.ts';
import { caveBlend, cavePoint, caveReach, isCave } from './caves.ts';
import { caveLid, Column, paintCover } from './column.ts';
import { roundedTop, seaTop } from './height.ts';
import * as L from './layout.ts';
import { oreVein } from './ores.ts';
import { groundVoxel, openVoxel } from './strata.ts';
import { Strip } from './strip.ts';
import { paintStructures } from './structures.ts';
import { slopeOf, surveyChunk } from './survey.ts';
import type { TerrainTable } from './table.ts';
import { findTree, firstTreeCell, lastTreeCell, paintTree, TreeSite } from './trees.ts';

const PLANE = LATTICE * LATTICE;
const heights = new Int32Array(L.SURVEYED * L.SURVEYED);
const roads = new Int32Array(L.SURVEYED * L.SURVEYED);
const tops = new Int32Array(PADDED_AREA);
const caves = new Int32Array(PLANE * LATTICE);
const veins = new Int32Array(PLANE * LATTICE);
/** The `caveReach` of each slice. */
const reaches = new Int32Array(PADDED);
const sites = Array.from({ length: L.TREE_CELLS * L.TREE_CELLS }, () => new TreeSite());
const column = new Column();
const strip = new Strip(PADDED_AREA);

/** Fills `tops` from `heights`, and returns the highest. */
function findTops(table: TerrainTable, level: number): number {
  let highest = L.NOWHERE;
  for (let row = 0; row < PADDED; row++) {
    for (let i = 0; i < PADDED; i++)
      highest = Math.max(
        highest,
        (tops[i + row * PADDED] = roundedTop(table, heights[i + row * L.SURVEYED], level)),
      );
  }
  return highest;
}

/** Points where no cave can be, or above all ground, are left as they were: they decide nothing. */
function generateLattice(table: TerrainTable, { level, x, y, z }: ChunkKey, highest: number): void {
  if (level > L.MAX_CAVE_LEVEL) {
    veins.fill(0);
    return;
  }
  const lastY = Math.min(y * 8 + LATTICE - 2, (highest >> 2) + 1);
  for (let i = 0, ly = y * 8 - 1; ly <= lastY; ly++) {
    const hasCaves =
      (ly - 1) << (level + 2) <= table[L.T_CAVE_MAX_Y] && (ly + 1) << (level + 2) >= table[L.T_CAVE_MIN_Y];
    for (let lz = z * 8 - 1; lz < z * 8 - 1 + LATTICE; lz++) {
      for (let lx = x * 8 - 1; lx < x * 8 - 1 + LATTICE; lx++, i++) {
        if (hasCaves) caves[i] = cavePoint(table, lx, ly, lz, level);
        veins[i] = level === 0 ? oreVein(table, lx, ly, lz) : 0;
      }
    }
  }
}

function latticePlane(at: number, x: number, z: number): number {
  const near = caveBlend(caves[at], caves[at + 1], x & 3);
  return caveBlend(near, caveBlend(caves[at + LATTICE], caves[at + LATTICE + 1], x & 3), z & 3);
}

/** Plain rock, which most voxels are, takes a short cut past `groundVoxel`. */
function fillGround(table: TerrainTable, dx: number, dz: number, out: Volume): void {
  const { x, z, level, top } = column;
  const { from } = strip;
  const lid = caveLid(table, column);
  const end = Math.min(top, strip.to);
  const rockFrom = (table[L.T_FLOOR_Y] >> level) + 1;
  const rockTo =
    top - ((Math.max(table[column.biome + L.BIOME_SOIL_DEPTH], lid) + (1 << level) - 1) >> level);
  const strataLift = (top << level) >> 4;
  let index = strip.start;
  let at = (dx >> 2) + 1 + ((dz >> 2) + 1) * LATTICE;
  let above = latticePlane(at, x, z);
  for (let y = from; y < end; at += PLANE) {
    const below = above;
    above = latticePlane(at + PLANE, x, z);
    const vein = veins[at];
    const cellEnd = Math.min(end, (y | 3) + 1);
    for (; y < cellEnd; y++, index += PADDED_AREA) {
      const cave = caveBlend(below, above, y & 3);
      if (vein === 0 && y >= rockFrom && y < rockTo && !isCave(cave, reaches[y - from])) {
        out[index] = table[L.T_STRATA + (((y << level) - strataLift) & (L.STRATA_PERIOD - 1))];
      } else {
        out[index] = groundVoxel(table, column, y, lid, cave, vein);
      }
    }
  }
}

function generateColumn(table: TerrainTable, key: ChunkKey, dx: number, dz: number, out: Volume): void {
  const { level } = key;
  const at = dx + 1 + (dz + 1) * L.SURVEYED;
  strip.start = volumeIndex(dx, -1, dz);
  column.x = key.x * CHUNK + dx;
  column.z = key.z * CHUNK + dz;
  column.level = level;
  column.top = tops[strip.start];
  column.height = heights[at];
  column.road = roads[at];
  const slope = slopeOf(heights[at], heights[at + 1], heights[at + L.SURVEYED], level);
  // A biome decides nothing below its soil or above its canopy.
  const isNear =
    column.top - L.MAX_SOIL < strip.to && column.top + (table[L.T_CANOPY] >> (level + 4)) + 2 > strip.from;
  column.biome = isNear ? biomeAt(table, column.x, column.z, level, column.height, slope) : table[L.T_BIOMES];
  if (column.top > strip.from) fillGround(table, dx, dz, out);
  paintCover(table, strip, column);
}

/** Tree by tree rather than column by column, which paints each column in the same order as `paintTrees`. */
function generateTrees(table: TerrainTable, { level, x, z }: ChunkKey): void {
  const [west, north] = [x * CHUNK - 1, z * CHUNK - 1];
  const [firstX, firstZ] = [firstTreeCell(west, level), firstTreeCell(north, level)];
  const cells = lastTreeCell(west + PADDED - 1, level) - firstX + 1;
  const shift = L.TREE_CELL_SHIFT - level;
  const reach = L.TREE_REACH >> level;
  const sea = seaTop(table, level);
  for (let pass = 0; pass < 2; pass++) {
    for (let i = 0; i < cells * cells; i++) {
      const cellX = firstX + (i % cells);
      const cellZ = firstZ + Math.floor(i / cells);
      const site = pass === 0 ? findTree(table, cellX, cellZ, sites[i]) : sites[i];
      const base = (site.height >> (level + 4)) - L.ROOT_DEPTH;
      if (site.species === 0 || base > strip.to || base + 34 < strip.from) continue;
      const east = Math.min(((cellX + 1) << shift) + reach, west + PADDED);
      const south = Math.min(((cellZ + 1) << shift) + reach, north + PADDED);
      for (let pz = Math.max((cellZ << shift) - reach, north); pz < south; pz++) {
        for (let px = Math.max((cellX << shift) - reach, west); px < east; px++) {
          strip.start = px - west + (pz - north) * PADDED;
          const open = Math.max(tops[strip.start], sea);
          paintTree(table, strip, px, pz, level, open, cellX, cellZ, site, pass === 1);
        }
      }
    }
  }
}

function generateStructures(table: TerrainTable, { level, x, z }: ChunkKey): void {
  for (let i = 0, dz = -1; dz <= CHUNK; dz++) {
    for (let dx = -1; dx <= CHUNK; dx++, i++) {
      strip.start = i;
      paintStructures(table, strip, x * CHUNK + dx, z * CHUNK + dz, level, tops[i]);
    }
  }
}

export function generateVolume(table: TerrainTable, key: ChunkKey, out: Volume): Volume {
  surveyChunk(table, key, heights, roads);
  generateLattice(table, key, findTops(table, key.level));
  strip.voxels = out;
  strip.from = key.y * CHUNK - 1;
  strip.to = strip.from + PADDED;
  for (let slice = 0; slice < PADDED; slice++) {
    reaches[slice] = key.level > L.MAX_CAVE_LEVEL ? 0 : caveReach(table, (strip.from + slice) << key.level);
    out.fill(openVoxel(table, strip.from + slice, key.level), slice * PADDED_AREA, (slice + 1) * PADDED_AREA);
  }
  for (let dz = -1; dz <= CHUNK; dz++)
    for (let dx = -1; dx <= CHUNK; dx++) generateColumn(table, key, dx, dz, out);
  if (table[L.T_CANOPY] !== 0 && key.level <= L.MAX_TREE_LEVEL) generateTrees(table, key);
  if (table[L.T_STRUCTURE_GRID] !== 0) generateStructures(table, key);
  return out;
}
