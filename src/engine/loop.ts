/** A longer gap is a pause, such as a hidden tab. The world does not leap ahead by it. */
const MAX_STEP_MS = 250;

/** Calls back once for each of the browser's frames. */
export class Loop {
  /** Smoothed. */
  frameMs = 0;
  private handle: number | null = null;
  private lastMs: number | null = null;

  /** `onFrame` gets the seconds to advance by, and the true time since the last frame: 0 for the first. */
  constructor(private readonly onFrame: (seconds: number, intervalMs: number) => void) {}

  get isRunning(): boolean {
    return this.handle !== null;
  }

  start(): void {
    this.handle ??= requestAnimationFrame(this.tick);
  }

  stop(): void {
    if (this.handle !== null) cancelAnimationFrame(this.handle);
    this.handle = this.lastMs = null;
  }

  private readonly tick = (nowMs: number): void => {
    this.handle = requestAnimationFrame(this.tick);
    const intervalMs = nowMs - (this.lastMs ?? nowMs);
    this.lastMs = nowMs;
    this.frameMs += (Math.min(intervalMs, 2000) - this.frameMs) * (this.frameMs > 0 ? 0.1 : 1);
    this.onFrame(Math.min(intervalMs, MAX_STEP_MS) / 1000, intervalMs);
  };
}
