import { VoxelithError } from '../../common/check.ts';
import { growBox, type Box } from '../box.ts';
import type { Cells } from './cells.ts';
import type { EditChunk } from './edit-chunk.ts';
import type { Edits, Step } from './edits.ts';

export const MAX_STEPS = 256;
const MAX_HISTORY_BYTES = 64 << 20;
/** A map entry, an object and its array. */
const CHUNK_BYTES = 160;

/** Who has made a step. */
export interface Maker {
  /** As the `change` event has it. */
  origin: unknown;
  isUndoable?: boolean;
  /** It is someone else's work, which no undo may erase. */
  isForeign?: boolean;
}

export const LOCAL: Maker = { origin: 'local', isUndoable: true };

interface Entry {
  step: Step;
  bytes: number;
}

function entryOf(step: Step): Entry {
  let bytes = 0;
  for (const runs of step.values()) {
    bytes += CHUNK_BYTES + 8 * runs.count;
    runs.data?.forEach((text) => (bytes += CHUNK_BYTES + (text?.length ?? 0)));
  }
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
  private done: Entry[] = [];
  private undone: Entry[] = [];
  private doneBytes = 0;
  /** The steps under way, from the outermost in. */
  private readonly open: Step[] = [];

  /** `changed` is called once after each step that is made, undone or redone, also an empty one. */
  constructor(
    private readonly edits: Edits,
    private readonly changed: (step: Step, origin: unknown) => void,
  ) {}

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Makes one step of all that `edit` does, or adds it to the step that is open. If it throws, none of it is left. */
  record<T>(edit: (step: Step) => T, { origin, isUndoable, isForeign }: Maker = LOCAL): T {
    const outer = this.open.at(-1);
    const step: Step = new Map();
    this.open.push(step);
    try {
      return edit(step);
    } catch (error) {
      this.edits.revert(step);
      step.clear();
      throw error;
    } finally {
      this.open.pop();
      if (outer) join(outer, step);
      else {
        if (isUndoable && step.size > 0) {
          this.undone.length = 0;
          this.keep(step);
        }
        if (isForeign) this.giveUp(step);
        this.changed(step, origin);
      }
    }
  }

  undo(): boolean {
    this.refuseInStep('undo');
    const entry = this.done.pop();
    if (!entry) return false;
    this.doneBytes -= entry.bytes;
    const step = this.edits.revert(entry.step);
    this.undone.push(entryOf(step));
    let bytes = this.undone.reduce((sum, undone) => sum + undone.bytes, 0);
    while (bytes > MAX_HISTORY_BYTES) bytes -= this.undone.shift()!.bytes;
    this.changed(step, LOCAL.origin);
    return true;
  }

  redo(): boolean {
    this.refuseInStep('redo');
    const entry = this.undone.pop();
    if (!entry) return false;
    const step = this.edits.revert(entry.step);
    this.keep(step);
    this.changed(step, LOCAL.origin);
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

  /** Takes the cells that a step has written out of all others. */
  private giveUp(written: Step): void {
    const masks = new Map<EditChunk, Cells>();
    const maskOf = (chunk: EditChunk): Cells => {
      if (!masks.has(chunk)) {
        const mask = written.get(chunk)!.mask();
        written.get(chunk)!.data?.forEach((_text, cell) => mask.setRun(cell, 1, 0));
        masks.set(chunk, mask);
      }
      return masks.get(chunk)!;
    };
    const isLeft = ({ step }: Entry): boolean => {
      for (const chunk of (step.size < written.size ? step : written).keys()) {
        const left = written.has(chunk) ? step.get(chunk)?.without(maskOf(chunk)) : undefined;
        if (left?.isEmpty) step.delete(chunk);
        else if (left) step.set(chunk, left);
      }
      return step.size > 0;
    };
    this.done = this.done.filter(isLeft);
    this.undone = this.undone.filter(isLeft);
    this.doneBytes = this.done.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  private keep(step: Step): void {
    const entry = entryOf(step);
    this.done.push(entry);
    this.doneBytes += entry.bytes;
    while (this.done.length > MAX_STEPS || this.doneBytes > MAX_HISTORY_BYTES)
      this.doneBytes -= this.done.shift()!.bytes;
  }

  refuseInStep(name: string): void {
    if (this.open.length > 0) throw new VoxelithError(`${name}() cannot be called inside group().`);
  }
}
