import { MAX_SUPPLIED, type ChunkJob, type Geometry } from '../backend/geometry.ts';
import { MAX_BATCH } from '../constants.ts';
import { MAX_OVERLAY_WORDS } from '../voxel/overlay.ts';
import type { ChunkNode } from './node.ts';

/** Gathers jobs into batches that are as full as a pool takes them. */
export class Batcher {
  private gathered: { node: ChunkNode; job: ChunkJob }[] = [];
  private supplied = 0;
  private overlayWords = 0;

  constructor(private readonly geometry: Geometry) {}

  add(node: ChunkNode, job: ChunkJob, isUrgent: boolean): void {
    this.supplied += Number(job.fill !== null);
    this.overlayWords += job.overlay?.length ?? 0;
    const count = this.gathered.push({ node, job });
    if (count === MAX_BATCH || this.supplied === MAX_SUPPLIED || this.overlayWords > MAX_OVERLAY_WORDS)
      this.submit(isUrgent);
  }

  submit(isUrgent: boolean): void {
    const { gathered } = this;
    if (gathered.length === 0) return;
    this.gathered = [];
    this.supplied = this.overlayWords = 0;
    const jobs: ChunkJob[] = [];
    for (const { node, job } of gathered) {
      // The tree may have given up the node meanwhile, and another may have its slot.
      if (job.ticket < node.oldestTicket) job.report('dropped', 0, 0);
      else jobs.push(job);
    }
    if (jobs.length > 0) this.geometry.submit(jobs, isUrgent);
  }
}
