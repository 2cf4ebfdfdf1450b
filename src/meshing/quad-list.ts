import { GROUPS, PAGE_QUADS } from '../constants.ts';
import { groupFacing, packPageBounds, packPageContent, quadFarCell } from './quad.ts';

/** A chunk's quads, cut into pages. */
export interface Mesh {
  /** `PAGE_QUADS` quads for each page, two words each. Those past a page's count are zero. */
  quads: Uint32Array<ArrayBuffer>;
  /** Two words for each page (quad.ts). */
  pages: Uint32Array<ArrayBuffer>;
  quadCount: number;
}

/** Twin of `pageBounds` in wgsl/meshing/seal.wgsl. */
function pageBounds(quads: Uint32Array, first: number, count: number, facing: number): number {
  let [lowX, lowY, lowZ, highX, highY, highZ] = [31, 31 << 5, 31 << 10, 0, 0, 0];
  for (let i = first; i < first + count; i++) {
    const low = quads[2 * i] | 0;
    const high = quadFarCell(low, facing);
    lowX = Math.min(lowX, low & 31);
    lowY = Math.min(lowY, low & (31 << 5));
    lowZ = Math.min(lowZ, low & (31 << 10));
    highX = Math.max(highX, high & 31);
    highY = Math.max(highY, high & (31 << 5));
    highZ = Math.max(highZ, high & (31 << 10));
  }
  return packPageBounds(lowX | lowY | lowZ, highX | highY | highZ);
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
  take(): Mesh {
    const { entries, groupCounts, cursors, count: quadCount } = this;
    let pageCount = 0;
    for (let group = 0; group < GROUPS; group++) {
      cursors[group] = pageCount * PAGE_QUADS;
      pageCount += Math.ceil(groupCounts[group] / PAGE_QUADS);
    }
    const buffer = new ArrayBuffer(pageCount * (PAGE_QUADS + 1) * 8);
    const quads = new Uint32Array(buffer, 0, pageCount * PAGE_QUADS * 2);
    const pages = new Uint32Array(buffer, quads.byteLength);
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
