import type { Vec3 } from '../../common/check.ts';
import { boxAt, boxesMeet, boxOfChunk, clipBox, copyBox, forEachChunk, growBox, type Box } from '../box.ts';
import { cellIndex, placeOf, UNEDITED, type Cells } from './cells.ts';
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

function overwrittenIn(step: Step | undefined, chunk: EditChunk): Runs | undefined {
  if (step && !step.has(chunk)) step.set(chunk, new Runs());
  return step?.get(chunk);
}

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
  /** The JSON text of blocks' data, by cell. No map is empty. */
  readonly data = new Map<EditChunk, Map<number, string>>();
  private readonly columns = new Map<number, readonly EditChunk[]>();
  /** Each with whether it is a save's, which hears of data and ticks but not of previews. */
  private readonly logs = new Map<ChangeLog, boolean>();
  /** What the preview covers. */
  private readonly previewed: ChangeLog = new Map();

  /** `kindAt` gives the bare name of a block. Its data lasts for as long as that stays the same. */
  constructor(private readonly kindAt: (place: Vec3) => string | undefined) {}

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
    forEachChunk(box, (x, y, z) => {
      const part = clipBox(box, boxOfChunk({ level: 0, x, y, z }));
      this.write(x, y, z, Runs.ofBox(part, id), step, part);
    });
  }

  /** Lays all cells but the `UNEDITED` ones over the chunk at (x, y, z). */
  lay(x: number, y: number, z: number, cells: Cells, step?: Step): void {
    const runs = Runs.ofCells(cells);
    if (runs.count > 0) this.write(x, y, z, runs, step);
  }

  setData(chunk: EditChunk, cell: number, text: string | null, step?: Step): void {
    const texts = this.data.get(chunk) ?? new Map<number, string>();
    const old = texts.get(cell) ?? null;
    if (text === null && old === null) return;
    overwrittenIn(step, chunk)?.addData(cell, old);
    if (text === null) texts.delete(cell);
    else texts.set(cell, text);
    if (texts.size > 0) this.data.set(chunk, texts);
    else this.data.delete(chunk);
    this.touch(chunk, cell);
  }

  /** Tells saves that a cell has changed in a way that does not show. */
  touch(chunk: EditChunk, cell: number): void {
    this.announce(chunk, boxAt(placeOf(chunk, cell)), true);
  }

  /** Shows these cells over the edits, in place of the last preview. */
  preview(chunks: readonly StampedChunk[]): void {
    const show = (chunk: EditChunk, box: Box, cells: Cells | null): void => {
      chunk.show(cells);
      this.announce(chunk, box, false);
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
  watch({ isSave = false } = {}): ChangeLog {
    const log: ChangeLog = new Map();
    this.logs.set(log, isSave);
    return log;
  }

  unwatch(log: ChangeLog): void {
    this.logs.delete(log);
  }

  write(x: number, y: number, z: number, runs: Runs, step?: Step, box = runs.bounds(x, y, z)): void {
    const chunk = this.chunkFor(x, y, z);
    if (runs.count > 0) this.writeBlocks(chunk, runs, box, step);
    runs.data?.forEach((text, cell) => this.setData(chunk, cell, text, step));
  }

  chunkFor(x: number, y: number, z: number): EditChunk {
    const known = this.chunkAt(x, y, z);
    if (known) return known;
    const chunk = new EditChunk(x, y, z);
    const column = this.column(x, z);
    this.columns.set(columnKey(x, z), column.toSpliced(placeIn(column, y), 0, chunk));
    this.chunks.push(chunk);
    return chunk;
  }

  private writeBlocks(chunk: EditChunk, runs: Runs, box: Box, step?: Step): void {
    const kindOf = (cell: number): string | undefined => this.kindAt(placeOf(chunk, cell));
    const noted = [...(this.data.get(chunk)?.keys() ?? [])].filter((cell) =>
      boxesMeet(box, boxAt(placeOf(chunk, cell))),
    );
    const kinds = noted.map(kindOf);
    const overwritten = overwrittenIn(step, chunk);
    const keep = overwritten?.add.bind(overwritten);
    runs.forEach((start, length, id) => {
      if (keep) chunk.lasting.forEachRun(keep, start, length);
      chunk.lasting.setRun(start, length, id);
    });
    if (chunk.preview) chunk.show(chunk.preview);
    this.announce(chunk, box);
    noted.forEach((cell, i) => kindOf(cell) === kinds[i] || this.setData(chunk, cell, null, step));
  }

  /** To saves alone, to all but saves, or by default to all. */
  private announce(chunk: EditChunk, box: Box, toSaves?: boolean): void {
    chunk.revision++;
    chunk.include(box);
    for (const [log, isSave] of this.logs) {
      if (toSaves === !isSave) continue;
      const known = log.get(chunk);
      if (known) growBox(known, box);
      else log.set(chunk, copyBox(box));
    }
  }
}
