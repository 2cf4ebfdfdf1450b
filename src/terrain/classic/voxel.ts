// The world as a function of one position. The volume generators, here and on the GPU, give the same voxels
// faster, by sharing what neighbours have in common.
import { biomeAt } from './land/biomes.ts';
import { caveBlend, cavePoint } from './features/caves.ts';
import { caveLid, Column, paintCover } from './land/column.ts';
import { roundedTop, seaTop } from './land/height.ts';
import * as L from './table/layout.ts';
import { oreVein } from './features/ores.ts';
import { groundVoxel, openVoxel } from './land/strata.ts';
import { Strip } from './land/strip.ts';
import { paintStructures } from './features/structures.ts';
import { columnSlope, surveyColumn } from './land/survey.ts';
import type { TerrainTable } from './table/table.ts';
import { findTree, firstTreeCell, lastTreeCell, paintTree, TreeSite } from './features/trees.ts';

/** `cavePoint`, or a cache of it. */
export type CaveSampler = typeof cavePoint;
/** `findTree`, or a cache of it. */
export type TreeFinder = (table: TerrainTable, cellX: number, cellZ: number) => TreeSite;

function cavePlane(
  table: TerrainTable,
  x: number,
  latticeY: number,
  z: number,
  level: number,
  sample: CaveSampler,
): number {
  const lx = x >> 2;
  const lz = z >> 2;
  const near = caveBlend(
    sample(table, lx, latticeY, lz, level),
    sample(table, lx + 1, latticeY, lz, level),
    x & 3,
  );
  const far = caveBlend(
    sample(table, lx, latticeY, lz + 1, level),
    sample(table, lx + 1, latticeY, lz + 1, level),
    x & 3,
  );
  return caveBlend(near, far, z & 3);
}

export function describeColumn(
  table: TerrainTable,
  x: number,
  z: number,
  level: number,
  out: Column,
): Column {
  const { height } = surveyColumn(table, x, z, level, out);
  const slope = table[L.T_BIOME_COUNT] > 1 ? columnSlope(table, x, z, level, height) : 0;
  out.x = x;
  out.z = z;
  out.level = level;
  out.top = roundedTop(table, height, level);
  out.biome = biomeAt(table, x, z, level, height, slope);
  return out;
}

/** All leaves come before any wood, so that no crown hides a neighbour's trunk. */
export function paintTrees(table: TerrainTable, strip: Strip, column: Column, find: TreeFinder): void {
  const { x, z, level } = column;
  const open = Math.max(column.top, seaTop(table, level));
  if (table[L.T_CANOPY] === 0 || level > L.MAX_TREE_LEVEL || open >= strip.to) return;
  for (let pass = 0; pass < 2; pass++) {
    for (let cellZ = firstTreeCell(z, level); cellZ <= lastTreeCell(z, level); cellZ++) {
      for (let cellX = firstTreeCell(x, level); cellX <= lastTreeCell(x, level); cellX++) {
        const site = find(table, cellX, cellZ);
        if (site.species !== 0) paintTree(table, strip, x, z, level, open, cellX, cellZ, site, pass === 1);
      }
    }
  }
}

function buriedVoxel(table: TerrainTable, column: Column, y: number, sample: CaveSampler): number {
  const { x, z, level } = column;
  let cave = 0;
  if (level <= L.MAX_CAVE_LEVEL) {
    cave = caveBlend(
      cavePlane(table, x, y >> 2, z, level, sample),
      cavePlane(table, x, (y >> 2) + 1, z, level, sample),
      y & 3,
    );
  }
  const vein = level === 0 ? oreVein(table, x >> 2, y >> 2, z >> 2) : 0;
  return groundVoxel(table, column, y, caveLid(table, column), cave, vein);
}

const strip = new Strip(1);
const site = new TreeSite();
const findAfresh: TreeFinder = (table, cellX, cellZ) => findTree(table, cellX, cellZ, site);

/** The voxel at a height, counted in voxels, of a column from `describeColumn`. */
export function columnVoxel(
  table: TerrainTable,
  column: Column,
  y: number,
  sample: CaveSampler = cavePoint,
  find: TreeFinder = findAfresh,
): number {
  strip.from = y;
  strip.to = y + 1;
  strip.paint(y, y >= column.top ? openVoxel(table, y, column.level) : buriedVoxel(table, column, y, sample));
  paintCover(table, strip, column);
  paintTrees(table, strip, column, find);
  paintStructures(table, strip, column.x, column.z, column.level, column.top);
  return strip.voxels[0];
}

const scratch = new Column();

/** The voxel at a position counted in voxels of `level`. `top` is its column's `columnTop`. */
export function terrainVoxel(
  table: TerrainTable,
  x: number,
  y: number,
  z: number,
  level: number,
  top: number,
): number {
  describeColumn(table, x, z, level, scratch).top = top;
  return columnVoxel(table, scratch, y);
}
