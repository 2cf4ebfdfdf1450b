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

/** From the deflated bytes, in base64. */
export async function decodeTiles(stored: string): Promise<Int16Array[]> {
  const text = atob(stored);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const inflated = new Response(bytes).body!.pipeThrough(new DecompressionStream('deflate'));
  const residuals = new Int8Array(await new Response(inflated).arrayBuffer());
  const area = RELIEF_TILE * RELIEF_TILE;
  return Array.from({ length: residuals.length / area }, (_, tile) => {
    const heights = new Int16Array(area);
    for (let i = 0; i < area; i++) heights[i] = predictHeight(heights, i) + residuals[tile * area + i];
    return heights;
  });
}
