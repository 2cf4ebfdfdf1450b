import { CHUNK } from '../constants.ts';
import { copyBox, forEachChunk, growBox, type Box } from './box.ts';
import { cellIndex, UNEDITED, type Cells } from './cells.ts';
import { EditChunk } from './edit-chunk.ts';
import { Runs } from './runs.ts';
import type { StampedChunk } from './stamp.ts';

/** Collects what has been edited since its owner last emptied it: a box for each chunk. */
export type ChangeLog = Map<EditChunk, Box>;

/** What some edits have overwritten. Writing it back takes them back. */
export type Step = Map<EditChunk, Runs>;

/** 22 bits of each coordinate, which is exact in a double. */
export function columnKey(x: number, z: number): number {
  return x * 2 ** 23 + z;
}

const NO_CHUNKS: readonly EditChunk[] = [];

/** Where in a column the chunk at `y` is, or would go. */
function placeIn(column: readonly EditChunk[], y: number): number {
  let low = 0;
  for (let high = column.length; low < high;) {
    const middle = (low + high) >> 1;
    if (column[middle].y < y) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Every edit of a world, by chunk. */
export class Edits {
  readonly chunks: EditChunk[] = [];
  private readonly columns = new Map<number, readonly EditChunk[]>();
  /** Each with whether it hears of previews. */
  private readonly logs = new Map<ChangeLog, boolean>();
  /** What the preview covers. */
  private readonly previewed: ChangeLog = new Map();

  get hasPreview(): boolean {
    return this.previewed.size > 0;
  }

  /** The edited chunks of a column of chunks, the lowest first. */
  column(chunkX: number, chunkZ: number): readonly EditChunk[] {
    return this.columns.get(columnKey(chunkX, chunkZ)) ?? NO_CHUNKS;
  }

  chunkAt(x: number, y: number, z: number): EditChunk | null {
    const column = this.column(x, z);
    const chunk = column.at(placeIn(column, y));
    return chunk?.y === y ? chunk : null;
  }

  /** A block id, or `UNEDITED`. */
  get(x: number, y: number, z: number): number {
    if (this.chunks.length === 0) return UNEDITED;
    return this.chunkAt(x >> 5, y >> 5, z >> 5)?.get(cellIndex(x, y, z)) ?? UNEDITED;
  }

  fill(box: Box, id: number, step?: Step): void {
    const { min, max } = box;
    forEachChunk(box, (x, y, z) => {
      const part: Box = {
        min: [Math.max(min[0], x * CHUNK), Math.max(min[1], y * CHUNK), Math.max(min[2], z * CHUNK)],
        max: [
          Math.min(max[0], x * CHUNK + 31),
          Math.min(max[1], y * CHUNK + 31),
          Math.min(max[2], z * CHUNK + 31),
        ],
      };
      this.write(x, y, z, Runs.ofBox(part, id), step, part);
    });
  }

  /** Lays all cells but the `UNEDITED` ones over the chunk at (x, y, z). */
  lay(x: number, y: number, z: number, cells: Cells, step?: Step): void {
    const runs = Runs.ofCells(cells);
    if (runs.count > 0) this.write(x, y, z, runs, step);
  }

  /** Shows these cells over the edits, in place of the last preview. */
  preview(chunks: readonly StampedChunk[]): void {
    const show = (chunk: EditChunk, box: Box, cells: Cells | null): void => {
      chunk.show(cells);
      this.announce(chunk, box, true);
    };
    for (const [chunk, box] of this.previewed) show(chunk, box, null);
    this.previewed.clear();
    for (const { x, y, z, cells } of chunks) {
      const runs = Runs.ofCells(cells);
      if (runs.count === 0) continue;
      const box = runs.bounds(x, y, z);
      const chunk = this.chunkFor(x, y, z);
      this.previewed.set(chunk, box);
      show(chunk, box, cells);
    }
  }

  /** Takes a step back, and returns the one that would make it again. */
  revert(step: Step): Step {
    const inverse: Step = new Map();
    for (const [chunk, runs] of step) {
      this.write(chunk.x, chunk.y, chunk.z, runs, inverse);
      chunk.compact();
    }
    return inverse;
  }

  /** Starts a log of later edits. Pass it to `unwatch` when done. */
  watch({ previews = true } = {}): ChangeLog {
    const log: ChangeLog = new Map();
    this.logs.set(log, previews);
    return log;
  }

  unwatch(log: ChangeLog): void {
    this.logs.delete(log);
  }

  private write(x: number, y: number, z: number, runs: Runs, step?: Step, box = runs.bounds(x, y, z)): void {
    const chunk = this.chunkFor(x, y, z);
    let overwritten = step?.get(chunk);
    if (step && !overwritten) step.set(chunk, (overwritten = new Runs()));
    const keep = overwritten?.add.bind(overwritten);
    runs.forEach((start, length, id) => {
      if (keep) chunk.lasting.forEachRun(keep, start, length);
      chunk.lasting.setRun(start, length, id);
    });
    if (chunk.preview) chunk.show(chunk.preview);
    this.announce(chunk, box, false);
  }

  private announce(chunk: EditChunk, box: Box, isPreview: boolean): void {
    chunk.revision++;
    chunk.include(box);
    for (const [log, hearsPreviews] of this.logs) {
      if (isPreview && !hearsPreviews) continue;
      const known = log.get(chunk);
      if (known) growBox(known, box);
      else log.set(chunk, copyBox(box));
    }
  }

  private chunkFor(x: number, y: number, z: number): EditChunk {
    const known = this.chunkAt(x, y, z);
    if (known) return known;
    const chunk = new EditChunk(x, y, z);
    const column = this.column(x, z);
    this.columns.set(columnKey(x, z), column.toSpliced(placeIn(column, y), 0, chunk));
    this.chunks.push(chunk);
    return chunk;
  }
}
