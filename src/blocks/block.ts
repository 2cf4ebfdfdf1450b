// One orientation of a kind of block, and what the mesher knows of it.
import type { Vec3 } from '../common/check.ts';
import {
  CLEAR,
  CONNECTS,
  COVERS_SHIFT,
  FLUID,
  LAYER_OPAQUE,
  LAYER_SHIFT,
  LAYER_TRANSPARENT,
  NO_FACING,
  OPAQUE,
  SHAPED,
} from '../constants.ts';
import { LAYER_NAMES, type BlockDefinition } from './definition.ts';
import { connects } from './parts.ts';
import type { FaceTemplate, Shape } from './shapes.ts';

export interface Block {
  readonly id: number;
  /** With its orientation, in canonical form. `definition.name` is the bare name. */
  readonly name: string;
  readonly definition: BlockDefinition;
  readonly shape: Shape;
  readonly layer: number;
  readonly emission: Vec3;
}

export function createBlock(id: number, name: string, definition: BlockDefinition, shape: Shape): Block {
  const { emission = 0, layer = 'opaque' } = definition;
  return {
    id,
    name,
    definition,
    shape,
    layer: LAYER_NAMES.indexOf(layer),
    emission: typeof emission === 'number' ? [emission, emission, emission] : emission,
  };
}

/** Of any block but air, whose voxel is 0. */
export function voxelOf(block: Block): number {
  const { id, shape, layer, definition } = block;
  let kind = layer === LAYER_OPAQUE ? OPAQUE : CLEAR;
  if (shape.faces.length > 0) kind = SHAPED;
  else if (definition.fluid && layer === LAYER_TRANSPARENT) kind |= FLUID;
  if (connects(block)) kind |= CONNECTS;
  const covers = layer === LAYER_OPAQUE ? shape.covers : 0;
  return id | kind | (layer << LAYER_SHIFT) | (covers << COVERS_SHIFT);
}

export function tabulateShapes(blocks: readonly Block[]): [table: Int32Array, templates: FaceTemplate[]] {
  const templates: FaceTemplate[] = [];
  const rules: number[] = [];
  const spans = new Map<Shape, number>();
  for (const { shape } of blocks) {
    if (spans.has(shape)) continue;
    spans.set(shape, (blocks.length + rules.length) | (shape.faces.length << 20));
    for (const face of shape.faces) {
      rules.push((face.hiddenBy ?? NO_FACING) | ((face.needs ?? NO_FACING) << 3) | (templates.length << 6));
      templates.push(face);
    }
  }
  return [Int32Array.from([...blocks.map(({ shape }) => spans.get(shape)!), ...rules]), templates];
}
