import { VoxelithError } from '../common/check.ts';
import { growBox, type Box } from './box.ts';
import type { Edits, Step } from './edits.ts';

export const MAX_STEPS = 256;
const MAX_HISTORY_BYTES = 64 << 20;
/** A map entry, an object and its array. */
const CHUNK_BYTES = 160;

interface Entry {
  step: Step;
  bytes: number;
}

function entryOf(step: Step): Entry {
  let bytes = 0;
  for (const runs of step.values()) bytes += CHUNK_BYTES + 8 * runs.count;
  return { step, bytes };
}

/** Covers the cells of a step that has some. */
export function boundsOf(step: Step): Box {
  const [box, ...rest] = Array.from(step, ([{ x, y, z }, runs]) => runs.bounds(x, y, z));
  for (const other of rest) growBox(box, other);
  return box;
}

function join(step: Step, later: Step): void {
  for (const [chunk, runs] of later) {
    const earlier = step.get(chunk);
    if (earlier) earlier.append(runs);
    else step.set(chunk, runs);
  }
}

/** Undo and redo. The oldest steps are forgotten first. */
export class History {
  private readonly done: Entry[] = [];
  private readonly undone: Entry[] = [];
  private doneBytes = 0;
  /** The steps under way, from the outermost in. */
  private readonly open: Step[] = [];

  /** `changed` is called once after each step that is made, undone or redone. */
  constructor(
    private readonly edits: Edits,
    private readonly changed: (step: Step) => void,
  ) {}

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Makes one step of all that `edit` does, or adds it to the step that is open. If it throws, none of it is left. */
  record<T>(edit: (step: Step) => T, isUndoable = true): T {
    const outer = this.open.at(-1);
    const step: Step = new Map();
    this.open.push(step);
    let result: T;
    try {
      result = edit(step);
    } catch (error) {
      this.edits.revert(step);
      throw error;
    } finally {
      this.open.pop();
    }
    if (step.size === 0) return result;
    if (outer) {
      join(outer, step);
      return result;
    }
    if (isUndoable) {
      this.undone.length = 0;
      this.keep(step);
    }
    this.changed(step);
    return result;
  }

  undo(): boolean {
    this.refuseInStep('undo');
    const entry = this.done.pop();
    if (!entry) return false;
    this.doneBytes -= entry.bytes;
    this.undone.push(entryOf(this.edits.revert(entry.step)));
    let bytes = this.undone.reduce((sum, undone) => sum + undone.bytes, 0);
    while (bytes > MAX_HISTORY_BYTES) bytes -= this.undone.shift()!.bytes;
    this.changed(entry.step);
    return true;
  }

  redo(): boolean {
    this.refuseInStep('redo');
    const entry = this.undone.pop();
    if (!entry) return false;
    this.keep(this.edits.revert(entry.step));
    this.changed(entry.step);
    return true;
  }

  clear(): void {
    this.done.length = this.undone.length = this.doneBytes = 0;
  }

  /** Sets `used[id]` for each block that a failure of an open step could bring back, or an undo or a redo. */
  markIds(used: Uint8Array, withUndo: boolean): void {
    const steps = withUndo ? [...this.done, ...this.undone].map(({ step }) => step) : [];
    for (const step of [...steps, ...this.open]) {
      for (const runs of step.values()) runs.forEach((_start, _length, id) => (used[id] = 1));
    }
  }

  private keep(step: Step): void {
    const entry = entryOf(step);
    this.done.push(entry);
    this.doneBytes += entry.bytes;
    while (this.done.length > MAX_STEPS || this.doneBytes > MAX_HISTORY_BYTES)
      this.doneBytes -= this.done.shift()!.bytes;
  }

  private refuseInStep(name: string): void {
    if (this.open.length > 0) throw new VoxelithError(`${name}() cannot be called inside group().`);
  }
}
