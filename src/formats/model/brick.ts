const CELLS = 4096;

/** Palette index + 1 of each cell while a brick is settled. All zeros between times, like `rowsUsed`. */
const cells = new Uint16Array(CELLS);
const rowsUsed = new Uint8Array(CELLS / 16);

/** The runs (packed.ts) of one brick while a model is built. A later cell replaces an earlier one. */
export class Brick {
  runs = new Uint32Array(8);
  length = 0;
  /** The cell after the last one added. */
  private next = 0;
  /** While cells come in order, none can overlap. */
  private ordered = true;

  constructor(
    readonly x: number,
    readonly y: number,
    readonly z: number,
  ) {}

  add(cell: number, index: number): void {
    if (cell === this.next && cell & 15 && this.runs[this.length - 1] >>> 16 === index) {
      this.runs[this.length - 1] += 1 << 12;
    } else {
      if (this.length === this.runs.length) this.makeRoom();
      if (cell < this.next) this.ordered = false;
      this.runs[this.length++] = cell | (index << 16);
    }
    this.next = cell + 1;
  }

  /** Removes overlaps and joins what can be joined. */
  settle(): void {
    if (this.ordered) return;
    for (let at = 0; at < this.length; at++) {
      const run = this.runs[at];
      const first = run & 4095;
      for (let cell = first + ((run >> 12) & 15); cell >= first; cell--) cells[cell] = (run >>> 16) + 1;
      rowsUsed[first >> 4] = 1;
    }
    // A run that is split in two by a later cell can leave more runs than there were.
    this.runs = new Uint32Array(Math.min(2 * this.length, CELLS));
    [this.length, this.next, this.ordered] = [0, 0, true];
    for (let row = rowsUsed.indexOf(1); row >= 0; row = rowsUsed.indexOf(1, row)) {
      rowsUsed[row] = 0;
      for (let cell = row * 16; cell < row * 16 + 16; cell++) {
        if (cells[cell] > 0) this.add(cell, cells[cell] - 1);
        cells[cell] = 0;
      }
    }
  }

  private makeRoom(): void {
    if (this.length >= 2 * CELLS) this.settle();
    if (this.length < this.runs.length) return;
    const larger = new Uint32Array(2 * this.length);
    larger.set(this.runs);
    this.runs = larger;
  }
}
