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
}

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
  /** The coarsest level that is drawn. Its chunks are half as wide as the view is far. */
  topLevel = 0;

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

  setDetail(detail: Detail): void {
    this.detail = detail;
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

  isInRange(node: ChunkNode): boolean {
    return this.distance(node) < this.detail.viewDistance;
  }

  wantsSplit(node: ChunkNode): boolean {
    if (node.level === 0) return false;
    const { viewDistance, splitRatio, fullDetail } = this.detail;
    const distance = this.distance(node);
    if (distance >= viewDistance) return false;
    return node.level > this.topLevel || distance < Math.max(fullDetail, splitRatio * 2 ** node.level);
  }
}
