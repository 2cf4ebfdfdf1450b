import { Watch } from '../common/watch.ts';
import type { Frames } from '../renderer/frames.ts';
import type { CanvasHost } from './canvas-host.ts';

/** Decides which frames of the running loop are drawn. */
export class Redraw {
  private isOnScreen = true;
  private observer: IntersectionObserver | null = null;
  private readonly watch = new Watch();
  private wasLoading = true;
  private didDraw = false;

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
      this.didDraw = this.isOnScreen && !host.isResting(frames) && frames.drawFrame(this.isNeeded);
    } finally {
      frames.scene.isContinuous = false;
    }
  }

  /** Time alone is no change, so water, wind and clouds rest. */
  private readonly isNeeded = (): boolean => {
    const { scene, graphics, size, resolved } = this.frames;
    if (resolved.redraw === 'always') return true;
    const { watch } = this;
    watch.restart();
    watch.seeAll(scene.view.position);
    watch.seeAll(scene.view.clipFromCamera);
    watch.seeAll(scene.outline);
    watch.see(scene.hour);
    watch.see(scene.debugView);
    watch.see(scene.world.registry.revision);
    watch.see(scene.entities?.revision ?? 0);
    watch.see(resolved);
    watch.see(graphics.passes.context.plan);
    for (const { revision } of scene.userEffects) watch.see(revision);
    watch.see(graphics.streamer);
    watch.see(graphics.geometry.changes.revision);
    watch.see(graphics.diorama);
    watch.see(graphics.diorama?.pages.revision ?? 0);
    watch.see(size.width);
    watch.see(size.height);
    watch.see(scene.lights?.size ?? 0);
    if (scene.lights)
      for (const light of scene.lights) for (const key in light) watch.see(light[key as keyof typeof light]);
    const { wasLoading } = this;
    this.wasLoading = !graphics.isSettledUpTo(scene.round);
    return watch.hasChanged || wasLoading || this.wasLoading;
  };
}
