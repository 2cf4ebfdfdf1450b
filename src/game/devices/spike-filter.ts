/** In pixels: a move up to this long is always believed. */
const PLAIN_MOVE = 300;
/** A longer one needs a run-up at least this fraction of it. */
const RUN_UP = 1 / 3;
const PAUSE_MS = 250;

/** Under pointer lock, some browsers now and then report one huge move that the hand never made. */
export class SpikeFilter {
  private lastLength = 0;
  private lastMs = -Infinity;

  accepts(dx: number, dy: number, timeMs: number): boolean {
    const length = Math.hypot(dx, dy);
    const runUp = timeMs - this.lastMs < PAUSE_MS ? this.lastLength : 0;
    const isReal = length <= PLAIN_MOVE + runUp / RUN_UP;
    // A refused move counts for a little, so that a hand that really is that fast soon gets through.
    this.lastLength = isReal ? length : runUp + 30;
    this.lastMs = timeMs;
    return isReal;
  }
}
