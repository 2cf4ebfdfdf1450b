import { AbortError } from '../errors.ts';

/** The longest that a reader keeps its thread before it lets messages and timers in. */
const SLICE_MS = 40;

/** For all tasks, since many short ones in a row would otherwise never let go. */
let sliceStart = 0;
/** Shared too, so that those who wait go on in their order. */
let turn: Promise<void> | null = null;

/** A reader's link to its caller, in a worker or inline. */
export class Task {
  cancelled = false;

  constructor(private readonly report: (share: number) => void) {}

  /** Readers await this between steps. It throws once the task is cancelled. */
  async pace(share: number): Promise<void> {
    while (performance.now() - sliceStart > SLICE_MS) {
      this.report(share);
      await (turn ??= nextTurn());
    }
    if (this.cancelled) throw new AbortError('Cancelled.');
  }
}

/** By message, because timers wait a second or more in a background tab. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      [sliceStart, turn] = [performance.now(), null];
      resolve();
    };
    port2.postMessage(null);
  });
}
