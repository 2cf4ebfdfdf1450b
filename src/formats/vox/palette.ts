import type { PaletteEntry } from '../../world/model.ts';
import { isBuiltin } from '../model/builtin.ts';
import { toHex } from '../model/color.ts';
import type { Dict, VoxFile } from './chunks.ts';

/** In a material that we wrote: the block that the colour stands for. Other programs ignore it. */
export const BLOCK_KEY = '_voxelith_block';

const CUBE_STEPS = [255, 204, 153, 102, 51, 0];
const RAMP_STEPS = [238, 221, 187, 170, 136, 119, 85, 68, 34, 17];
/** Clearer glass would not be seen without refraction. */
const MIN_ALPHA = 0.05;
const CLOUD_ALPHA = 0.35;

/** The format's own palette: a colour cube without its black, and then ramps of red, green, blue and grey. */
function defaultColor(index: number): number[] {
  const at = index - 1;
  if (at < 215) return [Math.floor(at / 36), Math.floor(at / 6) % 6, at % 6].map((step) => CUBE_STEPS[step]);
  const ramp = Math.floor((at - 215) / 10);
  return [0, 1, 2].map((channel) => (ramp === channel || ramp === 3 ? RAMP_STEPS[(at - 215) % 10] : 0));
}

/** The first of `keys` that holds a number. Files of different ages name one value differently. */
function numberOf(material: Dict, ...keys: string[]): number {
  return keys.map((key) => parseFloat(material.get(key) ?? '')).find(Number.isFinite) ?? 0;
}

export function paletteEntry({ rgba, materials }: VoxFile, index: number): PaletteEntry {
  const color = toHex(rgba ? rgba.subarray(4 * index - 4) : defaultColor(index));
  const material: Dict = materials.get(index) ?? new Map();
  const block = material.get(BLOCK_KEY);
  if (block && isBuiltin(block)) return block;

  const type = material.get('_type');
  let [clearness, glow] = [0, 0];
  if (type === '_glass') clearness = numberOf(material, '_trans', '_alpha', '_weight');
  else if (type === '_media') clearness = 1 - CLOUD_ALPHA;
  else if (type === '_emit') glow = numberOf(material, '_emit', '_weight');
  else if (type === '_blend')
    [clearness, glow] = [numberOf(material, '_trans', '_alpha'), numberOf(material, '_emit')];

  const alpha = Math.max(MIN_ALPHA, Math.round(1000 * (1 - clearness)) / 1000);
  const emission = Math.min(15, Math.max(1, Math.round(15 * glow * (1 + numberOf(material, '_flux')))));
  return { color, ...(alpha < 1 && { alpha }), ...(glow > 0 && { emission }) };
}
