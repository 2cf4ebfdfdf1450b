import { AbortError } from '../../common/jobs.ts';
import { nextTask } from '../../common/tasks.ts';
import type { CallContext } from '../../common/workers/serve.ts';

/** The longest that a reader keeps its thread before it lets messages and timers in. */
const SLICE_MS = 40;

/** For all tasks, since many short ones in a row would otherwise never let go. */
let sliceStart = 0;
/** Shared too, so that those who wait go on in their order. */
let turn: Promise<void> | null = null;

/** A reader's link to its caller, in a worker or inline. */
export class Task {
  /** Without a caller, it reports to nobody and cannot be cancelled. */
  constructor(private readonly caller?: CallContext) {}

  get cancelled(): boolean {
    return this.caller?.signal.aborted ?? false;
  }

  /** Readers await this between steps. It throws once the task is cancelled. */
  async pace(share: number): Promise<void> {
    while (performance.now() - sliceStart > SLICE_MS) {
      this.caller?.report(share);
      await (turn ??= nextTurn());
    }
    if (this.cancelled) throw new AbortError('Cancelled.');
  }
}

async function nextTurn(): Promise<void> {
  await nextTask();
  [sliceStart, turn] = [performance.now(), null];
}
