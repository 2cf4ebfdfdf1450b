import { hasPart, type BlockAt } from '../blocks/shapes/parts.ts';
import { AIR, type Block } from '../blocks/registry.ts';
import { SHAPES, type Part } from '../blocks/shapes/shapes.ts';
import type { Vec3 } from '../common/check.ts';
import { MAX_COORDINATE } from '../constants.ts';
import type { RayHit } from './types.ts';

/** The stretch of a ray that lies within some planes. `axis` is that of the face it enters by, or -1 from inside. */
class Span {
  enter = 0;
  exit = 0;
  axis = -1;
  /** Of that face's normal. */
  sign = 0;
}

/** Walks the blocks along a ray in order. It can be cast in every frame: only `hit` makes an object. */
export class Ray {
  readonly origin = new Float64Array(3);
  /** Of length 1. */
  readonly direction = new Float64Array(3);
  /** After a cast that has hit: the block's place. */
  readonly cell = new Int32Array(3);
  /** How far along the ray it leaves the cell, on each axis. */
  private readonly next = new Float64Array(3);
  private readonly first = new Span();
  private readonly trial = new Span();
  private block: Block | null = null;

  /**
   * Whether it hits a block within `reach`. It stops at one that is not known. It passes through water, unless
   * `meetsWater` takes the cell by which it goes in.
   */
  cast(blockAt: BlockAt, reach: number, meetsWater?: (cell: Int32Array) => boolean): boolean {
    const { origin, direction, cell, next, first } = this;
    for (let axis = 0; axis < 3; axis++) {
      if (Math.abs(origin[axis]) >= MAX_COORDINATE + 1) return false;
      cell[axis] = Math.floor(origin[axis]);
      this.findCrossing(axis);
    }
    let wasDry = false;
    for (let axis = -1, distance = 0; distance <= reach;) {
      const block = (this.block = blockAt(cell[0], cell[1], cell[2]));
      if (!block) break;
      const isDry = !(block.definition.fluid && block.isWet);
      if (isDry ? block.id !== AIR : wasDry && meetsWater?.(cell)) {
        first.enter = distance;
        first.axis = axis;
        first.sign = axis >= 0 && direction[axis] > 0 ? -1 : 1;
        if (block.shape !== SHAPES.cube) this.enterShape(blockAt, block);
        if (first.enter <= reach) return true;
      }
      wasDry = !block.isWet;
      axis = next[0] <= next[1] && next[0] <= next[2] ? 0 : next[1] <= next[2] ? 1 : 2;
      distance = next[axis];
      cell[axis] += direction[axis] > 0 ? 1 : -1;
      if (Math.abs(cell[axis]) > MAX_COORDINATE) break;
      this.findCrossing(axis);
    }
    return false;
  }

  /** After a cast that has hit. */
  get distance(): number {
    return this.first.enter;
  }

  /** After a cast that has hit. */
  hit(): RayHit {
    const { cell, first } = this;
    const normal: RayHit['normal'] = [0, 0, 0];
    if (first.axis >= 0) normal[first.axis] = first.sign;
    return { block: this.block!.name, position: [cell[0], cell[1], cell[2]], normal, distance: first.enter };
  }

  /** Each is worked out from the origin, so no error builds up along a long ray. */
  private findCrossing(axis: number): void {
    const rate = this.direction[axis];
    const side = this.cell[axis] + (rate > 0 ? 1 : 0);
    this.next[axis] = rate === 0 ? Infinity : Math.abs((side - this.origin[axis]) / rate);
  }

  /** Leaves the nearest part in `first`, which is infinitely far if the ray misses them all. */
  private enterShape(blockAt: BlockAt, { shape }: Block): void {
    const { cell, first, trial } = this;
    first.enter = Infinity;
    for (const part of shape.parts) {
      if (!hasPart(blockAt, cell[0], cell[1], cell[2], part)) continue;
      this.tryPart(part, shape.slope);
      if (trial.enter >= Math.min(trial.exit, first.enter)) continue;
      first.enter = trial.enter;
      first.axis = trial.axis;
      first.sign = trial.sign;
    }
  }

  /** A slope counts as a face across y, so that building goes on above it. */
  private tryPart({ min, max }: Part, slope: Vec3 | undefined): void {
    const { origin, direction, cell, trial } = this;
    trial.enter = 0;
    trial.exit = Infinity;
    trial.axis = -1;
    let height = 0;
    let rate = 0;
    for (let axis = 0; axis < 3; axis++) {
      const from = origin[axis] - cell[axis];
      this.clip(from - max[axis] / 16, direction[axis], axis, 1);
      this.clip(min[axis] / 16 - from, -direction[axis], axis, -1);
      height += slope ? slope[axis] * (from - 0.5) : 0;
      rate += slope ? slope[axis] * direction[axis] : 0;
    }
    if (slope) this.clip(height, rate, 1, slope[1]);
  }

  /** Keeps what lies behind a plane. The origin is `height` above it, and the ray rises by `rate`. */
  private clip(height: number, rate: number, axis: number, sign: number): void {
    const { trial } = this;
    if (rate > 0) trial.exit = Math.min(trial.exit, -height / rate);
    else if (rate === 0) trial.exit = height > 0 ? -1 : trial.exit;
    else if (-height / rate >= trial.enter) {
      trial.enter = Math.abs(height / rate);
      trial.axis = axis;
      trial.sign = sign;
    }
  }
}
