import { CHUNK } from '../constants.ts';
import type { ChunkNode } from './node.ts';

/** How much of the world to hold, and how finely. */
export interface Detail {
  /** In blocks. */
  viewDistance: number;
  /** A voxel is split if it is nearer than this many of its own widths. `Infinity` keeps all at level 0. */
  splitRatio: number;
  /** In blocks: nearer than this, everything is at level 0. */
  fullDetail: number;
  /** Nearer than this, towns get finer voxels, since houses lose their shape sooner than land does. Memory pressure drops it first. */
  townDetail?: number;
  /** Nothing is split beyond this level. */
  finestLevel?: number;
}

interface Town {
  readonly position: ArrayLike<number>;
  readonly radius: number;
}

export interface Viewpoint {
  readonly position: ArrayLike<number>;
  /** Of length 1. */
  readonly forward: ArrayLike<number>;
  /** In radians: how far from `forward` the picture reaches. */
  readonly spread: number;
}

/** In radians: how far the camera may turn before the heading follows. */
const TURN_SLACK = 0.2;
/** While detail is narrow, the `splitRatio` of what is not ahead is cut to this share: one level coarser. */
const BEHIND_SHARE = 0.5;
/** In blocks: how far a town's houses reach below its square, and above it. */
const [TOWN_DEPTH, TOWN_HEIGHT] = [4, 32];
/** Of a town's radius. The rest is mostly gardens. */
const TOWN_CORE = 0.8;
/** How many times as far as land a town keeps each level. */
const TOWN_GAIN = 1.75;
const CELL = 16;
/** How far the camera may stray from the anchor on each axis: past the edge of its cell, so that it cannot flip. */
const SLACK = CELL / 2 + 2;

/**
 * Decides which chunks are wanted. It measures from an anchor that follows the camera in steps, so the answer
 * depends on the place alone, and small moves back and forth change nothing.
 */
export class DetailRule {
  readonly anchor = [NaN, NaN, NaN];
  detail: Detail = { viewDistance: 0, splitRatio: 0, fullDetail: 0 };
  /** Full detail is kept only for what is ahead. */
  isNarrow = false;
  /** The coarsest level that is drawn. Its chunks are half as wide as the view is far. */
  topLevel = 0;
  private readonly heading = [0, 0, 0];
  /** The same along the ground, so that a look at one's feet or at the sky keeps the land ahead. */
  private readonly bearing = [0, 0, -1];
  private spread = 0;

  constructor(private readonly towns: readonly Town[] = []) {}

  /** Whether the heading moved. */
  turn({ forward, spread }: Viewpoint): boolean {
    const { heading, bearing } = this;
    const cosine = forward[0] * heading[0] + forward[1] * heading[1] + forward[2] * heading[2];
    const strayed = Math.acos(Math.min(cosine, 1)) + Math.abs(spread - this.spread);
    if (strayed <= TURN_SLACK) return false;
    this.spread = spread;
    const level = Math.hypot(forward[0], forward[2]);
    for (let axis = 0; axis < 3; axis++) {
      heading[axis] = forward[axis];
      if (axis !== 1 && level > 0) bearing[axis] = forward[axis] / level;
    }
    return true;
  }

  /** Whether the anchor moved. */
  follow(position: ArrayLike<number>): boolean {
    let moved = false;
    for (let axis = 0; axis < 3; axis++) {
      if (Math.abs(position[axis] - this.anchor[axis]) <= SLACK) continue;
      this.anchor[axis] = Math.round(position[axis] / CELL) * CELL;
      moved = true;
    }
    return moved;
  }

  setDetail(detail: Detail, isNarrow: boolean): void {
    this.detail = detail;
    this.isNarrow = isNarrow;
    const level = Math.ceil(Math.log2(detail.viewDistance / (2 * CHUNK)));
    this.topLevel = detail.splitRatio === Infinity ? 0 : Math.max(level, 0);
  }

  /** The least that the camera can be from the node, in blocks. */
  distance({ x, y, z, size }: ChunkNode): number {
    const reach = size / 2 + SLACK;
    const dx = Math.max(Math.abs((x + 0.5) * size - this.anchor[0]) - reach, 0);
    const dy = Math.max(Math.abs((y + 0.5) * size - this.anchor[1]) - reach, 0);
    const dz = Math.max(Math.abs((z + 0.5) * size - this.anchor[2]) - reach, 0);
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** True for all that the camera can see before the anchor or the heading follows it. */
  isAhead({ x, y, z, size }: ChunkNode): boolean {
    const { anchor, heading, bearing } = this;
    const dx = (x + 0.5) * size - anchor[0];
    const dy = (y + 0.5) * size - anchor[1];
    const dz = (z + 0.5) * size - anchor[2];
    const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
    const radius = (size / 2 + SLACK) * Math.sqrt(3);
    if (distance <= radius) return true;
    const along = Math.max(
      dx * heading[0] + dy * heading[1] + dz * heading[2],
      dx * bearing[0] + dz * bearing[2],
    );
    return (
      along >= distance * Math.cos(Math.min(this.spread + TURN_SLACK + Math.asin(radius / distance), Math.PI))
    );
  }

  isInRange(node: ChunkNode): boolean {
    return this.distance(node) < this.detail.viewDistance;
  }

  wantsSplit(node: ChunkNode): boolean {
    if (node.level <= Math.min(this.detail.finestLevel ?? 0, this.topLevel)) return false;
    const { viewDistance, splitRatio, fullDetail, townDetail = 0 } = this.detail;
    const distance = this.distance(node);
    if (distance >= viewDistance) return false;
    const reach = splitRatio * (1 << node.level);
    if (node.level > this.topLevel || distance < Math.max(fullDetail, reach * BEHIND_SHARE)) return true;
    const isNear =
      distance < reach || (distance < Math.min(townDetail, TOWN_GAIN * reach) && this.hasTown(node));
    return isNear && (!this.isNarrow || this.isAhead(node));
  }

  private hasTown({ x, y, z, size }: ChunkNode): boolean {
    return this.towns.some(({ position, radius }) => {
      const dx = Math.max(Math.abs((x + 0.5) * size - position[0]) - size / 2, 0);
      const dz = Math.max(Math.abs((z + 0.5) * size - position[2]) - size / 2, 0);
      const isLevel = (y + 1) * size > position[1] - TOWN_DEPTH && y * size < position[1] + TOWN_HEIGHT;
      return isLevel && Math.hypot(dx, dz) < radius * TOWN_CORE;
    });
  }
}
