// A change to a world that names its blocks, so that it means the same in any other.
import type { BlockDefinition } from '../../blocks/definition.ts';
import type { OwnTile } from '../../blocks/art/tiles.ts';
import type { Vec3 } from '../../common/check.ts';
import { growBox, type Box } from '../box.ts';
import type { Runs } from '../edits/runs.ts';
import type { SavedTick } from '../simulation/ticks.ts';

/** Chunks that the boxes of a patch can touch, since a box takes a few bytes however much work it is. */
export const MAX_BOXED_CHUNKS = 65536;

/** Blocks are given as indices: 0 takes an edit away, and the others count `names` from 1. */
export interface Patch {
  names: string[];
  /** They are filled first, in this order. */
  boxes: (Box & { index: number })[];
  /** The runs of each lie in order, and do not overlap. */
  chunks: { x: number; y: number; z: number; runs: Runs }[];
  /** All data within the first box is taken away. */
  clears?: boolean;
  blocks?: BlockDefinition[];
  tiles?: Record<string, OwnTile>;
  ticks?: SavedTick[];
}

/** What a patch would do. */
export interface PatchInfo {
  /** Around what it writes, both corners included. With no cells, `max` is below `min`. */
  readonly min: Vec3;
  readonly max: Vec3;
  /** How many cells it writes. */
  readonly count: number;
  /** The blocks that it puts there. `null` stands for the terrain's own, as after an undo. */
  readonly blocks: readonly (string | null)[];
  /** It also sets or removes data, schedules ticks, or adds blocks or tiles. */
  readonly hasMore: boolean;
}

export function emptyBox(): Box {
  return { min: [0, 0, 0], max: [-1, -1, -1] };
}

export function volumeOf({ min, max }: Box, shift = 0): number {
  return min.reduce((count, low, axis) => count * ((max[axis] >> shift) - (low >> shift) + 1), 1);
}

export function infoOfPatch({ names, boxes, chunks, clears, blocks, tiles, ticks }: Patch): PatchInfo {
  const [first = emptyBox(), ...others] = [
    ...boxes,
    ...chunks.map(({ x, y, z, runs }) => runs.bounds(x, y, z)),
  ];
  const { min, max } = structuredClone(first);
  for (const other of others) growBox({ min, max }, other);
  const indices = new Set(boxes.map(({ index }) => index));
  let count = boxes.reduce((sum, box) => sum + volumeOf(box), 0);
  for (const { runs } of chunks)
    runs.forEach((_start, length, index) => {
      count += length;
      indices.add(index);
    });
  return {
    min,
    max,
    count,
    blocks: Array.from(indices, (index) => names[index - 1] ?? null),
    hasMore: Boolean(clears || blocks || tiles || ticks) || chunks.some(({ runs }) => runs.data),
  };
}
