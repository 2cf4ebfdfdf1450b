// What the rules of the simulation have in common. A rule looks at one block, and says what should become of it.
import { AIR, type Block, type BlockRegistry } from '../../blocks/registry.ts';
import type { Vec3 } from '../../common/check.ts';

/** The world around the block that is looked at. */
export interface Surroundings {
  readonly registry: BlockRegistry;
  /** By its offset. */
  at(dx: number, dy: number, dz: number): Block;
}

export interface Outcome {
  /** It happens in the steps whose numbers are multiples of this, so that a whole front moves at once. */
  beat: number;
  /** Blocks by their offsets. */
  puts: [offset: Vec3, name: string][];
}

export const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
/** In blocks. Nothing falls farther with no ground below, or it would never stop. */
const MAX_DROP = 256;

/** Air, and the plants that are swept away. */
export function isOpen({ id, shape, isWet }: Block): boolean {
  return id === AIR || (shape.isPlant === true && !isWet);
}

/** 0 for a source, up to 7 for the thinnest flow, and -1 for what is no fluid that can flow. */
export function levelOf({ definition, state }: Block): number {
  if (!definition.fluid || state.level === undefined) return -1;
  // Minecraft's levels from 8 on are falling.
  return Number(state.level) > 7 ? 1 : Number(state.level);
}

export function isKind(a: Block, b: Block): boolean {
  return a.definition.name === b.definition.name;
}

export function hasGroundBelow({ at }: Surroundings): boolean {
  for (let depth = 1; depth <= MAX_DROP; depth++) if (at(0, -depth, 0).id !== AIR) return true;
  return false;
}
