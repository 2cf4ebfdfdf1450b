// Lays edits over a generated volume, downsampled for the coarse levels.
import { AIR } from '../blocks/registry.ts';
import { CHUNK, PADDED_VOLUME, SHAPED } from '../constants.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../voxel/chunk.ts';
import type { Box } from './box.ts';
import { cellIndex, CHUNK_CELLS, UNEDITED } from './cells.ts';
import type { EditChunk } from './edit-chunk.ts';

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

/** Calls `visit` for each cube of `2^shift` blocks that holds edits of the chunk and lies in the volume. */
function forEachCube(
  key: ChunkKey,
  { bounds }: EditChunk,
  shift: number,
  visit: (x: number, y: number, z: number, index: number) => void,
): void {
  const up = key.level - shift;
  const origin = [key.x * CHUNK, key.y * CHUNK, key.z * CHUNK];
  const [x0, y0, z0] = origin.map((at, axis) => Math.max(bounds.min[axis] >> shift, (at - 1) << up));
  const [x1, y1, z1] = origin.map((at, axis) =>
    Math.min(bounds.max[axis] >> shift, ((at + CHUNK + 1) << up) - 1),
  );
  for (let y = y0; y <= y1; y++) {
    for (let z = z0; z <= z1; z++) {
      for (let x = x0; x <= x1; x++) {
        visit(x, y, z, volumeIndex((x >> up) - origin[0], (y >> up) - origin[1], (z >> up) - origin[2]));
      }
    }
  }
}

/** Of some blocks: how many were placed, how many dug, and the placed one that lies highest. */
interface Tally {
  placed: number;
  dug: number;
  voxel: number;
}

/** A whole chunk is one cube at every level from 5 up, so its tally is kept until it changes. */
const chunkTallies = new WeakMap<EditChunk, Tally & { revision: number }>();
const cubeTally: Tally = { placed: 0, dug: 0, voxel: 0 };

function addToTally(tally: Tally, id: number, count: number, voxels: Int32Array): void {
  if (id === UNEDITED) return;
  // A flower or a fence would turn into a cube, so shapes count as air.
  if (id === AIR || voxels[id] & SHAPED) tally.dug += count;
  else {
    tally.placed += count;
    tally.voxel = voxels[id];
  }
}

function tallyCube(
  chunk: EditChunk,
  x: number,
  y: number,
  z: number,
  shift: number,
  voxels: Int32Array,
): Tally {
  const size = 1 << shift;
  const known = size === CHUNK ? chunkTallies.get(chunk) : undefined;
  if (known?.revision === chunk.revision) return known;
  cubeTally.placed = cubeTally.dug = 0;
  const { uniform, bounds } = chunk;
  if (uniform !== null) {
    addToTally(cubeTally, uniform, Math.min(size ** 3, CHUNK_CELLS), voxels);
    return cubeTally;
  }
  const { min, max } = bounds;
  const fromX = Math.max(x * size, min[0]);
  const length = Math.min(x * size + size - 1, max[0]) + 1 - fromX;
  for (let by = Math.max(y * size, min[1]); by <= Math.min(y * size + size - 1, max[1]); by++) {
    for (let bz = Math.max(z * size, min[2]); bz <= Math.min(z * size + size - 1, max[2]); bz++) {
      const first = cellIndex(fromX, by, bz);
      const step = length > 2 && chunk.isRun(first, length) ? length : 1;
      for (let cell = first; cell < first + length; cell += step)
        addToTally(cubeTally, chunk.get(cell), step, voxels);
    }
  }
  if (size === CHUNK) chunkTallies.set(chunk, { ...cubeTally, revision: chunk.revision });
  return cubeTally;
}

const placed = new Float32Array(PADDED_VOLUME);
const dug = new Float32Array(PADDED_VOLUME);
/** The voxel of the part that placed the most, and how much that was. */
const leading = new Int32Array(PADDED_VOLUME);
const leadingCount = new Int32Array(PADDED_VOLUME);

/**
 * A coarse voxel takes a placed block once there are enough to reach halfway across it, so a mast one block
 * thick stays in sight while a lone block drops out. It turns to air once half of it is dug.
 */
function overlayCoarse(volume: Volume, key: ChunkKey, chunks: Iterable<EditChunk>, voxels: Int32Array): void {
  for (const sums of [placed, dug, leadingCount]) sums.fill(0);
  const shift = Math.min(key.level, 5);
  for (const chunk of chunks) {
    forEachCube(key, chunk, shift, (x, y, z, index) => {
      const tally = tallyCube(chunk, x, y, z, shift, voxels);
      placed[index] += tally.placed;
      dug[index] += tally.dug;
      // Ties go to the larger voxel, so the order of chunks does not matter.
      if (tally.placed > 0 && (tally.placed - leadingCount[index] || tally.voxel - leading[index]) > 0) {
        leadingCount[index] = tally.placed;
        leading[index] = tally.voxel;
      }
    });
  }
  const size = 2 ** key.level;
  for (let i = 0; i < PADDED_VOLUME; i++) {
    if (placed[i] >= size / 2) volume[i] = leading[i];
    else if (dug[i] >= size ** 3 / 2) volume[i] = AIR;
  }
}

/** `voxels` is the registry's. `chunks` may include some that do not touch the volume. */
export function overlayEdits(
  volume: Volume,
  key: ChunkKey,
  chunks: Iterable<EditChunk>,
  voxels: Int32Array,
): void {
  if (key.level > 0) return overlayCoarse(volume, key, chunks, voxels);
  for (const chunk of chunks) {
    forEachCube(key, chunk, 0, (x, y, z, index) => {
      const id = chunk.get(cellIndex(x, y, z));
      if (id !== UNEDITED) volume[index] = voxels[id];
    });
  }
}
