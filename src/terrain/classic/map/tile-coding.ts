// The built-in tiles are stored as a byte a sample: how far its height is from what its neighbours predict.
import { RELIEF_TILE } from '../table/layout.ts';

/** The stored height of a tile's summit. */
export const STORED_LEVELS = 1023;

/** From the samples before `i`, which lie west and north of it. */
export function predictHeight(heights: Int16Array, i: number): number {
  if (i < RELIEF_TILE) return i === 0 ? 0 : heights[i - 1];
  if (i % RELIEF_TILE === 0) return heights[i - RELIEF_TILE];
  return heights[i - 1] + heights[i - RELIEF_TILE] - heights[i - RELIEF_TILE - 1];
}
