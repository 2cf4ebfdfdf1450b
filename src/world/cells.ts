import { CHUNK, ID_MASK } from '../constants.ts';

/** The value of a cell that holds no block: whatever lies under the edits decides it. */
export const UNEDITED = ID_MASK;

export const CHUNK_CELLS = CHUNK ** 3;
const NO_WORDS = new Uint32Array(0);

/** Takes world coordinates as well as a chunk's own. */
export function cellIndex(x: number, y: number, z: number): number {
  return (x & 31) | ((z & 31) << 5) | ((y & 31) << 10);
}

/** The bits from `bit` up to `end` that lie in the word of the first. */
function maskWithin(bit: number, end: number): number {
  return (-1 << bit) & (end > (bit | 31) ? -1 : ~(-1 << end));
}

export type RunVisitor = (start: number, length: number, id: number) => void;

/**
 * The 32³ block ids of a chunk, as indices into a palette that are 1, 2, 4, 8 or 16 bits wide. A chunk of one
 * value has no indices at all.
 */
export class Cells {
  private palette: number[];
  private bits = 0;
  private words = NO_WORDS;
  private isCompact = true;

  constructor(id = UNEDITED) {
    this.palette = [id];
  }

  /** The value of every cell, if the chunk is stored as one. */
  get uniform(): number | null {
    return this.bits === 0 ? this.palette[0] : null;
  }

  get bytes(): number {
    return this.words.byteLength + 4 * this.palette.length;
  }

  /** Every value in the chunk. Until `compact`, also some that have been overwritten. */
  get ids(): readonly number[] {
    return this.palette;
  }

  /** Takes the values of `from`, and shares nothing with it. */
  copy({ palette, bits, words, isCompact }: Cells): this {
    [this.palette, this.bits, this.words, this.isCompact] = [[...palette], bits, words.slice(), isCompact];
    return this;
  }

  get(cell: number): number {
    return this.palette[this.paletteIndex(cell)];
  }

  setRun(start: number, length: number, id: number): void {
    if (length === CHUNK_CELLS) {
      [this.palette, this.bits, this.words] = [[id], 0, NO_WORDS];
      return;
    }
    const index = this.indexFor(id);
    this.isCompact = false;
    const { bits, words } = this;
    const pattern = this.patternOf(index);
    const end = (start + length) * bits;
    for (let bit = start * bits; bit < end; bit = (bit | 31) + 1) {
      const mask = maskWithin(bit, end);
      words[bit >> 5] = (words[bit >> 5] & ~mask) | (pattern & mask);
    }
  }

  /** Whether these cells all hold one value. It compares whole words. */
  isRun(start: number, length: number): boolean {
    const { bits, words } = this;
    const pattern = this.patternOf(this.paletteIndex(start));
    const end = (start + length) * bits;
    for (let bit = start * bits; bit < end; bit = (bit | 31) + 1)
      if (((words[bit >> 5] ^ pattern) & maskWithin(bit, end)) !== 0) return false;
    return true;
  }

  /** Visits the stretches of equal cells in order. */
  forEachRun(visit: RunVisitor, start = 0, length = CHUNK_CELLS): void {
    const { bits, words, palette } = this;
    if (bits === 0) return visit(start, length, palette[0]);
    const [end, perWord] = [start + length, 32 / bits];
    while (start < end) {
      const index = this.paletteIndex(start);
      const pattern = this.patternOf(index);
      let next = start + 1;
      while (next < end && this.paletteIndex(next) === index) {
        next += (words[(next * bits) >> 5] | 0) === pattern ? perWord - (next & (perWord - 1)) : 1;
      }
      visit(start, Math.min(next, end) - start, palette[index]);
      start = next;
    }
  }

  /** Drops the palette entries that no cell uses, and takes the least width that has `spare` more. */
  compact(spare = 0): void {
    if (this.isCompact && spare === 0) return;
    this.isCompact = true;
    const used = new Map<number, number>();
    this.forEachRun((_start, _length, id) => used.has(id) || used.set(id, used.size));
    let bits = 0;
    while (1 << bits < used.size + spare) bits = bits * 2 || 1;
    if (bits === this.bits && used.size === this.palette.length) return;
    const words = bits === 0 ? NO_WORDS : new Uint32Array((CHUNK_CELLS * bits) / 32);
    this.forEachRun((start, length, id) => {
      const index = used.get(id)!;
      if (index === 0) return;
      for (let cell = start; cell < start + length; cell++)
        words[(cell * bits) >> 5] |= index << (cell * bits);
    });
    [this.palette, this.bits, this.words] = [[...used.keys()], bits, words];
  }

  private paletteIndex(cell: number): number {
    const { bits } = this;
    return bits === 0 ? 0 : (this.words[(cell * bits) >> 5] >>> (cell * bits)) & ((1 << bits) - 1);
  }

  /** A word that is filled with one index. */
  private patternOf(index: number): number {
    for (let width = this.bits; width > 0 && width < 32; width *= 2) index |= index << width;
    return index;
  }

  private indexFor(id: number): number {
    const known = this.palette.indexOf(id);
    if (known >= 0) return known;
    const { length } = this.palette;
    // With room to spare, a chunk whose blocks keep changing is not packed again at every edit.
    if (length === 1 << this.bits) this.compact(1 + (length >> 2));
    return this.palette.push(id) - 1;
  }
}
