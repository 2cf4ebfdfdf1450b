import { checkInteger, checkList, type Vec3 } from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import { cellIndex, placeOf } from '../edits/cells.ts';
import type { EditChunk } from '../edits/edit-chunk.ts';
import type { VoxelWorld } from '../world.ts';

/** A block's place, and the steps until its tick. */
export type SavedTick = [x: number, y: number, z: number, steps: number];

/** About a year. */
export const MAX_TICK_STEPS = 2 ** 31;
/** The rest wait for the next step. */
const TICKS_A_STEP = 1024;
/** Saves hold the time that is left, and so are told this often that it has changed. */
const SAVE_STEPS = 600;
/** For a block that a chunk source has yet to supply. */
const RETRY_STEPS = 30;

interface Tick {
  chunk: EditChunk;
  cell: number;
  due: number;
  /** The bare name of the block that it is for, if that was known. */
  kind: string | undefined;
}

export function checkSavedTicks(value: unknown): SavedTick[] {
  return checkList('ticks', value, [0, Infinity], (name, tick) =>
    checkList(name, tick, [4, 4], (part, at) =>
      part.endsWith('[3]')
        ? checkInteger(part, at, 1, MAX_TICK_STEPS)
        : checkInteger(part, at, -MAX_COORDINATE, MAX_COORDINATE),
    ),
  ) as SavedTick[];
}

/** The ticks that a program has scheduled: at most one a block. */
export class Ticks {
  private now = 0;
  private readonly byChunk = new Map<EditChunk, Map<number, Tick>>();
  private readonly byStep = new Map<number, Set<Tick>>();
  private readonly overdue = new Set<Tick>();

  constructor(private readonly world: VoxelWorld) {}

  /** `null` cancels it. */
  schedule([x, y, z]: Vec3, steps: number | null): void {
    const chunk = this.world.edits.chunkFor(x >> 5, y >> 5, z >> 5);
    const cell = cellIndex(x, y, z);
    const old = this.byChunk.get(chunk)?.get(cell);
    if (old) this.remove(old);
    if (steps === null) return;
    const tick = { chunk, cell, due: this.now + steps, kind: this.world.kindAt([x, y, z]) };
    this.byChunk.set(chunk, (this.byChunk.get(chunk) ?? new Map()).set(cell, tick));
    this.byStep.set(tick.due, (this.byStep.get(tick.due) ?? new Set()).add(tick));
    this.world.edits.touch(chunk, cell);
  }

  /** Of one chunk, or of all. */
  save(only?: EditChunk): SavedTick[] {
    return (only ? [this.byChunk.get(only)] : [...this.byChunk.values()])
      .flatMap((ticks) => [...(ticks?.values() ?? [])])
      .filter((tick) => this.holds(tick))
      .map(({ chunk, cell, due }) => [...placeOf(chunk, cell), Math.max(due - this.now, 1)]);
  }

  restore(ticks: readonly SavedTick[]): void {
    for (const [x, y, z, steps] of ticks) this.schedule([x, y, z], steps);
  }

  /** Has saves store the time that is left. */
  touch(): void {
    for (const [chunk, [[cell]]] of this.byChunk) this.world.edits.touch(chunk, cell);
  }

  step(fire: (position: Vec3, block: string) => void): void {
    for (const tick of this.byStep.get(++this.now) ?? []) this.overdue.add(tick);
    this.byStep.delete(this.now);
    let left = TICKS_A_STEP;
    for (const tick of this.overdue) {
      if (left-- === 0) break;
      const position = placeOf(tick.chunk, tick.cell);
      const block = this.world.lastingAt(...position);
      this.remove(tick);
      if (!block) this.schedule(position, RETRY_STEPS);
      else if (this.holds(tick)) fire(position, block.name);
    }
    if (this.now % SAVE_STEPS === 0) this.touch();
  }

  /** False once the block is another. */
  private holds({ chunk, cell, kind }: Tick): boolean {
    return kind === undefined || kind === (this.world.kindAt(placeOf(chunk, cell)) ?? kind);
  }

  private remove(tick: Tick): void {
    const { byChunk, byStep } = this;
    const { chunk, cell, due } = tick;
    byChunk.get(chunk)!.delete(cell);
    if (byChunk.get(chunk)!.size === 0) byChunk.delete(chunk);
    if (byStep.get(due)?.delete(tick) && byStep.get(due)!.size === 0) byStep.delete(due);
    this.overdue.delete(tick);
    this.world.edits.touch(chunk, cell);
  }
}
