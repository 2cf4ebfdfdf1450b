import { Watch } from '../common/watch.ts';
import type { Driver } from './driver.ts';

/** Decides which frames of the running loop are drawn. */
export class Redraw {
  private isOnScreen = true;
  private observer: IntersectionObserver | null = null;
  private readonly watch = new Watch();
  private wasLoading = true;
  private didDraw = false;

  constructor(private readonly driver: Driver) {}

  start(): void {
    if (this.observer) return;
    this.observer = new IntersectionObserver((entries) => (this.isOnScreen = entries.at(-1)!.isIntersecting));
    this.observer.observe(this.driver.canvas);
  }

  stop(): void {
    this.observer?.disconnect();
    this.observer = null;
    this.isOnScreen = true;
  }

  /** `intervalMs` is the time since the call before. */
  frame(intervalMs: number): void {
    const { driver } = this;
    if (intervalMs > 0) driver.recordFrame(intervalMs, this.didDraw);
    driver.scene.isContinuous = driver.resolved.redraw === 'always';
    try {
      this.didDraw = this.isOnScreen && !driver.isResting && driver.drawFrame(this.isNeeded);
    } finally {
      driver.scene.isContinuous = false;
    }
  }

  /** Time alone is no change, so water, wind and clouds rest. */
  private readonly isNeeded = (): boolean => {
    const { scene, graphics, canvas, resolved } = this.driver;
    if (resolved.redraw === 'always') return true;
    const { watch } = this;
    watch.restart();
    watch.seeAll(scene.pose.position);
    watch.seeAll(scene.pose.forward);
    watch.seeAll(scene.outline);
    watch.see(scene.pose.fov);
    watch.see(scene.hour);
    watch.see(scene.debugView);
    watch.see(scene.world.registry.revision);
    watch.see(scene.entities?.revision ?? 0);
    watch.see(resolved);
    watch.see(graphics.renderer.context.plan);
    watch.see(graphics.streamer);
    watch.see(graphics.geometry.revision);
    watch.see(graphics.diorama);
    watch.see(graphics.diorama?.pages.revision ?? 0);
    watch.see(canvas.width);
    watch.see(canvas.height);
    watch.see(scene.lights?.size ?? 0);
    if (scene.lights)
      for (const light of scene.lights) for (const key in light) watch.see(light[key as keyof typeof light]);
    const { wasLoading } = this;
    this.wasLoading = !graphics.isSettled;
    return watch.hasChanged || wasLoading || this.wasLoading;
  };
}
