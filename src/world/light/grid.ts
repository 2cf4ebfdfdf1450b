// Flood-fill light in a box of blocks.
import type { Box } from '../box.ts';
import { FULL_SKY, maxLevels, packLevels, spreadLevels, subtractLevels, type Optics } from './levels.ts';

const QUEUE_START = 1 << 16;

/** Blocks and their light, x running fastest, then z, then y. Nothing is known outside, and no light comes in. */
export class LightGrid {
  readonly ids: Uint16Array;
  readonly light: Uint16Array;
  /** For each column: the lowest y that nothing shuts off from the sky. It may lie outside the grid. */
  readonly skyFrom: Int32Array;
  private queue = new Int32Array(QUEUE_START);
  private queued = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly optics: Optics,
  ) {
    this.ids = new Uint16Array(width * width * height);
    this.light = new Uint16Array(this.ids.length);
    this.skyFrom = new Int32Array(width * width);
  }

  index(x: number, y: number, z: number): number {
    return x + (z + y * this.width) * this.width;
  }

  /**
   * Works out the light of a box anew, from its own sources and the cells around it. That is exact if nothing has
   * changed within `REACH` of any cell outside the box.
   */
  relight({ min, max }: Box): void {
    const { width, height } = this;
    for (let y = Math.max(min[1] - 1, 0); y <= Math.min(max[1] + 1, height - 1); y++) {
      for (let z = Math.max(min[2] - 1, 0); z <= Math.min(max[2] + 1, width - 1); z++) {
        const isInside = y >= min[1] && y <= max[1] && z >= min[2] && z <= max[2];
        if (isInside) this.seedRow(min[0], max[0], y, z);
        const row = this.index(0, y, z);
        if (!isInside) for (let x = min[0]; x <= max[0]; x++) this.keepShining(row + x, x, y, z);
        if (isInside && min[0] > 0) this.keepShining(row + min[0] - 1, min[0] - 1, y, z);
        if (isInside && max[0] < width - 1) this.keepShining(row + max[0] + 1, max[0] + 1, y, z);
      }
    }
    this.flood();
  }

  /** Open sky has nothing to give unless a column beside it is shaded at that height. */
  private isBesideShade(x: number, y: number, z: number): boolean {
    const { skyFrom, width } = this;
    const column = x + z * width;
    return (
      (x > 0 && skyFrom[column - 1] > y) ||
      (x < width - 1 && skyFrom[column + 1] > y) ||
      (z > 0 && skyFrom[column - width] > y) ||
      (z < width - 1 && skyFrom[column + width] > y)
    );
  }

  private seedRow(fromX: number, toX: number, y: number, z: number): void {
    const { ids, light, skyFrom } = this;
    const { emission } = this.optics;
    for (let x = fromX, at = this.index(x, y, z); x <= toX; x++, at++) {
      light[at] = emission[ids[at]] | (y >= skyFrom[x + z * this.width] ? FULL_SKY : 0);
      if (light[at] !== 0) this.keepShining(at, x, y, z);
    }
  }

  private keepShining(at: number, x: number, y: number, z: number): void {
    const light = this.light[at];
    if (light !== 0 && (light !== FULL_SKY || this.isBesideShade(x, y, z)))
      this.enqueue(x | (z << 10) | (y << 20));
  }

  private enqueue(cell: number): void {
    if (this.queued === this.queue.length) {
      const larger = new Int32Array(2 * this.queued);
      larger.set(this.queue);
      this.queue = larger;
    }
    this.queue[this.queued++] = cell;
  }

  private flood(): void {
    const { width, height, ids, light } = this;
    const { covers, emission } = this.optics;
    const plane = width * width;
    for (let next = 0; next < this.queued; next++) {
      const cell = this.queue[next];
      const x = cell & 1023;
      const z = (cell >> 10) & 1023;
      const y = cell >> 20;
      const at = x + z * width + y * plane;
      const from = spreadLevels(light[at]);
      // A lamp's own light leaves by every side.
      const shut = emission[ids[at]] === 0 ? covers[ids[at]] : 0;
      if (!(shut & 1) && x < width - 1) this.shine(from, at + 1, cell + 1, 2);
      if (!(shut & 2) && x > 0) this.shine(from, at - 1, cell - 1, 1);
      if (!(shut & 4) && y < height - 1) this.shine(from, at + plane, cell + (1 << 20), 8);
      if (!(shut & 8) && y > 0) this.shine(from, at - plane, cell - (1 << 20), 4);
      if (!(shut & 16) && z < width - 1) this.shine(from, at + width, cell + (1 << 10), 32);
      if (!(shut & 32) && z > 0) this.shine(from, at - width, cell - (1 << 10), 16);
    }
    this.queued = 0;
    if (this.queue.length > QUEUE_START) this.queue = new Int32Array(QUEUE_START);
  }

  private shine(from: number, at: number, cell: number, side: number): void {
    const id = this.ids[at];
    if (this.optics.covers[id] & side) return;
    const old = spreadLevels(this.light[at]);
    const lit = maxLevels(old, subtractLevels(from, spreadLevels(this.optics.loss[id])));
    if (lit === old) return;
    this.light[at] = packLevels(lit);
    this.enqueue(cell);
  }
}
