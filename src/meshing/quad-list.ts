import { GROUPS, PAGE_QUADS } from '../constants.ts';
import { highestBit, lowestBit } from '../common/bits.ts';
import { groupFacing, packCell, packPageBounds, packPageContent, quadFarCell } from './quad.ts';

/** A chunk's quads, cut into pages. */
export interface Mesh {
  /** `PAGE_QUADS` quads for each page, two words each. Those past a page's count are zero. */
  quads: Uint32Array<ArrayBuffer>;
  /** Two words for each page (quad.ts). */
  pages: Uint32Array<ArrayBuffer>;
  quadCount: number;
}

/** Gives so many words of zero. */
export type Allocator = (words: number) => Uint32Array<ArrayBuffer>;

/** Twin of `pageBounds` in wgsl/meshing/seal.wgsl. It gathers a bit for each coordinate, which takes no branch. */
function pageBounds(quads: Uint32Array, first: number, count: number, facing: number): number {
  let xs = 0;
  let ys = 0;
  let zs = 0;
  for (let i = first; i < first + count; i++) {
    const low = quads[2 * i] | 0;
    const high = quadFarCell(low, facing);
    xs |= (1 << low) | (1 << high);
    ys |= (1 << (low >> 5)) | (1 << (high >> 5));
    zs |= (1 << (low >> 10)) | (1 << (high >> 10));
  }
  return packPageBounds(
    packCell(lowestBit(xs), lowestBit(ys), lowestBit(zs)),
    packCell(highestBit(xs), highestBit(ys), highestBit(zs)),
  );
}

/** Gathers quads of any group in any order. It grows as needed and is meant to be reused. */
export class QuadList {
  /** Group, low word and high word of each quad. */
  private entries = new Int32Array(3 * 8192);
  private count = 0;
  private readonly groupCounts = new Int32Array(GROUPS);
  private readonly cursors = new Int32Array(GROUPS);

  add(group: number, low: number, high: number): void {
    const at = 3 * this.count++;
    if (at === this.entries.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.entries[at] = group;
    this.entries[at + 1] = low;
    this.entries[at + 2] = high;
    this.groupCounts[group]++;
  }

  /** Returns the quads by group, each group in the order added, and empties the list. */
  take(allocate: Allocator = (words) => new Uint32Array(words)): Mesh {
    const { entries, groupCounts, cursors, count: quadCount } = this;
    let pageCount = 0;
    for (let group = 0; group < GROUPS; group++) {
      cursors[group] = pageCount * PAGE_QUADS;
      pageCount += Math.ceil(groupCounts[group] / PAGE_QUADS);
    }
    const words = allocate(pageCount * (PAGE_QUADS + 1) * 2);
    const quads = words.subarray(0, pageCount * PAGE_QUADS * 2);
    const pages = words.subarray(quads.length);
    for (let at = 0; at < 3 * quadCount; at += 3) {
      const to = 2 * cursors[entries[at]]++;
      quads[to] = entries[at + 1];
      quads[to + 1] = entries[at + 2];
    }
    for (let group = 0, page = 0; group < GROUPS; group++) {
      for (let left = groupCounts[group]; left > 0; left -= PAGE_QUADS, page++) {
        const count = Math.min(left, PAGE_QUADS);
        pages[2 * page] = packPageContent(group, count);
        pages[2 * page + 1] = pageBounds(quads, page * PAGE_QUADS, count, groupFacing(group));
      }
    }
    this.count = 0;
    groupCounts.fill(0);
    return { quads, pages, quadCount };
  }
}
