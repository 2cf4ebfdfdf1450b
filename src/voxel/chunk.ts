import { PADDED, PADDED_AREA } from '../constants.ts';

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
