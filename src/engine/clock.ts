import type { Emitter } from '../common/emitter.ts';
import { STEP_SECONDS } from '../world/physics/body.ts';
import { Stepper } from '../world/simulation/time.ts';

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

/** Cuts the time of frames into fixed steps. */
export class Clock {
  private readonly stepper = new Stepper();
  private readonly tickEvent = { seconds: STEP_SECONDS };
  private readonly frameEvent = { seconds: 0 };

  constructor(
    private readonly events: Pick<Emitter<ClockEvents>, 'emit'>,
    private readonly parts: readonly Clocked[],
  ) {}

  /** Steps that have not begun within `budgetMs` are dropped, so a game that is too heavy slows down and stays smooth. */
  advance(seconds: number, budgetMs = Infinity): void {
    const { events, parts, stepper } = this;
    for (const part of parts) part.beginFrame?.(seconds);
    const deadline = performance.now() + budgetMs;
    for (let steps = stepper.take(seconds); steps > 0; steps--) {
      for (const part of parts) part.step?.();
      events.emit('tick', this.tickEvent);
      if (performance.now() > deadline) break;
    }
    for (const part of parts) part.endFrame?.(seconds, stepper.share);
    this.frameEvent.seconds = seconds;
    events.emit('frame', this.frameEvent);
  }
}
