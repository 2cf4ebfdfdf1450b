// Twin of wgsl/terrain/kernels/hollows.wgsl: a chunk's ores and caves. Only the lattice cells that may hold one are visited.
import { lowestBit } from '../../../common/bits.ts';
import { CHUNK, LATTICE, LAYER_SHIFT, PADDED, PADDED_AREA } from '../../../constants.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../../../voxel/chunk.ts';
import { caveBlend, caveGap, caveLine, caveReach } from './caves.ts';
import * as L from '../table/layout.ts';
import { oreVein, oreVoxel } from './ores.ts';
import type { TerrainTable } from '../table/table.ts';

/** Cells along a side. The first begins four voxels before the chunk. */
const CELLS = LATTICE - 1;

const VEIN_BLOCKS = (1 << 27) - 1;
/** For each bit of a vein: x, z and y in its cell, two bits each. */
const VEIN_PLACES = Uint8Array.from(
  { length: 27 },
  (_, bit) => (bit % 3) | (((bit / 3) % 3) << 2) | ((bit / 9) << 4),
);

/** Paints ores from `first` up, and below each column's top. The chunk must be of level 0. */
export function placeOres(
  table: TerrainTable,
  key: ChunkKey,
  first: number,
  end: number,
  tops: Int32Array,
  out: Volume,
): void {
  const [originX, originY, originZ] = [key.x * CHUNK, key.y * CHUNK, key.z * CHUNK];
  // A vein never lies in the last voxel of its cell, which is all that the apron has of the first cell.
  for (let cellY = Math.max(first, originY) >> 2; cellY << 2 < end; cellY++) {
    for (let cellZ = 0; cellZ <= CHUNK; cellZ += 4) {
      for (let cellX = 0; cellX <= CHUNK; cellX += 4) {
        const vein = oreVein(table, (originX + cellX) >> 2, cellY, (originZ + cellZ) >> 2);
        if (vein === 0) continue;
        for (let bits = vein & VEIN_BLOCKS; bits !== 0; bits &= bits - 1) {
          const place = VEIN_PLACES[lowestBit(bits)];
          const x = cellX + (place & 3);
          const z = cellZ + ((place >> 2) & 3);
          const y = (cellY << 2) + (place >> 4);
          if (x > CHUNK || z > CHUNK || y < first || y >= end || y >= tops[volumeIndex(x, -1, z)]) continue;
          const ore = oreVoxel(table, vein, x, y, z);
          if (ore !== 0) out[volumeIndex(x, y - originY, z)] = ore;
        }
      }
    }
  }
}

/** Line by line, each from the bottom up. */
const points = new Int32Array(LATTICE ** 3);
/** The `caveReach` of each slice, from the first cell's bottom. */
const reaches = new Int32Array(4 * CELLS);
/** Steps in `points` to a cell's corners. */
const EAST = LATTICE;
const SOUTH = LATTICE * LATTICE;

/** A cell has no cave if one noise is too high at all of its eight corners, or too low. */
function isClosed(at: number, radius: number): boolean {
  // Each field is below 512, so adding to it carries into its bit 10 just where it is at least some bound.
  const toHigh = (1024 - 256 - radius) * 0x10001;
  const toAboveLow = (1024 - 257 + radius) * 0x10001;
  let allHigh = 0x4000400;
  let allLow = 0x4000400;
  for (let low = at; low <= at + 1; low++) {
    const a = points[low];
    const b = points[low + EAST];
    const c = points[low + SOUTH];
    const d = points[low + SOUTH + EAST];
    allHigh &= (a + toHigh) & (b + toHigh) & (c + toHigh) & (d + toHigh);
    allLow &= ~((a + toAboveLow) | (b + toAboveLow) | (c + toAboveLow) | (d + toAboveLow));
  }
  return (allHigh | allLow) !== 0;
}

/** For each of the 34² columns: its top, and the heights between which caves may open in it. */
export interface CaveRoom {
  tops: Int32Array;
  firsts: Int32Array;
  ends: Int32Array;
}

/** The cell is given by its lowest voxel, within the chunk. */
function carveCell(
  key: ChunkKey,
  cellX: number,
  cellY: number,
  cellZ: number,
  at: number,
  room: CaveRoom,
  out: Volume,
): void {
  const { tops, firsts, ends } = room;
  const originY = key.y * CHUNK;
  const endX = Math.min(cellX + 4, CHUNK + 1);
  const endZ = Math.min(cellZ + 4, CHUNK + 1);
  for (let z = Math.max(cellZ, -1); z < endZ; z++) {
    const lowWest = caveBlend(points[at], points[at + SOUTH], z & 3);
    const lowEast = caveBlend(points[at + EAST], points[at + SOUTH + EAST], z & 3);
    const highWest = caveBlend(points[at + 1], points[at + 1 + SOUTH], z & 3);
    const highEast = caveBlend(points[at + 1 + EAST], points[at + 1 + SOUTH + EAST], z & 3);
    for (let x = Math.max(cellX, -1); x < endX; x++) {
      const below = caveBlend(lowWest, lowEast, x & 3);
      const rise = (caveBlend(highWest, highEast, x & 3) - below) | 0;
      // A bit for each of the four voxels, found with no branch.
      let open = 0;
      for (let y = 0, blended = below << 2; y < 4; y++, blended = (blended + rise) | 0)
        open |= (caveGap(blended, reaches[cellY + 4 + y]) >>> 31) << y;
      const column = x + 1 + (z + 1) * PADDED;
      for (; open !== 0; open &= open - 1) {
        const y = originY + cellY + lowestBit(open);
        if (y < firsts[column] || y >= ends[column]) continue;
        const depth = (tops[column] - 1 - y) << key.level;
        out[column + (y - originY + 1) * PADDED_AREA] = Math.min(depth >> 2, 3) << LAYER_SHIFT;
      }
    }
  }
}

/** No column has room below `first`, or from `end` up. */
export function carveCaves(
  table: TerrainTable,
  key: ChunkKey,
  first: number,
  end: number,
  room: CaveRoom,
  out: Volume,
): void {
  const { level } = key;
  const bottom = key.y * CHUNK - 4;
  const firstCell = (Math.max(first, table[L.T_CAVE_MIN_Y] >> level) - bottom) >> 2;
  const lastCell = (Math.min(end - 1, table[L.T_CAVE_MAX_Y] >> level) - bottom) >> 2;
  if (firstCell > lastCell) return;
  for (let y = 0; y < reaches.length; y++) reaches[y] = caveReach(table, (bottom + y) << level);
  for (let z = 0; z < LATTICE; z++) {
    for (let x = 0; x < LATTICE; x++) {
      const at = x * EAST + z * SOUTH + firstCell;
      caveLine(
        table,
        8 * key.x - 1 + x,
        (bottom >> 2) + firstCell,
        8 * key.z - 1 + z,
        level,
        lastCell + 2 - firstCell,
        points,
        at,
      );
    }
  }
  for (let y = firstCell; y <= lastCell; y++) {
    const reach = Math.max(reaches[4 * y], reaches[4 * y + 1], reaches[4 * y + 2], reaches[4 * y + 3]);
    const radius = Math.min(Math.ceil(Math.sqrt(reach) / 64), 512);
    for (let z = 0; z < CELLS; z++) {
      for (let x = 0; x < CELLS; x++) {
        const at = x * EAST + z * SOUTH + y;
        if (!isClosed(at, radius)) carveCell(key, 4 * x - 4, 4 * y - 4, 4 * z - 4, at, room, out);
      }
    }
  }
}
