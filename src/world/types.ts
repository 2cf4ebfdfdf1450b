import type { Vec3 } from '../common/check.ts';
import type { ResolvedWorldConfig } from './config.ts';

export interface RayHit {
  block: string;
  /** The block that was hit. */
  position: [number, number, number];
  /** Of the face that the ray entered by: all zeros if it started inside the block. */
  normal: [number, number, number];
  distance: number;
}

/**
 * Generated terrain and the edits made to it. It needs no GPU and no DOM. Block (0, 0, 0) spans 0 to 1 on each
 * axis, fractions are rounded down, and coordinates beyond ±2^26 are refused.
 */
export interface World {
  readonly config: Readonly<ResolvedWorldConfig>;
  /** The name of every block that this world knows. */
  readonly blockNames: readonly string[];
  /** The block's name. `null` is kept for blocks that are not known yet, which generated worlds never have. */
  getBlock(x: number, y: number, z: number): string | null;
  setBlock(x: number, y: number, z: number, name: string): void;
  /** Both corners are included. One call can touch at most 32,768 chunks, such as 1,024³ blocks. */
  fill(corner: Vec3, opposite: Vec3, name: string): void;
  /** The first block along the ray within `reach` blocks. It passes through air and water. */
  raycast(origin: Vec3, direction: Vec3, reach: number): RayHit | null;
  /** The y of the highest block that is not air, or `null` if the column is empty. */
  surfaceAt(x: number, z: number): number | null;
  /** Resolves when every block of the box is known. */
  load(corner: Vec3, opposite: Vec3): Promise<void>;
}
