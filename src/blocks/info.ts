import { LAYER_OPAQUE } from '../constants.ts';
import type { Block } from './block.ts';
import { LAYER_NAMES } from './definition.ts';
import type { Properties, State } from './shapes/shapes.ts';

/** What one state of a block is like. */
export interface BlockInfo {
  /** As `getBlock` gives it. */
  readonly name: string;
  /** The value of each of its properties. */
  readonly state: State;
  /** The values that each can have. */
  readonly states: Properties;
  /** It stops bodies. */
  readonly solid: boolean;
  /** `[x0, y0, z0, x1, y1, z1]` of what stops them, in blocks. Of a fence that joins its neighbours, only the post. */
  readonly boxes: readonly (readonly number[])[];
  /** It hides all that is behind it, and lets no light through. */
  readonly opaque: boolean;
  readonly layer: (typeof LAYER_NAMES)[number];
  readonly fluid: boolean;
  /** It is no fluid itself, but stands in water. */
  readonly waterlogged: boolean;
  /** How far up fluid stands in it, 0 to 1. */
  readonly fluidHeight: number;
  /** The strongest of the three levels in `light`. */
  readonly emission: number;
  /** The red, green and blue that it gives off, 0 to 15. */
  readonly light: readonly number[];
  readonly climbable: boolean;
  readonly friction: number;
}

export function infoOf(block: Block, states: Properties): BlockInfo {
  const { name, definition, shape, layer, solids, emission, fluidHeight } = block;
  return structuredClone({
    name,
    state: block.state,
    states,
    solid: solids.length > 0,
    boxes: solids
      .filter(({ needs }) => needs === undefined)
      .map(({ min, max }) => [...min, ...max].map((at) => at / 16)),
    opaque: layer === LAYER_OPAQUE && shape.covers === 63,
    layer: LAYER_NAMES[layer],
    fluid: definition.fluid ?? false,
    waterlogged: shape.isFlooded ?? false,
    fluidHeight,
    emission: Math.max(...emission),
    light: emission,
    climbable: definition.climbable ?? false,
    friction: definition.friction ?? 1,
  });
}
