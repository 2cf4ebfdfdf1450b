// Imported on demand, so that worlds without relief never fetch it.
import stored from '../../../../assets/relief.json' with { type: 'json' };
import { RELIEF_TILE } from '../table/layout.ts';
import { predictHeight } from './tile-coding.ts';

export async function decodeBuiltinTiles(): Promise<Int16Array[]> {
  const text = atob(stored.deflated);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  const residuals = new Int8Array(await new Response(inflated).arrayBuffer());
  const area = RELIEF_TILE * RELIEF_TILE;
  return Array.from({ length: residuals.length / area }, (_, tile) => {
    const heights = new Int16Array(area);
    for (let i = 0; i < area; i++) heights[i] = predictHeight(heights, i) + residuals[tile * area + i];
    return heights;
  });
}
