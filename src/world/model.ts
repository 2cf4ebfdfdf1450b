import type { ModelColor } from '../blocks/color.ts';
import type { Vec3 } from '../common/check.ts';

/**
 * A block's name, or a colour with its material. `'air'` marks a cell that the file holds but that is not
 * drawn, such as a barrier.
 */
export type PaletteEntry = string | ModelColor;

/** Sparse voxels, y up, cropped to the occupied cells, with the low corner at 0. */
export interface Model {
  readonly size: Vec3;
  /** How many cells are occupied. The box of `size` can be billions of times larger. */
  readonly count: number;
  /** Every entry is in use. Two can be equal. */
  readonly palette: readonly PaletteEntry[];
  /** What was left out or replaced, as plain text that can quote the file. */
  readonly warnings: readonly string[];
  /** Visits each occupied cell once. Neighbours tend to come together, but no order is promised. */
  forEach(visit: (x: number, y: number, z: number, paletteIndex: number) => void): void;
  /** Visits each square of 4 × 4 columns whose biome it knows, by its low corner. Tints follow them. */
  forEachBiome?(visit: (x: number, z: number, biome: string) => void): void;
}
