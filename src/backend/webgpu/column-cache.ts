import { MAX_BATCH } from '../../constants.ts';
import type { ChunkKey } from '../../terrain/generate.ts';

/** Enough for the ring of columns that streaming works on at one time. */
export const CACHED_COLUMNS = 4 * MAX_BATCH;

/** Chunks above each other stand on the same ground. This keeps track of which surveys the GPU still holds. */
export class ColumnCache {
  /** Two words for each job, as in `columnJobs` (wgsl/terrain/kernels/columns.wgsl). */
  readonly words = new Uint32Array(2 * MAX_BATCH);
  /** The place of each survey, the longest unused first. */
  private readonly places = new Map<string, number>();

  /** Fills `words` for a batch, and returns how many of its jobs must survey. `null` is a job with no ground. */
  assign(keys: readonly (ChunkKey | null)[]): number {
    const { places, words } = this;
    let surveys = 0;
    keys.forEach((key, job) => {
      if (!key) return;
      const name = `${key.level},${key.x},${key.z}`;
      let place = places.get(name);
      if (place === undefined) {
        place = places.size < CACHED_COLUMNS ? places.size : this.evict();
        words[2 * surveys++ + 1] = job;
      }
      places.delete(name);
      places.set(name, (words[2 * job] = place));
    });
    return surveys;
  }

  clear(): void {
    this.places.clear();
  }

  private evict(): number {
    const [[name, place]] = this.places;
    this.places.delete(name);
    return place;
  }
}
