// Which columns of a world exist. A region is a row of words: its x, its z, and a bit for each of its slots.

export const REGION_WORDS = 34;

export function forEachColumn(regions: Int32Array, visit: (columnX: number, columnZ: number) => void): void {
  for (let at = 0; at < regions.length; at += REGION_WORDS) {
    for (let z = 0; z < 32; z++) {
      for (let row = regions[at + 2 + z]; row !== 0; row &= row - 1) {
        visit(32 * regions[at] + 31 - Math.clz32(row & -row), 32 * regions[at + 1] + z);
      }
    }
  }
}
