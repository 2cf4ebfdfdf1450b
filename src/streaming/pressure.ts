import type { Detail } from './detail.ts';

const STEP = 0.8;
/** Chunks half their own width away are the coarsest that still look like land. */
const MIN_SPLIT_RATIO = 16;
/** In blocks: what stays, at full detail, whatever else has to go. */
const NEAR_TERRAIN = 48;
/** Shares of the pool in use, below which a step back is tried: to begin with, and once one has fitted. */
const ROOMY = STEP ** 2 * 0.9;
const NOT_FULL = 0.92;
/** Detail all around is tried below this share, and after a failure below this much of the share that failed. */
const WIDE_ENOUGH = 0.62;
const RETRY = 0.85;

/** One step less: far detail goes first, and then the horizon. `null` if only near terrain is left. */
function reduce({ viewDistance, splitRatio, fullDetail, finestLevel }: Detail): Detail | null {
  const detail = { viewDistance, splitRatio, fullDetail, finestLevel };
  const hasLevels = splitRatio !== Infinity && viewDistance > fullDetail;
  if (hasLevels && splitRatio > MIN_SPLIT_RATIO) return { ...detail, splitRatio: splitRatio * STEP };
  if (hasLevels && fullDetail > NEAR_TERRAIN) {
    return { ...detail, fullDetail: Math.max(fullDetail * STEP, NEAR_TERRAIN) };
  }
  if (viewDistance <= NEAR_TERRAIN) return null;
  const factor = viewDistance > 8 * NEAR_TERRAIN && hasLevels ? 0.5 : STEP;
  return { ...detail, viewDistance: Math.max(viewDistance * factor, NEAR_TERRAIN) };
}

/** What is given up to stay within the memory budget: first detail that is out of sight, and then steps of all of it. */
export class MemoryPressure {
  /** What is ahead loads first, and the rest only if there is room for it then. */
  isNarrow = true;
  /** 0 while the budget does not bind. */
  steps = 0;
  /** Relaxing waits for a change, or it would run into the same limit again for ever. */
  mayRelax = false;
  private isRelaxing = false;
  private widenBelow = WIDE_ENOUGH;
  private widenedAt = 0;

  apply(wanted: Detail): Detail {
    let detail = wanted;
    for (let i = 0; i < this.steps; i++) detail = reduce(detail) ?? detail;
    return detail;
  }

  /** False if there is nothing left to give up. */
  raise(wanted: Detail): boolean {
    this.mayRelax = this.isRelaxing = false;
    if (!this.isNarrow) {
      this.widenBelow = Math.max(this.widenedAt, WIDE_ENOUGH / 2) * RETRY;
      return (this.isNarrow = true);
    }
    if (!reduce(this.apply(wanted))) return false;
    this.steps++;
    return true;
  }

  /** Whether a step back is likely to fit. `usedShare` is of the pool. */
  canRelax(usedShare: number): boolean {
    if (!this.mayRelax) return false;
    if (this.steps === 0) return this.isNarrow && usedShare < this.widenBelow;
    return usedShare <= (this.isRelaxing ? NOT_FULL : ROOMY);
  }

  relax(usedShare: number): void {
    this.isRelaxing = true;
    if (this.steps > 0) this.steps--;
    else [this.isNarrow, this.widenedAt] = [false, usedShare];
  }
}
