import { SHAPES, type Shape } from '../../../blocks/shapes/shapes.ts';
import { FACING_STEPS } from '../../../common/facings.ts';

export const MAX_SHAPES = 256;
/** Where faces tie, the top shows. */
const FACING_ORDER = [2, 0, 1, 4, 5, 3];
const MAX_DEPTH = 4;

/** Blocks' shapes in voxels. Shape 0 is a cube with no open face. */
export class ShapeTable {
  /**
   * 0 for air. Else one more than the axis of the nearest open face, from bit 2 the voxels that lie over it,
   * and bit 5 if that face is on the low side.
   */
  readonly voxels: Uint16Array;
  /** Set when `voxels` changes. */
  isStale = true;
  private readonly known = new Map<object, Map<number, number>>();
  private count = 0;

  constructor(private readonly shift: number) {
    this.voxels = new Uint16Array(MAX_SHAPES << (3 * shift));
    this.of(SHAPES.cube, 0);
  }

  /** Call between pages. */
  makeRoom(): void {
    if (this.count < MAX_SHAPES / 2) return;
    this.known.clear();
    this.count = 0;
    this.of(SHAPES.cube, 0);
  }

  /**
   * `mask` has a bit for each open facing of a cube, or for each part of another shape that is there. A `model` gives
   * its own sixteenths instead.
   */
  of(shape: Shape, mask: number, model?: { key: object; fill(): Uint8Array }): number {
    let byMask = this.known.get(model?.key ?? shape);
    if (!byMask) this.known.set(model?.key ?? shape, (byMask = new Map()));
    let index = byMask.get(mask);
    if (index !== undefined) return index;
    if (this.count === MAX_SHAPES) return 0;
    byMask.set(mask, (index = this.count++));
    this.draw(model ? this.scaled(model.fill()) : this.fill(shape, mask), shape === SHAPES.cube, mask, index);
    return index;
  }

  private scaled(sixteenths: Uint8Array): Uint8Array {
    const { shift } = this;
    const filled = new Uint8Array(1 << (3 * shift));
    const place = (at: number, axis: number): number =>
      (((at >> (4 * axis)) & 15) >> (4 - shift)) << (shift * axis);
    sixteenths.forEach((isFilled, at) => (filled[place(at, 0) | place(at, 1) | place(at, 2)] |= isFilled));
    return filled;
  }

  private fill(shape: Shape, mask: number): Uint8Array {
    const n = 1 << this.shift;
    const step = 16 / n;
    const isCube = shape === SHAPES.cube;
    const parts = shape.parts.filter((_, i) => (mask >> i) & 1);
    const filled = new Uint8Array(n ** 3).fill(1);
    for (let i = 0; !isCube && i < filled.length; i++) {
      const at = [i % n, Math.floor(i / n / n), Math.floor(i / n) % n].map((voxel) => voxel * step);
      const above = shape.slope?.reduce((sum, part, axis) => sum + part * (at[axis] + step / 2 - 8), 0) ?? 0;
      const isInPart = parts.some(({ min, max }) =>
        at.every((low, a) => low + step > min[a] && low < max[a]),
      );
      filled[i] = Number(isInPart && above <= 0);
    }
    return filled;
  }

  private draw(filled: Uint8Array, isCube: boolean, mask: number, index: number): void {
    const n = 1 << this.shift;
    const depthToward = (x: number, y: number, z: number, facing: number): number => {
      const toward = FACING_STEPS[facing];
      for (let depth = 0; depth < MAX_DEPTH; depth++) {
        x += toward[0];
        y += toward[1];
        z += toward[2];
        if ((x | y | z) & -n) return !isCube || (mask >> facing) & 1 ? depth : MAX_DEPTH;
        if (!filled[x + (z + y * n) * n]) return depth;
      }
      return MAX_DEPTH;
    };
    for (let i = 0; i < filled.length; i++) {
      let nearest = 1 | (MAX_DEPTH << 2);
      for (const facing of FACING_ORDER) {
        const depth = depthToward(i % n, Math.floor(i / n / n), Math.floor(i / n) % n, facing);
        if (depth < ((nearest >> 2) & 7)) nearest = ((facing >> 1) + 1) | (depth << 2) | ((facing & 1) << 5);
      }
      this.voxels[index * filled.length + i] = filled[i] * nearest;
    }
    this.isStale = true;
  }
}
