import { CHUNK } from '../../constants.ts';
import type { Box } from '../box.ts';
import { cellIndex, Cells, UNEDITED, type RunVisitor } from './cells.ts';

const LENGTH = 2 ** 15;
const ID = 2 ** 31;

/** Changes to one chunk: stretches of cells, each with its id. Where two overlap, the earlier one counts. */
export class Runs {
  /** By cell: the JSON text of its data, or `null` for none. */
  declare data?: Map<number, string | null>;
  /** `start + length * LENGTH + id * ID`, which is exact in a double. */
  private readonly packed: number[] = [];
  private lastStart = -1;
  private lastEnd = -1;
  private lastId = -1;

  /** Every cell of a box that lies within one chunk. */
  static ofBox({ min, max }: Box, id: number): Runs {
    const runs = new Runs();
    const [width, depth] = [max[0] - min[0] + 1, max[2] - min[2] + 1];
    const rows = width === CHUNK ? depth : 1;
    for (let y = min[1]; y <= max[1]; y++) {
      for (let z = min[2]; z <= max[2]; z += rows) runs.add(cellIndex(min[0], y, z), rows * width, id);
    }
    return runs;
  }

  /** All cells but the `UNEDITED` ones. */
  static ofCells(cells: Cells): Runs {
    const runs = new Runs();
    cells.forEachRun((start, length, id) => id === UNEDITED || runs.add(start, length, id));
    return runs;
  }

  get count(): number {
    return this.packed.length;
  }

  get isEmpty(): boolean {
    return this.count === 0 && !this.data;
  }

  addData(cell: number, text: string | null): void {
    if (!this.data?.has(cell)) (this.data ??= new Map()).set(cell, text);
  }

  add(start: number, length: number, id: number): void {
    const { packed } = this;
    if (start === this.lastEnd && id === this.lastId) packed[packed.length - 1] += length * LENGTH;
    else if (start + length === this.lastStart && id === this.lastId)
      packed[packed.length - 1] += length * (LENGTH - 1);
    else packed.push(start + length * LENGTH + id * ID);
    const last = packed[packed.length - 1];
    this.lastStart = last & 0x7fff;
    this.lastEnd = this.lastStart + ((last >> 15) & 0xffff);
    this.lastId = id;
  }

  append(later: Runs): void {
    for (const run of later.packed) this.add(run & 0x7fff, (run >> 15) & 0xffff, Math.floor(run / ID));
    later.data?.forEach((text, cell) => this.addData(cell, text));
  }

  /** 0 in the cells that a run covers, and `UNEDITED` in the rest. */
  mask(): Cells {
    const mask = new Cells();
    this.forEach((start, length) => mask.setRun(start, length, 0));
    return mask;
  }

  /** What is left outside a mask. */
  without(mask: Cells): Runs {
    const left = new Runs();
    for (const run of this.packed) {
      const keep: RunVisitor = (start, length, masked) =>
        masked === UNEDITED && left.add(start, length, Math.floor(run / ID));
      mask.forEachRun(keep, run & 0x7fff, (run >> 15) & 0xffff);
    }
    this.data?.forEach((text, cell) => mask.get(cell) === UNEDITED && left.addData(cell, text));
    return left;
  }

  /** From the last to the first, so that writing them in turn gives the earlier ones the last word. */
  forEach(visit: RunVisitor): void {
    for (let i = this.packed.length - 1; i >= 0; i--) {
      const run = this.packed[i];
      visit(run & 0x7fff, (run >> 15) & 0xffff, Math.floor(run / ID));
    }
  }

  /** Covers the runs and the data, as they lie in the chunk at (x, y, z). It must not be empty. */
  bounds(x: number, y: number, z: number): Box {
    const min: Box['min'] = [31, 31, 31];
    const max: Box['max'] = [0, 0, 0];
    const include = (axis: number, shift: number, first: number, last: number): void => {
      const wraps = first >> (shift + 5) !== last >> (shift + 5);
      min[axis] = Math.min(min[axis], wraps ? 0 : (first >> shift) & 31);
      max[axis] = Math.max(max[axis], wraps ? 31 : (last >> shift) & 31);
    };
    const cover = (start: number, length: number): void => {
      include(0, 0, start, start + length - 1);
      include(2, 5, start, start + length - 1);
      include(1, 10, start, start + length - 1);
    };
    this.forEach(cover);
    this.data?.forEach((_text, cell) => cover(cell, 1));
    return {
      min: [x * CHUNK + min[0], y * CHUNK + min[1], z * CHUNK + min[2]],
      max: [x * CHUNK + max[0], y * CHUNK + max[1], z * CHUNK + max[2]],
    };
  }
}
