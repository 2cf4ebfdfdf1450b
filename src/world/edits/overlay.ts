// Turns edits into the overlay of a chunk at any level. Its cost follows the runs of the edits, not their bounds.
import { AIR } from '../../blocks/registry.ts';
import { CHUNK, PADDED, PADDED_VOLUME } from '../../constants.ts';
import { volumeIndex, type ChunkKey } from '../../voxel/chunk.ts';
import { coarseVoxel } from '../../voxel/coarse.ts';
import { MAX_OVERLAY_WORDS, type Overlay } from '../../voxel/overlay.ts';
import type { Box } from '../box.ts';
import { cellIndex, UNEDITED, type RunVisitor } from './cells.ts';
import type { EditChunk } from './edit-chunk.ts';

/** From this level on, a voxel holds whole chunks. */
const CHUNK_LEVEL = 5;

/** Whether any block of the box lies in the chunk or its apron. */
export function touchesVolume({ level, x, y, z }: ChunkKey, { min, max }: Box): boolean {
  return (
    min[0] >> level <= x * CHUNK + CHUNK &&
    max[0] >> level >= x * CHUNK - 1 &&
    min[1] >> level <= y * CHUNK + CHUNK &&
    max[1] >> level >= y * CHUNK - 1 &&
    min[2] >> level <= z * CHUNK + CHUNK &&
    max[2] >> level >= z * CHUNK - 1
  );
}

// For each voxel: how many of its blocks are placed and dug, and the placed one that it would show. All are zero between
// calls, as are the marks on the rows that have any.
const placed = new Float32Array(PADDED_VOLUME);
const dug = new Float32Array(PADDED_VOLUME);
const leading = new Int32Array(PADDED_VOLUME);
/** From `CHUNK_LEVEL` on: how many the chunk with the leading block has placed. */
const leadingCount = new Int32Array(PADDED_VOLUME);
const markedRows = new Uint8Array(PADDED * PADDED);
const words = new Int32Array(MAX_OVERLAY_WORDS);

function voxelAt(id: number, level: number, voxels: Int32Array): number {
  return level > 0 ? coarseVoxel(voxels[id]) : voxels[id];
}

/** Adds a chunk's edits to voxels that are smaller than a chunk. The highest placed block of each leads. */
function tallyCells(key: ChunkKey, chunk: EditChunk, voxels: Int32Array): void {
  const { level } = key;
  // The chunk's corner, in blocks from the volume's, and its cells that lie in the volume.
  const [ox, oy, oz] = [
    chunk.x - (key.x << level),
    chunk.y - (key.y << level),
    chunk.z - (key.z << level),
  ].map((chunks) => chunks * CHUNK);
  const [minX, minY, minZ] = [ox, oy, oz].map((at) => Math.max(-(1 << level) - at, 0));
  const [endX, endY, endZ] = [ox, oy, oz].map((at) => Math.min(((CHUNK + 1) << level) - at, CHUNK));
  const last = (1 << level) - 1;

  const addBox = (
    x0: number,
    x1: number,
    z0: number,
    z1: number,
    y0: number,
    y1: number,
    id: number,
  ): void => {
    const voxel = voxelAt(id, level, voxels);
    const [fromX, toX] = [Math.max(x0, minX), Math.min(x1, endX)];
    const [fromZ, toZ] = [Math.max(z0, minZ), Math.min(z1, endZ)];
    for (let y = y0; y < y1; y = (y | last) + 1) {
      for (let z = fromZ; z < toZ; z = (z | last) + 1) {
        const area = (Math.min((y | last) + 1, y1) - y) * (Math.min((z | last) + 1, toZ) - z);
        const row = volumeIndex(-1, (oy + y) >> level, (oz + z) >> level);
        markedRows[row / PADDED] = 1;
        for (let x = fromX; x < toX; x = (x | last) + 1) {
          const at = row + 1 + ((ox + x) >> level);
          (voxel === AIR ? dug : placed)[at] += area * (Math.min((x | last) + 1, toX) - x);
          if (voxel !== AIR) leading[at] = voxel;
        }
      }
    }
  };
  // A run is at most five boxes: the rest of a row, the rest of a layer, whole layers, rows, and part of a row.
  const addRun: RunVisitor = (start, length, id) => {
    for (let at = start, left = id === UNEDITED ? 0 : length; left > 0;) {
      const [x, z, y] = [at & 31, (at >> 5) & 31, at >> 10];
      const width = Math.min(left, CHUNK - x);
      const depth = width < CHUNK ? 1 : Math.min(left >> 5, CHUNK - z);
      const height = depth < CHUNK ? 1 : left >> 10;
      addBox(x, x + width, z, z + depth, y, y + height, id);
      at += width * depth * height;
      left -= width * depth * height;
    }
  };

  if (minY >= endY) return;
  // Of a busy chunk beside the volume, only the rim is read.
  if (!chunk.isPacked || (endX - minX === CHUNK && endZ - minZ === CHUNK))
    return chunk.forEachRun(addRun, minY << 10, (endY - minY) << 10);
  for (let y = minY; y < endY; y++)
    for (let z = minZ; z < endZ; z++) chunk.forEachRun(addRun, cellIndex(minX, y, z), endX - minX);
}

