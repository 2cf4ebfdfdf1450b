// Twin of wgsl/terrain/lattice.wgsl and generate.wgsl: fills a chunk and its apron.
import { CHUNK, LATTICE, PADDED, PADDED_AREA } from '../constants.ts';
import { caveBlend, cavePoint } from './caves.ts';
import { columnTop } from './height.ts';
import { MAX_CAVE_LEVEL } from './layout.ts';
import { oreVein } from './ores.ts';
import { groundVoxel, openVoxel } from './strata.ts';
import type { TerrainTable } from './table.ts';

/** A chunk's place, counted in chunks of its level. A voxel of level k is 2^k blocks wide. */
export interface ChunkKey {
  readonly level: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** 34³ voxels: a chunk with its apron, x running fastest, then z, then y. */
export type Volume = Int32Array;

/** Coordinates run from -1 to 32. */
export function volumeIndex(x: number, y: number, z: number): number {
  return x + 1 + (z + 1) * PADDED + (y + 1) * PADDED_AREA;
}

const PLANE = LATTICE * LATTICE;
const tops = new Int32Array(PADDED_AREA);
const caves = new Int32Array(PLANE * LATTICE);
const veins = new Int32Array(PLANE * LATTICE);

/** Writes the `columnTop` of a chunk's 34² columns, and returns the highest. */
export function generateTops(table: TerrainTable, { level, x, z }: ChunkKey, out: Int32Array): number {
  let highest = -Infinity;
  for (let i = 0, dz = -1; dz <= CHUNK; dz++) {
    for (let dx = -1; dx <= CHUNK; dx++, i++) {
      out[i] = columnTop(table, x * CHUNK + dx, z * CHUNK + dz, level);
      highest = Math.max(highest, out[i]);
    }
  }
  return highest;
}

/** Planes that lie above all ground are left as they were: nothing reads them. */
function generateLattice(table: TerrainTable, { level, x, y, z }: ChunkKey, highest: number): void {
  if (level > MAX_CAVE_LEVEL) {
    veins.fill(0);
    return;
  }
  const lastY = Math.min(y * 8 + LATTICE - 2, (highest >> 2) + 1);
  for (let i = 0, ly = y * 8 - 1; ly <= lastY; ly++) {
    for (let lz = z * 8 - 1; lz < z * 8 - 1 + LATTICE; lz++) {
      for (let lx = x * 8 - 1; lx < x * 8 - 1 + LATTICE; lx++, i++) {
        caves[i] = cavePoint(table, lx, ly, lz, level);
        veins[i] = level === 0 ? oreVein(table, lx, ly, lz) : 0;
      }
    }
  }
}

function latticePlane(at: number, x: number, z: number): number {
  const near = caveBlend(caves[at], caves[at + 1], x & 3);
  return caveBlend(near, caveBlend(caves[at + LATTICE], caves[at + LATTICE + 1], x & 3), z & 3);
}

function generateColumn(table: TerrainTable, key: ChunkKey, dx: number, dz: number, out: Volume): void {
  const level = key.level;
  const x = key.x * CHUNK + dx;
  const z = key.z * CHUNK + dz;
  let index = volumeIndex(dx, -1, dz);
  const top = tops[index];
  const end = Math.min(top, key.y * CHUNK + CHUNK + 1);
  let at = (dx >> 2) + 1 + ((dz >> 2) + 1) * LATTICE;
  let above = latticePlane(at, x, z);
  for (let y = key.y * CHUNK - 1; y < end; at += PLANE) {
    const below = above;
    above = latticePlane(at + PLANE, x, z);
    const vein = veins[at];
    const cellEnd = Math.min(end, (y | 3) + 1);
    for (; y < cellEnd; y++, index += PADDED_AREA) {
      out[index] = groundVoxel(table, x, y, z, level, top, caveBlend(below, above, y & 3), vein);
    }
  }
}

export function generateVolume(table: TerrainTable, key: ChunkKey, out: Volume): Volume {
  generateLattice(table, key, generateTops(table, key, tops));
  for (let slice = 0; slice < PADDED; slice++) {
    out.fill(
      openVoxel(table, key.y * CHUNK + slice - 1, key.level),
      slice * PADDED_AREA,
      (slice + 1) * PADDED_AREA,
    );
  }
  for (let dz = -1; dz <= CHUNK; dz++)
    for (let dx = -1; dx <= CHUNK; dx++) generateColumn(table, key, dx, dz, out);
  return out;
}
