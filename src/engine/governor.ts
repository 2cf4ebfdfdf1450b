import { QUALITY_LEVELS, type QualityLevel } from './quality.ts';

export interface Rung {
  level: QualityLevel;
  /** Scales the default pixel ratio. */
  resolution: number;
  /** Scales the pixels a voxel. */
  coarseness: number;
}

/** From the best picture down. Each level gives up detail and resolution before it gives up its effects. */
const LADDER: Rung[] = QUALITY_LEVELS.toReversed().flatMap((level) => {
  const steps = level === 'low' ? [1, 0.85, 0.7, 0.55, 0.42] : [1, 0.9, 0.78];
  return steps.map((resolution) => ({ level, resolution, coarseness: 1 / resolution }));
});

const WINDOW_MS = 1200;
const MIN_FRAMES = 4;
/** Below 45 frames a second we step down, and at a steady 57 we try a step up. */
const SLOW_MS = 22;
const SMOOTH_MS = 17.5;
/** Browsers hold a page at 30 frames a second to save power. No rung would change that. */
const CAPPED_MS = 1000 / 30;
const FIRST_PATIENCE = 4;

/** Holds the frame rate under `quality: 'auto'`, from the time between frames. */
export class Governor {
  private index: number;
  private readonly top: number;
  private readonly intervals: number[] = [];
  private elapsedMs = 0;
  private smoothWindows = 0;
  /** Smooth windows before a step up. It doubles whenever one has to be taken back. */
  private patience = FIRST_PATIENCE;
  private lastStep = 0;
  /** The rung at which the rate was first seen at the cap, while it still is. */
  private cappedFrom: number | null = null;
  private isCapped = false;

  /** It can climb one level above where it starts. */
  constructor(readonly start: QualityLevel) {
    this.index = LADDER.findIndex(({ level }) => level === start);
    this.top = Math.max(this.index - 3, 0);
  }

  get rung(): Rung {
    return LADDER[this.index];
  }

  /** Whether the rung has changed. */
  record(intervalMs: number): boolean {
    this.intervals.push(intervalMs);
    this.elapsedMs += intervalMs;
    if (this.elapsedMs < WINDOW_MS || this.intervals.length < MIN_FRAMES) return false;
    const median = this.intervals.sort((a, b) => a - b)[this.intervals.length >> 1];
    this.intervals.length = this.elapsedMs = 0;
    const index = Math.min(Math.max(this.index + this.decide(median), this.top), LADDER.length - 1);
    if (index === this.index) return false;
    this.lastStep = index - this.index;
    this.index = index;
    return true;
  }

  private decide(medianMs: number): number {
    if (Math.abs(medianMs - CAPPED_MS) > 1) [this.cappedFrom, this.isCapped] = [null, false];
    else if (this.isCapped) return 0;
    else if (this.index === LADDER.length - 1 && (this.cappedFrom ?? this.index) < this.index - 2) {
      this.isCapped = true;
      return this.cappedFrom! - this.index;
    } else this.cappedFrom ??= this.index;

    this.smoothWindows = medianMs < SMOOTH_MS ? this.smoothWindows + 1 : 0;
    if (medianMs > SLOW_MS) {
      if (this.lastStep < 0) this.patience *= 2;
      return medianMs > 3 * SLOW_MS ? 2 : 1;
    }
    if (this.smoothWindows < this.patience) return 0;
    this.smoothWindows = 0;
    return -1;
  }
}
