import type { ChunkJob } from '../../geometry.ts';

/** Knows from the jobs' reports whether the pool may hold a transparent page that can be drawn. */
export class TransparentSlots {
  private readonly slots = new Set<number>();
  /** By slot, each unreported job that still counts, and whether it edits a slot that is shown: that cannot wait for a report. */
  private readonly unreported = new Map<number, Map<ChunkJob, boolean>>();
  private shownEarly = 0;

  get any(): boolean {
    return this.slots.size + this.shownEarly > 0;
  }

  submit(job: ChunkJob, isShown: boolean): void {
    const isEarly = isShown && job.mayTurnTransparent === true;
    this.unreported.set(job.slot, (this.unreported.get(job.slot) ?? new Map()).set(job, isEarly));
    if (isEarly) this.shownEarly++;
  }

  report(job: ChunkJob, isDone: boolean, hasTransparent: boolean): void {
    if (!this.forget(job) || !isDone) return;
    if (hasTransparent) this.slots.add(job.slot);
    else this.slots.delete(job.slot);
  }

  release(slot: number): void {
    this.slots.delete(slot);
    for (const job of this.unreported.get(slot)?.keys() ?? []) this.forget(job);
  }

  private forget(job: ChunkJob): boolean {
    const jobs = this.unreported.get(job.slot);
    if (!jobs?.has(job)) return false;
    if (jobs.get(job)) this.shownEarly--;
    jobs.delete(job);
    if (jobs.size === 0) this.unreported.delete(job.slot);
    return true;
  }
}
