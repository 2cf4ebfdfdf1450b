import { Watch } from '../common/watch.ts';
import type { Frames } from '../renderer/frames/frames.ts';

/** Where frames and chunks are made by the same few cores, it keeps frames from starving the first view. */
export class LoadingPace {
  private readonly watch = new Watch();
  private drawnAtMs: number | null = null;

  /** Call it after an update. The first land is drawn at once, and so is whatever the user does. */
  allowsFrame({ graphics, scene, size }: Frames): boolean {
    const { streamer, gpu, diorama } = graphics;
    const { loadingFrameMs } = gpu.adapter.capabilities;
    if (loadingFrameMs === 0 || !streamer.isHurried || diorama) return true;
    const { watch } = this;
    watch.restart();
    watch.see(streamer.residency.quads > 0);
    watch.seeAll(scene.view.position);
    watch.seeAll(scene.view.clipFromCamera);
    watch.see(size.width);
    watch.see(size.height);
    const nowMs = performance.now();
    const isFirst = this.drawnAtMs === null;
    const isDue = !isFirst && (watch.hasChanged || nowMs >= this.drawnAtMs! + loadingFrameMs);
    if (isFirst || isDue) this.drawnAtMs = nowMs;
    return isDue;
  }
}
