import { CHUNK, ID_MASK } from '../constants.ts';
import { copyBox, growBox, type Box } from './box.ts';

/** The value of a cell that no edit has touched: the generator decides it. */
export const UNEDITED = ID_MASK;

export const CHUNK_CELLS = CHUNK ** 3;

/** Takes world coordinates as well as a chunk's own. */
export function cellIndex(x: number, y: number, z: number): number {
  return (x & 31) | ((z & 31) << 5) | ((y & 31) << 10);
}

/**
 * The edits within one chunk, laid over its generated blocks. Cells are indices into a palette, 1, 2, 4, 8 or
 * 16 bits wide, and a chunk of one value has no cells at all.
 */
export class EditChunk {
  /** Covers every edit, in world coordinates. */
  readonly bounds: Box;
  /** Goes up with each change. */
  revision = 0;
  private palette: number[] = [UNEDITED];
  private bits = 0;
  private words = new Uint32Array(0);

  constructor(
    readonly x: number,
    readonly y: number,
    readonly z: number,
    firstEdit: Box,
  ) {
    this.bounds = copyBox(firstEdit);
  }

  /** The value of every cell, if the chunk is stored as one. */
  get uniform(): number | null {
    return this.bits === 0 ? this.palette[0] : null;
  }

  get bytes(): number {
    return this.words.byteLength;
  }

  /** A block id, or `UNEDITED`. */
  get(cell: number): number {
    return this.palette[this.paletteIndex(cell)];
  }

  /** `box` is in world coordinates, and lies within the chunk. */
  fill(box: Box, id: number): void {
    const { min, max } = box;
    this.revision++;
    growBox(this.bounds, box);
    const width = max[0] - min[0] + 1;
    if (width * (max[1] - min[1] + 1) * (max[2] - min[2] + 1) === CHUNK_CELLS) {
      [this.palette, this.bits, this.words] = [[id], 0, new Uint32Array(0)];
      return;
    }
    const index = this.indexFor(id);
    if (this.bits === 0) return;
    const pattern = Math.imul(index, 0xffffffff / (2 ** this.bits - 1));
    for (let y = min[1]; y <= max[1]; y++) {
      for (let z = min[2]; z <= max[2]; z++) this.fillRow(cellIndex(min[0], y, z), width, pattern);
    }
  }

  private paletteIndex(cell: number): number {
    const { bits } = this;
    return bits === 0 ? 0 : (this.words[(cell * bits) >> 5] >>> (cell * bits)) & ((1 << bits) - 1);
  }

  private fillRow(cell: number, width: number, pattern: number): void {
    const end = (cell + width) * this.bits;
    for (let bit = cell * this.bits; bit < end; bit = (bit | 31) + 1) {
      const mask = (-1 << bit) & (end > (bit | 31) ? -1 : ~(-1 << end));
      this.words[bit >> 5] = (this.words[bit >> 5] & ~mask) | (pattern & mask);
    }
  }

  private indexFor(id: number): number {
    const known = this.palette.indexOf(id);
    if (known >= 0) return known;
    if (this.palette.length === 1 << this.bits) this.repack();
    return this.palette.push(id) - 1;
  }

  /** Drops palette entries that no cell uses, and picks a width with room to spare. */
  private repack(): void {
    if (this.bits === 0) {
      [this.bits, this.words] = [1, new Uint32Array(CHUNK_CELLS / 32)];
      return;
    }
    const palette: number[] = [];
    const moved = new Int32Array(this.palette.length).fill(-1);
    for (let cell = 0; cell < CHUNK_CELLS; cell++) {
      const old = this.paletteIndex(cell);
      if (moved[old] < 0) moved[old] = palette.push(this.palette[old]) - 1;
    }
    let bits = 1;
    while (1 << bits <= palette.length * 1.25) bits *= 2;
    const words = new Uint32Array((CHUNK_CELLS * bits) / 32);
    for (let cell = 0; cell < CHUNK_CELLS; cell++) {
      words[(cell * bits) >> 5] |= moved[this.paletteIndex(cell)] << (cell * bits);
    }
    [this.palette, this.bits, this.words] = [palette, bits, words];
  }
}
