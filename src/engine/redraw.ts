import { isTemporal } from '../render/plan.ts';
import { Changes } from '../renderer/frames/changes.ts';
import type { Frames } from '../renderer/frames/frames.ts';
import type { FrameKind } from '../renderer/frames/graphics.ts';
import type { CanvasHost } from './canvas-host.ts';
import { LoadingPace } from './loading-pace.ts';

/** Decides which frames of the running loop are drawn. */
export class Redraw {
  private isOnScreen = true;
  private observer: IntersectionObserver | null = null;
  private readonly changes = new Changes(false);
  private readonly pace = new LoadingPace();
  private didDraw = false;
  /** The last frame is one of a run that adds up, which has yet to come to rest. */
  private owesStill = false;

  constructor(
    private readonly host: CanvasHost,
    private readonly frames: Frames,
  ) {}

  start(): void {
    if (this.observer) return;
    this.observer = new IntersectionObserver((entries) => (this.isOnScreen = entries.at(-1)!.isIntersecting));
    this.observer.observe(this.host.canvas);
  }

  stop(): void {
    this.observer?.disconnect();
    this.observer = null;
    this.isOnScreen = true;
  }

  /** `intervalMs` is the time since the call before. */
  frame(intervalMs: number): void {
    const { host, frames } = this;
    if (intervalMs > 0) host.recordFrame(frames, intervalMs, this.didDraw);
    frames.scene.isContinuous = frames.resolved.redraw === 'always';
    try {
      this.didDraw = this.isOnScreen && !host.isResting(frames) && frames.drawFrame(this.choose);
    } finally {
      frames.scene.isContinuous = false;
    }
  }

  private readonly choose = (): FrameKind | null => {
    if (!this.pace.allowsFrame(this.frames)) return null;
    const { resolved, graphics } = this.frames;
    const { owesStill } = this;
    const isChanging = resolved.redraw === 'always' || this.changes.areIn(this.frames);
    this.owesStill = isChanging && isTemporal(graphics.passes.context.plan);
    return isChanging ? 'moving' : owesStill ? 'still' : null;
  };
}