/** Of a whole chunk: how many blocks were placed, how many dug, and the placed one that lies highest. */
interface Tally {
  placed: number;
  dug: number;
  voxel: number;
  revision: number;
}

/** Packed chunks take long to count, so their tallies are kept until they change. */
const tallies = new WeakMap<EditChunk, Tally>();

function tallyOf(chunk: EditChunk, voxels: Int32Array): Tally {
  const known = chunk.isPacked ? tallies.get(chunk) : undefined;
  if (known?.revision === chunk.revision) return known;
  const tally = { placed: 0, dug: 0, voxel: 0, revision: chunk.revision };
  chunk.forEachRun((_start, length, id) => {
    if (id === UNEDITED) return;
    const voxel = voxelAt(id, CHUNK_LEVEL, voxels);
    if (voxel === AIR) tally.dug += length;
    else {
      tally.placed += length;
      tally.voxel = voxel;
    }
  });
  if (chunk.isPacked) tallies.set(chunk, tally);
  return tally;
}

/** Adds a chunk's edits to the one voxel that holds it. */
function tallyChunk({ level, x, y, z }: ChunkKey, chunk: EditChunk, voxels: Int32Array): void {
  const up = level - CHUNK_LEVEL;
  const at = volumeIndex(
    (chunk.x >> up) - x * CHUNK,
    (chunk.y >> up) - y * CHUNK,
    (chunk.z >> up) - z * CHUNK,
  );
  const tally = tallyOf(chunk, voxels);
  markedRows[Math.floor(at / PADDED)] = 1;
  placed[at] += tally.placed;
  dug[at] += tally.dug;
  // Ties go to the larger voxel, so the order of chunks does not matter.
  if (tally.placed > 0 && (tally.placed - leadingCount[at] || tally.voxel - leading[at]) > 0) {
    leadingCount[at] = tally.placed;
    leading[at] = tally.voxel;
  }
}

/**
 * A coarse voxel takes a placed block once there are enough to reach halfway across it, so a mast one block thick
 * stays in sight while a lone block drops out. It turns to air once half of it is dug.
 *
 * `voxels` is the registry's. `chunks` may include some that do not touch the volume.
 */
export function overlayOf(key: ChunkKey, chunks: Iterable<EditChunk>, voxels: Int32Array): Overlay {
  const tally = key.level < CHUNK_LEVEL ? tallyCells : tallyChunk;
  for (const chunk of chunks) if (chunk.touches(key)) tally(key, chunk, voxels);
  const size = 2 ** key.level;
  const [enoughPlaced, enoughDug] = [size / 2, size ** 3 / 2];
  let count = 0;
  for (let row = markedRows.indexOf(1); row >= 0; row = markedRows.indexOf(1, row)) {
    markedRows[row] = 0;
    for (let at = row * PADDED, before = -1; at < (row + 1) * PADDED; at++) {
      const voxel = placed[at] >= enoughPlaced ? leading[at] : dug[at] >= enoughDug ? AIR : -1;
      placed[at] = dug[at] = leading[at] = leadingCount[at] = 0;
      if (voxel >= 0 && voxel === before) words[count - 2] += 1 << 16;
      else if (voxel >= 0) {
        words[count++] = at | (1 << 16);
        words[count++] = voxel;
      }
      before = voxel;
    }
  }
  return words.slice(0, count);
}
