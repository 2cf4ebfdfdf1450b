// What a block looks like, for formats that do not know our blocks.
import type { ModelColor } from '../../blocks/color.ts';
import { channelsOf } from '../../blocks/art/material.ts';
import { pictureOf } from '../../blocks/art/pictures.ts';
import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import { LAYER_TRANSPARENT, TILE } from '../../constants.ts';
import { toHex } from '../model/color.ts';

const TOP = 2;

function meanTexel(texels: Uint8Array): number[] {
  const sums = [0, 0, 0, 0];
  texels.forEach((value, at) => (sums[at & 3] += (at & 3) === 3 ? value : value * texels[at | 3]));
  return sums.map((sum, channel) => sum / (channel === 3 ? texels.length / 4 : sums[3] || 1));
}

/** A block of one colour keeps it exactly, and a textured one takes the mean of its top. */
export function colorOf(block: Block, registry: BlockRegistry): ModelColor {
  const top = block.materials[TOP];
  const mean =
    top.tile || top.tint ? meanTexel(pictureOf(top, registry.tiles, TILE).data) : [255, 255, 255, 255];
  const rgba = channelsOf(top.color).map((tint, channel) => Math.round((tint * mean[channel]) / 255));
  const emission = Math.max(...block.emission);
  const isClear = (top.layer ?? block.layer) === LAYER_TRANSPARENT && rgba[3] < 255;
  return {
    color: toHex(rgba),
    ...(isClear && { alpha: Math.round(rgba[3] / 0.255) / 1000 }),
    ...(emission > 0 && { emission }),
  };
}

/** Glass and lights are far from anything that is neither. */
function lookDistance(a: ModelColor, b: ModelColor): number {
  const [one, other] = [channelsOf(a.color), channelsOf(b.color)];
  const kinds = Number(!a.alpha !== !b.alpha) + Number(!a.emission !== !b.emission);
  return (
    3 * (one[0] - other[0]) ** 2 + 4 * (one[1] - other[1]) ** 2 + 2 * (one[2] - other[2]) ** 2 + 1e6 * kinds
  );
}

export function nearest(color: ModelColor, candidates: readonly ModelColor[]): number {
  const distances = candidates.map((candidate) => lookDistance(color, candidate));
  return distances.indexOf(Math.min(...distances));
}
