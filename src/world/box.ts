import { checkNumber, checkVec3, VoxelithError, type Vec3 } from '../common/check.ts';
import { CHUNK, MAX_COORDINATE } from '../constants.ts';
import type { ChunkKey } from '../voxel/chunk.ts';

/** Blocks from `min` to `max`, both included. */
export interface Box {
  readonly min: [number, number, number];
  readonly max: [number, number, number];
}

export function copyBox({ min, max }: Box): Box {
  return { min: [...min], max: [...max] };
}

/** Makes `box` cover `other` too. */
export function growBox(box: Box, other: Box): void {
  for (let axis = 0; axis < 3; axis++) {
    box.min[axis] = Math.min(box.min[axis], other.min[axis]);
    box.max[axis] = Math.max(box.max[axis], other.max[axis]);
  }
}

export function boxOfChunk({ level, x, y, z }: ChunkKey): Box {
  const size = CHUNK << level;
  return {
    min: [x * size, y * size, z * size],
    max: [(x + 1) * size - 1, (y + 1) * size - 1, (z + 1) * size - 1],
  };
}

/** In blocks, from a point to the nearest one of the box. */
export function distanceToBox({ min, max }: Box, point: ArrayLike<number>): number {
  let squared = 0;
  for (let axis = 0; axis < 3; axis++)
    squared += Math.max(min[axis] - point[axis], point[axis] - max[axis] - 1, 0) ** 2;
  return Math.sqrt(squared);
}

export function boxesMeet(a: Box, b: Box): boolean {
  return a.min.every((min, axis) => min <= b.max[axis] && a.max[axis] >= b.min[axis]);
}

/** What two boxes that meet have in common. */
export function clipBox(a: Box, b: Box): Box {
  return {
    min: [Math.max(a.min[0], b.min[0]), Math.max(a.min[1], b.min[1]), Math.max(a.min[2], b.min[2])],
    max: [Math.min(a.max[0], b.max[0]), Math.min(a.max[1], b.max[1]), Math.min(a.max[2], b.max[2])],
  };
}

export function boxAt([x, y, z]: Vec3): Box {
  return { min: [x, y, z], max: [x, y, z] };
}

export function checkBox(corner: Vec3, opposite: Vec3, names = ['corner', 'the opposite corner']): Box {
  const a = checkVec3(names[0], corner, MAX_COORDINATE).map(Math.floor);
  const b = checkVec3(names[1], opposite, MAX_COORDINATE).map(Math.floor);
  return {
    min: [Math.min(a[0], b[0]) | 0, Math.min(a[1], b[1]) | 0, Math.min(a[2], b[2]) | 0],
    max: [Math.max(a[0], b[0]) | 0, Math.max(a[1], b[1]) | 0, Math.max(a[2], b[2]) | 0],
  };
}

/** Refuses a box that touches more than `limit` chunks. `what` is the call, such as "fill". */
export function checkChunkCount(what: string, { min, max }: Box, limit: number): void {
  const chunks = min.reduce((count, low, axis) => count * ((max[axis] >> 5) - (low >> 5) + 1), 1);
  if (chunks <= limit) return;
  throw new VoxelithError(
    `This ${what} touches ${chunks} chunks of 32³ blocks, and one ${what} can touch at most ${limit}.`,
  );
}

export function forEachChunk({ min, max }: Box, visit: (x: number, y: number, z: number) => void): void {
  for (let y = min[1] >> 5; y <= max[1] >> 5; y++) {
    for (let z = min[2] >> 5; z <= max[2] >> 5; z++) {
      for (let x = min[0] >> 5; x <= max[0] >> 5; x++) visit(x, y, z);
    }
  }
}

export function checkCoordinate(name: string, value: unknown): number {
  return Math.floor(checkNumber(name, value, -MAX_COORDINATE, MAX_COORDINATE)) | 0;
}

export function checkPlace(x: unknown, y: unknown, z: unknown): Box['min'] {
  return [checkCoordinate('x', x), checkCoordinate('y', y), checkCoordinate('z', z)];
}
