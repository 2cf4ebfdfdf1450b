import { colorOfName } from '../../blocks/color.ts';
import { normalOf } from '../../blocks/shapes/geometry.ts';
import { channelsOf, type Material } from '../../blocks/art/material.ts';
import { facesOf } from '../../blocks/shapes/faces.ts';
import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import { LAYER_CUTOUT, LAYER_TRANSPARENT } from '../../constants.ts';
import { packColor, ShapeWriter, type Paint, type Shape } from './shape.ts';

/** A block set's tiles are in the atlas only for the states that have ids. `what` is for errors. */
export function blockOf(registry: BlockRegistry, name: string, what: string): Block {
  return colorOfName(name) ? registry.describe(name) : registry.blocks[registry.id(name, what, false)];
}

/** Adds the material to `materials`, unless it is a plain colour. */
export function paintOf(material: Material, emission: number, materials: Material[]): Paint {
  return {
    color: packColor(material.color ?? '#ffffff') | (emission << 24),
    tile: material.tile || material.tint ? materials.push({ ...material, picks: undefined }) - 1 : 0,
  };
}

/** The faces of a block that stands alone. A fence or a pane reaches east and west. */
export function blockShape(block: Block): Shape {
  const writer = new ShapeWriter();
  const materials: Material[] = [{}];
  const faces = facesOf(block).filter(({ needs = 0 }) => needs < 2);
  const layerOf = ({ layer, slot }: (typeof faces)[number]): number =>
    layer ?? block.materials[slot].layer ?? block.layer;
  for (let layer = 0; layer <= LAYER_TRANSPARENT; layer++) {
    for (const { slot, geometry } of faces.filter((face) => layerOf(face) === layer)) {
      const { corners, uvs, isEvenlyLit, rank = 0 } = geometry;
      const material = block.materials[slot];
      const paint = paintOf(material, material.emission ?? Math.max(...block.emission), materials);
      const normal = normalOf(corners);
      const lift = rank / 64 / (Math.hypot(...normal) || 1);
      for (const corner of [0, 1, 2, 0, 2, 3]) {
        // Drawn in a little, so that the edge of its picture never shows the texel beyond.
        const [u, v] = uvs[corner].map((at, axis) => (at + Math.sign(uvs[corner ^ 2][axis] - at) / 32) / 16);
        const position = corners[corner].map((at, axis) => (at + normal[axis] * lift) / 16);
        writer.add(position, isEvenlyLit ? [0, 1, 0] : normal, paint, 1, u, v);
      }
    }
    const isTransparent = layer === LAYER_TRANSPARENT;
    const opacity = isTransparent ? channelsOf(block.definition.color)[3] / 255 : 1;
    writer.endPart({ cutoff: layer === LAYER_CUTOUT ? 0.5 : 0, isTransparent, opacity });
  }
  return writer.finish({ materials, pivot: [0.5, 0, 0.5] });
}
