// Twin of wgsl/terrain/voxel.wgsl: the world as a function of one position. The volume generators give the
// same voxels faster, by sharing what neighbours have in common.
import { caveBlend, cavePoint } from './caves.ts';
import { MAX_CAVE_LEVEL } from './layout.ts';
import { oreVein } from './ores.ts';
import { groundVoxel, openVoxel } from './strata.ts';
import type { TerrainTable } from './table.ts';

/** `cavePoint`, or a cache of it. */
export type CaveSampler = typeof cavePoint;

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

/** The voxel at a position counted in voxels of `level`. `top` is its column's `columnTop`. */
export function terrainVoxel(
  table: TerrainTable,
  x: number,
  y: number,
  z: number,
  level: number,
  top: number,
  sample: CaveSampler = cavePoint,
): number {
  if (y >= top) return openVoxel(table, y, level);
  let cave = 0;
  if (level <= MAX_CAVE_LEVEL) {
    cave = caveBlend(
      cavePlane(table, x, y >> 2, z, level, sample),
      cavePlane(table, x, (y >> 2) + 1, z, level, sample),
      y & 3,
    );
  }
  const vein = level === 0 ? oreVein(table, x >> 2, y >> 2, z >> 2) : 0;
  return groundVoxel(table, x, y, z, level, top, cave, vein);
}
