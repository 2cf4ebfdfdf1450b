import type { Vec3 } from '../../../common/check.ts';
import { CELL_RING, COLUMN_BIAS, COLUMN_RUNS } from '../layout.ts';

const COLUMN_WORDS = COLUMN_RUNS + 2;
/** Where a run and a cell meet, the run shows unless its order is the lower. Primitives lie between these. */
export const ORDER = { land: 0, edit: 254, plant: 255 };

/** A glowing block that is out of doors. */
export interface Lamp {
  /** Its middle, in blocks. */
  position: Vec3;
  emission: readonly number[];
}

/** All that the slice texture is filled from, for one page. The shaders read its lists as textures. */
export class Recipe {
  /** Voxels along a block and along the page, and cells along the page with its rings. */
  readonly fineness: number;
  readonly side: number;
  readonly across: number;
  /** A byte each: material, shape, order, and the material below the smooth ground. x runs fastest, then z. */
  readonly cells: Uint32Array;
  /** For each column of voxels with the apron. A run is a byte each: from, to, material and order. */
  readonly columns: Uint32Array;
  /** The page's low corner, in blocks. */
  readonly origin = [0, 0, 0];
  /** In blocks: nothing shows from here up. */
  cut = Infinity;
  /** Voxels from the page's bottom up to where all is air. */
  top = 0;
  hasSolid = false;
  hasTransparent = false;
  lamps: Lamp[] = [];

  /** The page is `size` blocks along, and a block 2^shift voxels. */
  constructor(
    readonly size: number,
    readonly shift: number,
  ) {
    this.fineness = 1 << shift;
    this.side = size << shift;
    this.across = size + 2 * CELL_RING;
    this.cells = new Uint32Array(this.across ** 3);
    this.columns = new Uint32Array(COLUMN_WORDS * (this.side + 2) ** 2);
  }

  /** The position is counted in pages. */
  begin(x: number, y: number, z: number, cut: number): void {
    [x, y, z].forEach((at, axis) => (this.origin[axis] = at * this.size));
    this.cut = cut;
    this.top = 0;
    this.hasSolid = this.hasTransparent = false;
    this.lamps = [];
    this.columns.fill(0);
  }

  /** Takes blocks from the page's corner. */
  cellAt(x: number, y: number, z: number): number {
    return x + CELL_RING + (z + CELL_RING + (y + CELL_RING) * this.across) * this.across;
  }

  /** Takes voxels from the page's corner, -1 to `side`. */
  columnAt(x: number, z: number): number {
    return COLUMN_WORDS * (x + 1 + (z + 1) * (this.side + 2));
  }

  /** The first and the last column whose middle lies between two places, in voxels from the page's corner. */
  firstColumn(from: number): number {
    return Math.max(Math.ceil(from - 0.5), -1);
  }

  lastColumn(to: number): number {
    return Math.min(Math.floor(to - 0.5), this.side);
  }

  /** Joins a run of the same kind that it touches. A full column gives up its last run. */
  addRun(x: number, z: number, from: number, to: number, material: number, order: number): void {
    const { columns, side } = this;
    to = Math.min(to, (this.cut - this.origin[1]) * this.fineness);
    if (to <= from || to < 0 || from > side) return;
    if (material !== 0) {
      this.hasSolid = true;
      this.top = Math.max(this.top, Math.min(to, side));
    }
    let low = Math.max(from + COLUMN_BIAS, 0);
    let high = Math.min(to + COLUMN_BIAS, 255);
    const kind = material | (order << 8);
    let at = this.columnAt(x, z);
    for (const last = at + COLUMN_RUNS - 1; at < last && columns[at] !== 0; at++) {
      const run = columns[at];
      if (run >>> 16 !== kind || (run & 255) > high || ((run >> 8) & 255) < low) continue;
      low = Math.min(low, run & 255);
      high = Math.max(high, (run >> 8) & 255);
      break;
    }
    columns[at] = low | (high << 8) | (kind << 16);
  }
}
