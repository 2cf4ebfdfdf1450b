// Draws a texture from its recipe: layers with spaces between them, each `pattern:settings#colour`. A pattern can also be
// a built-in tile, whose shades are kept. `#0` erases, two more digits are the alpha, and `~` stands for the frame.
import { tileOf } from '../../art/atlas.ts';
import { channelsOf } from '../../art/material.ts';
import { meanOf } from '../../art/texels.ts';
import type { Tile } from '../../art/tiles.ts';
import { words } from '../families.ts';
import { FIGURES } from './figures.ts';
import { SURFACES } from './patterns.ts';

const PATTERNS = { ...SURFACES, ...FIGURES };
const FRAMES = 4;

const brightness = (texel: ArrayLike<number>): number => 0.3 * texel[0] + 0.55 * texel[1] + 0.15 * texel[2];

function drawLayer(layer: string, out: Uint8ClampedArray): void {
  const [figure, hex] = layer.split('#');
  const [name, list] = figure.split(':');
  const settings = list?.split(',').map(Number) ?? [];
  const color = channelsOf(hex?.length === 3 ? `#${hex.replace(/./g, '$&$&')}` : `#${hex ?? ''}`);
  const base = Object.hasOwn(PATTERNS, name) ? null : tileOf({ tile: name });
  for (let at = 0; at < out.length; at += 4) {
    const texel = base?.data.subarray(at, at + 4);
    const shade = texel
      ? texel[3] && (brightness(texel) / brightness(meanOf(base!))) ** 0.85
      : PATTERNS[name]((at >> 2) & 15, at >> 6, ...settings);
    if (shade === 0) continue;
    if (hex === '0') out[at + 3] = 0;
    else if (!hex) out.set(texel!, at);
    else
      out.set(
        [
          color[0] * shade,
          color[1] * shade,
          color[2] * shade,
          hex.length > 6 ? color[3] : (texel?.[3] ?? 255),
        ],
        at,
      );
  }
}

export function drawRecipe(recipe: string): Tile {
  const frames = recipe.includes('~') ? FRAMES : 1;
  const data = new Uint8ClampedArray(1024 * frames);
  for (let frame = 0; frame < frames; frame++)
    for (const layer of words(recipe.replaceAll('~', String(frame))))
      drawLayer(layer, data.subarray(1024 * frame, 1024 * (frame + 1)));
  return { width: 16, height: 16, data: new Uint8Array(data.buffer), ...(frames > 1 && { frames, fps: 8 }) };
}
