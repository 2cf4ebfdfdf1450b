import type { Frames, Output } from '../renderer/frames/frames.ts';
import { isAdaptive } from '../renderer/settings.ts';
import { fitCanvas } from './canvas.ts';
import { Governor } from './governor.ts';

/** Keeps the picture at the canvas's size on the page, and under `quality: 'auto'` at what the GPU can keep up with. */
export class CanvasHost implements Output {
  readonly name = 'engine';
  readonly size: HTMLCanvasElement;
  readonly isHandheld = matchMedia('(pointer: coarse) and (hover: none)').matches;
  private started: Governor | null = null;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.size = canvas;
  }

  fit(frames: Frames): void {
    const resolution = this.governorOf(frames)?.rung.resolution ?? 1;
    fitCanvas(this.canvas, frames.resolved, resolution, frames.graphics.gpu.maxTextureSize);
  }

  /** Automatic quality wants frames of the running loop left undrawn, to measure the display. */
  isResting(frames: Frames): boolean {
    return this.governorOf(frames)?.isResting === true;
  }

  /** Tells automatic quality how long a frame of the running loop took. */
  recordFrame(frames: Frames, intervalMs: number, wasDrawn: boolean): void {
    const { graphics } = frames;
    const governor = this.governorOf(frames);
    if (!wasDrawn) return governor?.recordIdle(intervalMs);
    // A frame that is drawn while shaders compile is not yet one of the current rung.
    if (graphics.gpu.compilations.isBusy) return;
    if (governor?.record(intervalMs, !graphics.isSettledUpTo(frames.scene.round)))
      frames.configure(frames.settings, governor.rung);
  }

  private governorOf({ settings, startLevel }: Frames): Governor | null {
    return isAdaptive(settings) ? (this.started ??= new Governor(startLevel)) : null;
  }
}
