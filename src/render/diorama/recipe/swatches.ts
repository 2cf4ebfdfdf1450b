import { mipsOf } from '../../../blocks/art/texels.ts';
import { TILE } from '../../../constants.ts';

export const MAX_SWATCHES = 1024;

/** Pictures of 16 × 16, as the fine voxels are coloured from them. Swatch 0 is white. */
export class Swatches {
  /** By the logarithm of their side: every swatch, one after another. */
  readonly mips = [0, 1, 2, 3, 4].map((shift) => new Uint8Array((4 * MAX_SWATCHES) << (2 * shift)).fill(255));
  count = 1;
  /** Goes up with each change. */
  revision = 0;
  private known = new Map<unknown, Map<string, number>>();

  /** Call between pages. */
  makeRoom(): void {
    if (this.count < MAX_SWATCHES / 2) return;
    this.known = new Map();
    this.count = 1;
  }

  /** `draw` is called if there is none yet for that subject and key. */
  of(subject: unknown, key: string, draw: () => Uint8Array): number {
    if (!this.known.has(subject)) this.known.set(subject, new Map());
    const known = this.known.get(subject)!;
    if (!known.has(key) && this.count < MAX_SWATCHES) {
      const mips = mipsOf(draw(), TILE, 'covering').reverse();
      mips.forEach((mip, shift) => this.mips[shift].set(mip, this.count * mip.length));
      known.set(key, this.count++);
      this.revision++;
    }
    return known.get(key) ?? 0;
  }

  mean(swatch: number): number[] {
    return [...this.mips[0].subarray(4 * swatch, 4 * swatch + 4)];
  }
}
