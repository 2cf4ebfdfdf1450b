import type { Emitter } from '../common/emitter.ts';
import { STEP_SECONDS } from '../world/physics/body.ts';

export interface ClockEvents {
  /**
   * Whenever time advances, once the player has moved: in each frame of the loop, drawn or not, and in `renderFrame`.
   * `capture()` and `settled()` draw without it. The object is reused.
   */
  frame: { seconds: number };
  /** After each fixed step of 1/60 s. The object is reused. */
  tick: { seconds: number };
}

/** What moves with the clock. It has moved before listeners hear of the step or the frame. */
export interface Clocked {
  beginFrame?(seconds: number): void;
  step?(): void;
  /** `share` is how much of the next step has passed. */
  endFrame?(seconds: number, share: number): void;
}

/** More time than this in one frame is dropped. */
const MAX_SECONDS = 120;

/** Cuts the time of frames into fixed steps. */
export class Clock {
  private unspentSeconds = 0;
  private readonly tickEvent = { seconds: STEP_SECONDS };
  private readonly frameEvent = { seconds: 0 };

  constructor(
    private readonly events: Pick<Emitter<ClockEvents>, 'emit'>,
    private readonly parts: readonly Clocked[],
  ) {}

  advance(seconds: number): void {
    const { events, parts } = this;
    for (const part of parts) part.beginFrame?.(seconds);
    this.unspentSeconds += Math.min(seconds, MAX_SECONDS);
    const steps = Math.floor(this.unspentSeconds / STEP_SECONDS + 1e-6);
    this.unspentSeconds = Math.max(this.unspentSeconds - steps * STEP_SECONDS, 0);
    for (let step = 0; step < steps; step++) {
      for (const part of parts) part.step?.();
      events.emit('tick', this.tickEvent);
    }
    for (const part of parts) part.endFrame?.(seconds, this.unspentSeconds / STEP_SECONDS);
    this.frameEvent.seconds = seconds;
    events.emit('frame', this.frameEvent);
  }
}
