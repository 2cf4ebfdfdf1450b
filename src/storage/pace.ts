import { nextTask } from '../common/tasks.ts';

/** A slice lasts as long as the rest of the page has just had, within these, so slow frames do not starve it. */
const [SHORTEST_SLICE_MS, LONGEST_SLICE_MS] = [8, 32];

/** Cuts long work into slices, between which the page draws and hears input. */
export class Pace {
  private deadline = performance.now() + SHORTEST_SLICE_MS;

  get isDue(): boolean {
    return performance.now() >= this.deadline;
  }

  /** Begins the next slice. */
  resume(): void {
    const now = performance.now();
    this.deadline = now + Math.min(Math.max(now - this.deadline, SHORTEST_SLICE_MS), LONGEST_SLICE_MS);
  }

  async pause(): Promise<void> {
    await nextTask();
    this.resume();
  }
}
