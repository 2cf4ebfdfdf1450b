import { hasPart, type BlockAt } from '../../blocks/shapes/parts.ts';
import { SHAPES, type Part } from '../../blocks/shapes/shapes.ts';
import { HEIGHT, WIDTH } from './body.ts';

/** Boxes that overlap by less only touch. It is far above the rounding of a double at 2^26. */
export const SKIN = 1e-6;

const NO_AXIS = -1;
/** In blocks: how far a block's boxes can reach above it. */
const OVERHANG = 0.5;

/** Tests a body's box against the shapes of blocks. A block that is not known counts as a solid cube. */
export class Collider {
  /** Set when an unknown block overlaps or stops the body. The caller clears it. */
  metUnknown = false;
  /** After `overlaps`: the top of the highest solid that it found. */
  overlapTop = 0;
  /** The body's box around its position. */
  private readonly below = new Float64Array(3);
  private readonly above = new Float64Array(3);
  private readonly low = new Float64Array(3);
  private readonly high = new Float64Array(3);
  private readonly cell = new Float64Array(3);
  private axis = NO_AXIS;
  private sign = 0;
  /** How far the sweep under way can go, and the face that stops it. */
  private room = 0;
  private face = 0;

  constructor(
    readonly blockAt: BlockAt,
    size = { width: WIDTH, height: HEIGHT },
  ) {
    this.resize(size);
  }

  resize({ width, height }: { width: number; height: number }): void {
    this.below[0] = this.below[2] = this.above[0] = this.above[2] = width / 2;
    this.above[1] = height;
  }

  overlaps(position: Float64Array): boolean {
    this.overlapTop = -Infinity;
    this.scan(position, NO_AXIS, 0);
    return this.overlapTop > -Infinity;
  }

  /** Moves `position` along one axis, by any distance, up to the first solid ahead. True if one stopped it. */
  sweep(position: Float64Array, axis: number, distance: number): boolean {
    if (distance === 0) return false;
    this.face = NaN;
    this.scan(position, axis, distance);
    if (Number.isNaN(this.face)) {
      position[axis] += distance;
      return false;
    }
    if (this.room > 0)
      position[axis] = distance > 0 ? this.face - this.above[axis] : this.face + this.below[axis];
    return true;
  }

  private scan(position: Float64Array, axis: number, distance: number): void {
    const { low, high, cell } = this;
    this.axis = axis;
    this.sign = Math.sign(distance);
    this.room = Math.abs(distance);
    for (let i = 0; i < 3; i++) {
      low[i] = position[i] - this.below[i];
      high[i] = position[i] + this.above[i];
    }
    for (cell[0] = this.first(0, distance); cell[0] <= this.last(0, distance); cell[0]++) {
      for (cell[2] = this.first(2, distance); cell[2] <= this.last(2, distance); cell[2]++) {
        // A fence reaches up into the next block.
        for (
          cell[1] = Math.floor(low[1] + Math.min(axis === 1 ? distance : 0, 0) - OVERHANG);
          cell[1] <= this.last(1, distance);
          cell[1]++
        )
          this.visit();
      }
    }
  }

  private first(axis: number, distance: number): number {
    return Math.floor(this.low[axis] + (axis === this.axis ? Math.min(distance, 0) : 0));
  }

  private last(axis: number, distance: number): number {
    return Math.floor(this.high[axis] + (axis === this.axis ? Math.max(distance, 0) : 0));
  }

  private visit(): void {
    const x = this.cell[0] | 0;
    const y = this.cell[1] | 0;
    const z = this.cell[2] | 0;
    const block = this.blockAt(x, y, z);
    for (const part of (block ?? SHAPES.cube).solids) {
      if (hasPart(this.blockAt, x, y, z, part) && this.meets(part) && !block) this.metUnknown = true;
    }
  }

  private meets({ min, max }: Part): boolean {
    const { low, high, cell, axis } = this;
    for (let i = 0; i < 3; i++) {
      if (i === axis) continue;
      if (cell[i] + min[i] / 16 - high[i] >= -SKIN || low[i] - (cell[i] + max[i] / 16) >= -SKIN) return false;
    }
    if (axis === NO_AXIS) {
      this.overlapTop = Math.max(this.overlapTop, cell[1] + max[1] / 16);
      return true;
    }
    const face = cell[axis] + (this.sign > 0 ? min : max)[axis] / 16;
    const gap = this.sign > 0 ? face - high[axis] : low[axis] - face;
    if (gap < -SKIN || gap > this.room) return false;
    this.room = gap;
    this.face = face;
    return true;
  }
}
