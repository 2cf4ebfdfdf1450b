import { median } from '../common/median.ts';
import { QUALITY_LEVELS, type QualityLevel } from '../renderer/quality.ts';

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
const MIN_FRAMES = 5;
/** We aim at the display's rate, up to 60 Hz. Idle frames farther apart than at 22 Hz are no display's doing. */
const [SHORTEST_AIM_MS, LONGEST_AIM_MS] = [1000 / 60, 45];
/** Of the interval aimed at. At 60 Hz we step down below 45 frames a second, and try a step up from 57. */
const [SLOW, SMOOTH] = [1.33, 1.06];
/** Two intervals are alike within this share. */
const ALIKE = 0.07;
/** Frames come in whole intervals of the display, so only this many rungs, which halve the work, surely show a gain. */
const DEEP_STEP = 4;
const FIRST_PATIENCE = 4;
/** Frames that are left undrawn to measure the display. In the first few the GPU still works off its queue. */
const [REST_FRAMES, DRAINING_FRAMES] = [7, 4];
/** Loading that has lasted this long, as in a long flight, is what frames are like. */
const MAX_LOADING_MS = 20_000;

function areAlike(a: number, b: number): boolean {
  return Math.abs(a - b) < ALIKE * Math.max(a, b);
}

/** Holds the frame rate under `quality: 'auto'`, from the time between frames. */
export class Governor {
  private index: number;
  private readonly top: number;
  private readonly intervals: number[] = [];
  private elapsedMs = 0;
  private loadingMs = 0;
  private aimMs = SHORTEST_AIM_MS;
  private isAimMeasured = false;
  /** While the display is being measured. */
  private idleIntervals: number[] | null = null;
  /** Of the last window: its mean interval, and the rungs that it stepped down by. */
  private last = { ms: 0, step: 0 };
  private smoothWindows = 0;
  /** Smooth windows before a step up. It doubles whenever one has to be taken back. */
  private patience = FIRST_PATIENCE;
  /** Where the step down began that has yet to show a gain. */
  private trial: { index: number; ms: number } | null = null;
  /** An interval that no step down has shortened. */
  private futileMs = 0;

  /** It can climb one level above where it starts. */
  constructor(readonly start: QualityLevel) {
    this.index = LADDER.findIndex(({ level }) => level === start);
    this.top = Math.max(this.index - 3, 0);
  }

  get rung(): Rung {
    return LADDER[this.index];
  }

  /** A slow display and a slow GPU look the same until nothing is drawn. While this is set, draw nothing. */
  get isResting(): boolean {
    return this.idleIntervals !== null;
  }

  /** The time after a frame that was not drawn. */
  recordIdle(intervalMs: number): void {
    if (this.idleIntervals?.push(intervalMs) !== REST_FRAMES) return;
    const displayMs = median(this.idleIntervals.slice(DRAINING_FRAMES));
    this.aimMs = displayMs > LONGEST_AIM_MS ? SHORTEST_AIM_MS : Math.max(displayMs, SHORTEST_AIM_MS);
    this.isAimMeasured = true;
    this.idleIntervals = null;
  }

  /** The time after a frame that was drawn. True if the rung has changed. */
  record(intervalMs: number, isLoading: boolean): boolean {
    const { intervals } = this;
    if (isLoading && (this.loadingMs += Math.min(intervalMs, WINDOW_MS)) < MAX_LOADING_MS) return false;
    intervals.push(intervalMs);
    this.elapsedMs += intervalMs;
    if (this.elapsedMs < WINDOW_MS || intervals.length < MIN_FRAMES) return false;
    if (!isLoading) this.loadingMs = 0;

    // The slowest tenth are stalls that no rung would mend.
    const usual = intervals.sort((a, b) => a - b).slice(0, Math.floor(0.9 * intervals.length));
    intervals.length = this.elapsedMs = 0;
    const ms = usual.reduce((sum, interval) => sum + interval) / usual.length;
    const wanted = this.decide(ms, areAlike(ms, usual.at(-1)!));
    const step = Math.min(Math.max(wanted, this.top), LADDER.length - 1) - this.index;
    this.last = { ms, step };
    this.index += step;
    return step !== 0;
  }

  /** Gives the next rung's index. */
  private decide(ms: number, isSteady: boolean): number {
    const { index, last } = this;
    if (ms < this.aimMs && !areAlike(ms, this.aimMs)) this.aimMs = SHORTEST_AIM_MS;
    const isSmooth = ms < SMOOTH * this.aimMs;
    this.smoothWindows = isSmooth ? this.smoothWindows + 1 : 0;
    // A new, steady rate that no step of ours explains may be another display's, or a browser's saving of power.
    const isUnexplained = !this.isAimMeasured || (isSteady && !areAlike(ms, last.ms));
    if (!isSmooth && last.step === 0 && isUnexplained) {
      this.idleIntervals = [];
      return index;
    }
    if (ms > SLOW * this.aimMs) return this.stepDown(ms);
    this.trial = null;
    this.futileMs = 0;
    if (this.smoothWindows < this.patience) return index;
    this.smoothWindows = 0;
    return index - 1;
  }

  private stepDown(ms: number): number {
    const { index, trial } = this;
    if (areAlike(ms, this.futileMs)) return index;
    if (trial && (ms > trial.ms || areAlike(ms, trial.ms))) {
      if (index < Math.min(trial.index + DEEP_STEP, LADDER.length - 1)) return trial.index + DEEP_STEP;
      this.trial = null;
      this.futileMs = ms;
      this.isAimMeasured = false;
      return trial.index;
    }
    if (this.last.step < 0) this.patience *= 2;
    this.trial = index < LADDER.length - 1 ? { index, ms } : null;
    return index + (ms > 3 * SLOW * this.aimMs ? 2 : 1);
  }
}
