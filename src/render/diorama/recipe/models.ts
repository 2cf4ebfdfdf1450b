// A block's model as points, from which its fine voxels and their colours are made.
import type { Block } from '../../../blocks/block.ts';
import { normalOf } from '../../../blocks/shapes/geometry.ts';
import { channelsOf, type Material } from '../../../blocks/art/material.ts';
import { texelAt, type Picture } from '../../../blocks/art/pictures.ts';
import { facesOf } from '../../../blocks/shapes/faces.ts';
import { LAYER_CUTOUT, TILE } from '../../../constants.ts';

/** In sixteenths of a block: how far apart points are, and how far behind its face each lies. */
const SPACING = 0.7;
const DEPTH = 0.25;

export interface ModelVoxels {
  /** 1 for each sixteenth that a face passes through, with x running fastest, then z. */
  filled: Uint8Array;
  /** By facing: what is seen from there, with u along z or else x, and v down or else along z. */
  views: Uint8Array[];
}

/** Those that lie outside the block are left out. Faces that need a neighbour count if `has` says so. */
export function voxelize(
  block: Block,
  pictureOf: (material: Material) => Picture,
  has: (needs: number) => boolean = () => true,
): ModelVoxels {
  const filled = new Uint8Array(TILE ** 3);
  const views = Array.from({ length: 6 }, () => new Uint8Array(4 * TILE * TILE));
  const nearest = new Float32Array(6 * TILE * TILE).fill(-Infinity);
  for (const { geometry, slot, needs, layer = block.layer } of facesOf(block)) {
    if (needs !== undefined && !has(needs)) continue;
    const { corners, uvs } = geometry;
    const picture = pictureOf(block.materials[slot]);
    const color = channelsOf(block.materials[slot].color);
    const across = normalOf(corners);
    const normal = across.map((part) => part / Math.hypot(...across));
    const [rows, columns] = [1, 3].map((i) =>
      Math.ceil(Math.hypot(...corners[i].map((at, a) => at - corners[0][a])) / SPACING),
    );
    for (let i = 0; i < rows * columns; i++) {
      const [s, t] = [((i % rows) + 0.5) / rows, (Math.floor(i / rows) + 0.5) / columns];
      const blend = (of: readonly (readonly number[])[], a: number): number =>
        of[0][a] + s * (of[1][a] - of[0][a]) + t * (of[3][a] - of[0][a]);
      const texel = texelAt(picture, blend(uvs, 0), blend(uvs, 1));
      if (layer === LAYER_CUTOUT && picture.data[texel + 3] < 128) continue;
      const point = [0, 1, 2].map((a) => blend(corners, a) - DEPTH * normal[a]);
      if (point.some((at) => at < -0.5 || at > TILE + 0.5)) continue;
      const [x, y, z] = point.map((at) => Math.min(Math.max(Math.floor(at), 0), TILE - 1));
      filled[x + TILE * (z + TILE * y)] = 1;
      for (let facing = 0; facing < 6; facing++) {
        const sign = facing & 1 ? -1 : 1;
        const pixel = facing >> 1 === 1 ? x + TILE * z : (facing < 2 ? z : x) + TILE * (TILE - 1 - y);
        // Of the faces in one voxel, that which looks this way wins.
        const nearness = sign * ([x, y, z][facing >> 1] + 0.4 * normal[facing >> 1]);
        if (nearness < nearest[facing * TILE * TILE + pixel]) continue;
        nearest[facing * TILE * TILE + pixel] = nearness;
        for (let c = 0; c < 4; c++) views[facing][4 * pixel + c] = (picture.data[texel + c] * color[c]) / 255;
      }
    }
  }
  return { filled, views };
}
