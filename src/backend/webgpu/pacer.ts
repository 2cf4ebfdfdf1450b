import { MAX_BATCH } from '../../constants.ts';

const MIN_BATCH = 6;
/** What a batch may add to the wait for the GPU, unless frames take far longer than this anyway. */
const BUDGET_MS = 8;

/**
 * Sizes batches from how long they take to report. Part of that time is waiting behind frames and the browser's
 * polling, so only what lies above the shortest recent time counts against the budget.
 */
export class BatchPacer {
  private batch = 16;
  private floorMs = Infinity;

  get size(): number {
    return Math.round(this.batch);
  }

  record(elapsedMs: number): void {
    this.floorMs = Math.min(this.floorMs * 1.03, elapsedMs);
    const isWithinBudget = elapsedMs - this.floorMs < Math.max(BUDGET_MS, this.floorMs);
    this.batch = Math.min(Math.max(this.batch * (isWithinBudget ? 1.4 : 0.75), MIN_BATCH), MAX_BATCH);
  }
}
