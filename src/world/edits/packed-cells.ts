import { CHUNK } from '../../constants.ts';

export const CHUNK_CELLS = CHUNK ** 3;

export type RunVisitor = (start: number, length: number, id: number) => void;

/** By id: its place in the palette that is being made, from 1. All zeros between times. */
const places = new Uint16Array(65536);

function bitsFor(values: number): number {
  let bits = 1;
  while (1 << bits < values) bits *= 2;
  return bits;
}

/** The bits from `bit` up to `end` that lie in the word of the first. */
function maskWithin(bit: number, end: number): number {
  return (-1 << bit) & (end > (bit | 31) ? -1 : ~(-1 << end));
}

/** The 32³ block ids of a chunk, as indices into a palette that are 1, 2, 4, 8 or 16 bits wide. */
export class PackedCells {
  /** No cell has been written since it was made. */
  isFresh = true;

  private constructor(
    /** It may hold values that have been overwritten. */
    readonly palette: number[],
    private readonly bits: number,
    private readonly words: Uint32Array,
  ) {}

  /** Takes the least width that has room for `spare` more values. */
  static of(source: { forEachRun(visit: RunVisitor): void }, spare: number): PackedCells {
    const ids = new Map<number, number>();
    source.forEachRun((_start, _length, id) => ids.has(id) || ids.set(id, ids.size));
    const bits = bitsFor(ids.size + spare);
    const packed = new PackedCells([...ids.keys()], bits, new Uint32Array((CHUNK_CELLS * bits) / 32));
    source.forEachRun((start, length, id) => packed.write(start, length, ids.get(id)!));
    return packed;
  }

  /** From the id of every cell. */
  static ofIds(ids: Uint16Array): PackedCells {
    const palette: number[] = [];
    for (let cell = 0; cell < CHUNK_CELLS; cell++) places[ids[cell]] ||= palette.push(ids[cell]);
    const bits = bitsFor(palette.length);
    const words = new Uint32Array((CHUNK_CELLS * bits) / 32);
    for (let cell = 0; cell < CHUNK_CELLS; cell++)
      words[(cell * bits) >> 5] |= (places[ids[cell]] - 1) << (cell * bits);
    for (const id of palette) places[id] = 0;
    return new PackedCells(palette, bits, words);
  }

  get bytes(): number {
    return this.words.byteLength + 4 * this.palette.length;
  }

  clone(): PackedCells {
    const copy = new PackedCells([...this.palette], this.bits, this.words.slice());
    copy.isFresh = this.isFresh;
    return copy;
  }

  get(cell: number): number {
    return this.palette[this.paletteIndex(cell)];
  }

  /** False, with nothing written, if the palette has no room for the id. */
  setRun(start: number, length: number, id: number): boolean {
    const { palette } = this;
    const known = palette.indexOf(id);
    if (known < 0 && palette.length === 1 << this.bits) return false;
    this.write(start, length, known < 0 ? palette.push(id) - 1 : known);
    this.isFresh = false;
    return true;
  }

  forEachRun(visit: RunVisitor, start: number, end: number): void {
    const { bits, words, palette } = this;
    const perWord = 32 / bits;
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

  private write(start: number, length: number, index: number): void {
    const { bits, words } = this;
    const pattern = this.patternOf(index);
    const end = (start + length) * bits;
    for (let bit = start * bits; bit < end; bit = (bit | 31) + 1) {
      const mask = maskWithin(bit, end);
      words[bit >> 5] = (words[bit >> 5] & ~mask) | (pattern & mask);
    }
  }

  private paletteIndex(cell: number): number {
    const { bits } = this;
    return (this.words[(cell * bits) >> 5] >>> (cell * bits)) & ((1 << bits) - 1);
  }

  /** A word that is filled with one index. */
  private patternOf(index: number): number {
    for (let width = this.bits; width < 32; width *= 2) index |= index << width;
    return index;
  }
}
