// Which columns of a world exist. A region is a row of words: its x, its z, and a bit for each of its slots.
import { highestBit, lowestBit } from '../../common/bits.ts';

export const REGION_WORDS = 34;
/** Bedrock on top of a column from this height up is a roof, as in the Nether. */
export const ROOF_FROM = 120;

export function forEachColumn(regions: Int32Array, visit: (columnX: number, columnZ: number) => void): void {
  for (let at = 0; at < regions.length; at += REGION_WORDS) {
    for (let z = 0; z < 32; z++) {
      for (let row = regions[at + 2 + z]; row !== 0; row &= row - 1) {
        visit(32 * regions[at] + lowestBit(row), 32 * regions[at + 1] + z);
      }
    }
  }
}

/** How many there are, and the least and the greatest of their x and z. */
export function extentOf(regions: Int32Array): { count: number; min: number[]; max: number[] } {
  const [min, max] = [
    [Infinity, Infinity],
    [-Infinity, -Infinity],
  ];
  let count = 0;
  for (let at = 0; at < regions.length; at += REGION_WORDS) {
    for (let z = 0; z < 32; z++) {
      const row = regions[at + 2 + z];
      if (row === 0) continue;
      for (let left = row; left !== 0; left &= left - 1) count++;
      min[0] = Math.min(min[0], 32 * regions[at] + lowestBit(row));
      max[0] = Math.max(max[0], 32 * regions[at] + highestBit(row));
      min[1] = Math.min(min[1], 32 * regions[at + 1] + z);
      max[1] = Math.max(max[1], 32 * regions[at + 1] + z);
    }
  }
  return { count, min, max };
}
