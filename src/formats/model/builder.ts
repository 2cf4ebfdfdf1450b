import type { Vec3 } from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, formatCount, MAX_BRICKS, MAX_CELLS } from '../limits.ts';
import type { Region } from '../types.ts';
import { Brick } from './brick.ts';
import type { PackedCells } from './packed.ts';

export const READ_A_PART = 'Read a part of it with the region option.';
/** The share of a reader's progress that comes before `finish`. */
export const READ_SHARE = 0.9;

export const EVERYWHERE: Region<Vec3> = {
  min: [-MAX_COORDINATE, -MAX_COORDINATE, -MAX_COORDINATE],
  max: [MAX_COORDINATE, MAX_COORDINATE, MAX_COORDINATE],
};

export function overlaps(region: Region<Vec3>, min: Vec3, max: Vec3): boolean {
  return min.every((low, axis) => low <= region.max[axis] && max[axis] >= region.min[axis]);
}

/** Refuses a place that no world has, which would otherwise be dropped as lying outside the region. */
export function checkPlace(place: readonly number[]): void {
  if (!place.every((at) => Math.abs(at) <= MAX_COORDINATE - 2 ** 17))
    fail(
      `It has a part farther than ${formatCount(MAX_COORDINATE - 2 ** 17)} blocks from its origin, which is the limit.`,
    );
}

/** Gathers cells in any order, dropping those outside the region. A later cell replaces an earlier one. */
export class ModelBuilder {
  private readonly bricks: Brick[] = [];
  private readonly columns = new Map<number, Map<number, Brick>>();
  private last = new Brick(NaN, NaN, NaN);
  private added = 0;

  constructor(readonly region: Region<Vec3> = EVERYWHERE) {}

  /** Whether `add` has refused a cell. */
  get isFull(): boolean {
    return this.added > MAX_CELLS || this.bricks.length > MAX_BRICKS;
  }

  /** How many more cells it takes. */
  get room(): number {
    return MAX_CELLS - this.added;
  }

  /** Counts on from here and refuses as this would, but keeps nothing. */
  counter(): Pick<ModelBuilder, 'region' | 'add'> {
    const counter = new ModelBuilder(this.region);
    counter.added = this.added;
    return { region: this.region, add: (x, y, z) => void counter.admit(x, y, z) };
  }

  add(x: number, y: number, z: number, index: number): void {
    if (!this.admit(x, y, z)) return;
    let brick = this.last;
    if (brick.x !== x >> 4 || brick.y !== y >> 4 || brick.z !== z >> 4)
      brick = this.last = this.brickAt(x >> 4, y >> 4, z >> 4);
    brick.add((x & 15) | ((z & 15) << 4) | ((y & 15) << 8), index);
  }

  /** `used` lists the indices that any cell still has, in order. The cells count into that list. */
  async finish(task: Task): Promise<PackedCells & { used: number[] }> {
    const min = [Infinity, Infinity, Infinity];
    const max = [-Infinity, -Infinity, -Infinity];
    const renumbered: number[] = [];
    let [count, runCount] = [0, 0];
    for (const [i, brick] of this.bricks.entries()) {
      brick.settle();
      // For each axis, a bit for each of the brick's slices that has a cell.
      let [xs, ys, zs] = [0, 0, 0];
      for (let at = 0; at < brick.length; at++) {
        const run = brick.runs[at];
        const length = ((run >> 12) & 15) + 1;
        xs |= ((1 << length) - 1) << (run & 15);
        zs |= 1 << ((run >> 4) & 15);
        ys |= 1 << ((run >> 8) & 15);
        count += length;
        renumbered[run >>> 16] = 0;
      }
      const corner = [brick.x * 16, brick.y * 16, brick.z * 16];
      [xs, ys, zs].forEach((slices, axis) => {
        min[axis] = Math.min(min[axis], corner[axis] + 31 - Math.clz32(slices & -slices));
        max[axis] = Math.max(max[axis], corner[axis] + 31 - Math.clz32(slices));
      });
      runCount += brick.length;
      await task.pace(READ_SHARE + ((1 - READ_SHARE) * i) / this.bricks.length);
    }
    const used: number[] = [];
    renumbered.forEach((_, index) => (renumbered[index] = used.push(index) - 1));

    const origin: Vec3 = count > 0 ? [min[0], min[1], min[2]] : [0, 0, 0];
    const size: Vec3 =
      count > 0 ? [max[0] - min[0] + 1, max[1] - min[1] + 1, max[2] - min[2] + 1] : [0, 0, 0];
    const bricks = new Int32Array(4 * this.bricks.length);
    const runs = new Uint32Array(runCount);
    let end = 0;
    this.bricks.forEach(({ x, y, z, runs: own, length }, i) => {
      for (let at = 0; at < length; at++)
        runs[end++] = (own[at] & 0xffff) | (renumbered[own[at] >>> 16] << 16);
      bricks.set([x * 16 - origin[0], y * 16 - origin[1], z * 16 - origin[2], end], 4 * i);
    });
    return { origin, size, count, bricks, runs, used };
  }

  private admit(x: number, y: number, z: number): boolean {
    const { min, max } = this.region;
    if (x < min[0] || x > max[0] || y < min[1] || y > max[1] || z < min[2] || z > max[2]) return false;
    if (++this.added > MAX_CELLS) checkLimit(this.added, MAX_CELLS, 'blocks', READ_A_PART);
    return true;
  }

  private brickAt(x: number, y: number, z: number): Brick {
    const key = x * 2 ** 24 + z;
    let column = this.columns.get(key);
    if (!column) this.columns.set(key, (column = new Map()));
    let brick = column.get(y);
    if (!brick) {
      column.set(y, (brick = new Brick(x, y, z)));
      checkLimit(this.bricks.push(brick), MAX_BRICKS, 'occupied cubes of 16³ blocks', READ_A_PART);
    }
    return brick;
  }
}
