import { median } from '../../../common/median.ts';
import { MAX_BATCH } from '../../../constants.ts';

const [LEAST_CHUNKS, FIRST_CHUNKS] = [4, 16];
export const MOST_CHUNKS = 4 * MAX_BATCH;
const KEPT_SAMPLES = 24;
/** One frame in so many gets half, so that there are always sizes to compare. */
const PROBE_EVERY = 5;
const MAX_GROWTH = 1.4;
/** Batches that are submitted this close together run one after the other, and the later waits for both. */
const SAME_FRAME_MS = 5;

/**
 * Finds how many chunks take the GPU about `budgetMs`. The time until a batch reports is mostly a wait, behind
 * frames and for the browser's polling, so only the rise of that time with the batch's size says what a chunk costs.
 */
export class BatchPacer {
  private target = FIRST_CHUNKS;
  private frames = 0;
  private last = { chunks: 0, atMs: -Infinity };
  private readonly samples: { chunks: number; ms: number }[] = [];

  constructor(private readonly budgetMs: number) {}

  /** For the next frame. */
  get size(): number {
    return Math.round(this.target / (this.frames % PROBE_EVERY === 1 ? 2 : 1));
  }

  /** Returns the function to call when that batch reports. */
  submit(size: number, atMs: number): (reportedMs: number) => void {
    const isSameFrame = atMs - this.last.atMs < SAME_FRAME_MS;
    const chunks = size + (isSameFrame ? this.last.chunks : 0);
    this.last = { chunks, atMs };
    if (!isSameFrame) this.frames++;
    return (reportedMs) => {
      if (this.samples.push({ chunks, ms: reportedMs - atMs }) > KEPT_SAMPLES) this.samples.shift();
      const fitting = this.budgetMs / Math.max(this.chunkMs(), 0);
      this.target = Math.max(Math.min(fitting, this.target * MAX_GROWTH, MOST_CHUNKS), LEAST_CHUNKS);
    };
  }

  /** The median slope between samples, which a stalled frame does not move. With no slope yet, all the time counts. */
  private chunkMs(): number {
    const { samples } = this;
    const slopes = samples.flatMap((large) =>
      samples
        .filter(({ chunks }) => large.chunks >= 1.5 * chunks)
        .map((small) => (large.ms - small.ms) / (large.chunks - small.chunks)),
    );
    return median(slopes.length > 0 ? slopes : samples.map(({ chunks, ms }) => ms / chunks));
  }
}
