import type { ChunkJob } from '../geometry.ts';

/** Knows from the jobs' reports whether the pool may hold a transparent page that can be drawn. */
export class TransparentSlots {
  private readonly slots = new Set<number>();
  /** Each unreported job that still counts, and whether it edits a slot that is shown: that cannot wait for a report. */
  private readonly unreported = new Map<ChunkJob, boolean>();
  private shownEarly = 0;

  get any(): boolean {
    return this.slots.size + this.shownEarly > 0;
  }

  submit(job: ChunkJob, isShown: boolean): void {
    const isEarly = isShown && job.fill !== null;
    this.unreported.set(job, isEarly);
    if (isEarly) this.shownEarly++;
  }

  report(job: ChunkJob, isDone: boolean, hasTransparent: boolean): void {
    if (!this.forget(job) || !isDone) return;
    if (hasTransparent) this.slots.add(job.slot);
    else this.slots.delete(job.slot);
  }

  release(slot: number): void {
    this.slots.delete(slot);
    for (const job of this.unreported.keys()) if (job.slot === slot) this.forget(job);
  }

  private forget(job: ChunkJob): boolean {
    if (this.unreported.get(job)) this.shownEarly--;
    return this.unreported.delete(job);
  }
}
