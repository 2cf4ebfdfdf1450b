// One state of a kind of block, and what the mesher knows of it.
import type { Vec3 } from '../common/check.ts';
import {
  BULKY,
  CLEAR,
  CONNECTS,
  COVERS_SHIFT,
  FLUID,
  LAYER_OPAQUE,
  LAYER_SHIFT,
  LAYER_TRANSPARENT,
  LIQUID,
  OPAQUE,
  SHAPED,
} from '../constants.ts';
import { LAYER_NAMES } from './definition.ts';
import { heightOfLevel } from './shapes/fluids.ts';
import { isBulky, type Part } from './shapes/geometry.ts';
import { connects } from './shapes/parts.ts';
import { SHAPES } from './shapes/shapes.ts';
import { solidsOf, type BlockSpec } from './states.ts';

export interface Block extends BlockSpec {
  readonly id: number;
  readonly layer: number;
  readonly emission: Vec3;
  /** The boxes that stop a body. */
  readonly solids: readonly Part[];
  /** How far up fluid stands in it, 0 to 1. */
  readonly fluidHeight: number;
  /** That fluid can be seen through. */
  readonly isWet: boolean;
}

export function createBlock(id: number, spec: BlockSpec): Block {
  const { name, definition, state, shape, materials } = spec;
  const { emission = 0, layer = 'opaque', fluid = false } = definition;
  const isFlooded = shape.isFlooded === true;
  return {
    id,
    name,
    definition,
    state,
    shape,
    materials,
    layer: LAYER_NAMES.indexOf(layer),
    emission: typeof emission === 'number' ? [emission, emission, emission] : emission,
    solids: solidsOf(spec),
    fluidHeight: fluid || isFlooded ? heightOfLevel(shape.level ?? 0) / 15 : 0,
    isWet: isFlooded || (fluid && layer === 'transparent'),
  };
}

/** Of any block but air, whose voxel is 0. */
export function voxelOf(block: Block): number {
  const { id, shape, layer } = block;
  let kind = layer === LAYER_OPAQUE ? OPAQUE : CLEAR;
  if (shape !== SHAPES.cube) kind = SHAPED;
  const isShapedFluid = kind === SHAPED && !shape.level && !shape.isFlooded;
  if (block.fluidHeight > 0 && !isShapedFluid) kind |= block.isWet ? LIQUID | FLUID : LIQUID;
  if (kind & SHAPED && (shape.level ? layer !== LAYER_TRANSPARENT : isBulky(shape))) kind |= BULKY;
  if (connects(block)) kind |= CONNECTS;
  const covers = layer === LAYER_OPAQUE ? shape.covers : 0;
  return id | kind | (layer << LAYER_SHIFT) | (covers << COVERS_SHIFT);
}
