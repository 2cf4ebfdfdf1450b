import type { Emitter } from '../common/emitter.ts';
import type { Streamer } from '../streaming/streamer.ts';
import type { World } from '../world/types.ts';

export interface RendererEvents {
  /** While chunks load: how many are `done` and known to be `pending`. The last of a run has `settled` set. */
  progress: { done: number; pending: number; settled: boolean };
  /** The memory budget has changed what is held. `limited` is false once all that was asked for fits again. */
  memory: { limited: boolean; viewDistance: number; fullDetail: number; pixelsPerVoxel: number };
  /** The WebGPU device or the WebGL context is gone. No edit is lost, and a device of our own is being made again. */
  lost: { reason: string };
  /** It draws again after a loss. */
  restored: { reason: string };
  /** Something failed in the background. With no listener, it goes to the console. */
  error: Error;
  /** Another world has been assigned. */
  world: { world: World; previous: World };
}

export const RENDERER_EVENTS = ['progress', 'memory', 'lost', 'restored', 'error', 'world'] as const;

export type RendererEmitter = Pick<Emitter<RendererEvents>, 'emit'>;

/** Emits `progress` and `memory`, between updates, so that a listener may do anything. */
export class StreamingEvents {
  /** The streamer that was settled when last looked at. */
  private settled: object | null = null;
  /** Steps of detail given up, or -1 while the budget does not bind. */
  private pressureSteps = -1;

  constructor(private readonly events: RendererEmitter) {}

  report(streamer: Streamer, focalPixels: number): void {
    const { done, pending, isSettled } = streamer;
    const { isLimited, pressure } = streamer.budget;
    const steps = isLimited ? pressure.steps : -1;
    // That all fits again is known only once all is loaded.
    if (steps !== this.pressureSteps && (isLimited || isSettled)) {
      this.pressureSteps = steps;
      const { viewDistance, splitRatio, fullDetail } = streamer.rule.detail;
      this.events.emit('memory', {
        limited: isLimited,
        viewDistance,
        fullDetail: Math.min(fullDetail, viewDistance),
        pixelsPerVoxel: focalPixels / splitRatio,
      });
    }
    if (isSettled && streamer === this.settled) return;
    this.settled = isSettled ? streamer : null;
    this.events.emit('progress', { done, pending, settled: isSettled });
  }

  /** The diorama counts pages. */
  reportPages(pages: { progress: RendererEvents['progress']; isSettled: boolean }): void {
    if (pages.isSettled && pages === this.settled) return;
    this.settled = pages.isSettled ? pages : null;
    this.events.emit('progress', pages.progress);
  }
}
