import type { BackendName, Gpu } from '../backend/gpu.ts';
import { VoxelithError } from '../common/check.ts';
import type { Scene } from '../render/scene.ts';
import type { Detail } from '../streaming/detail.ts';
import { Alarm } from './alarm.ts';
import { fitCanvas } from './canvas.ts';
import { Device } from './device.ts';
import { StreamingEvents, type RenderEmitter } from './events.ts';
import { Governor } from './governor.ts';
import type { Graphics, GraphicsOwner } from './graphics.ts';
import { levelForAdapter, QUALITY } from './quality.ts';
import { resolveSettings, type ResolvedSettings, type Settings } from './settings.ts';

/** The main thread's share of streaming: in a frame, and in a step of `settled()`. */
const FRAME_BUDGET_MS = 4;
const SETTLE_BUDGET_MS = 12;
/** `settled()` looks again this often even if nothing wakes it, since the camera may have moved. */
const SETTLE_POLL_MS = 50;
/** A narrow field of view would otherwise ask for fine voxels all around, out to the horizon. */
const MAX_SPLIT_RATIO = 400;

function isAdaptive({ quality = 'auto' }: Settings): boolean {
  return quality === 'auto';
}

/** Turns the scene into frames: applies the settings, streams and draws, on whichever device there is. */
export class Driver implements GraphicsOwner {
  readonly device: Device;
  resolved: ResolvedSettings;
  /** The main thread's time in the last frame. */
  cpuMs = 0;
  /** Passes are timed only on request, so a frame that nobody measures reads nothing back. */
  isNextFrameTimed = false;
  createDiorama: GraphicsOwner['createDiorama'] = null;
  private governor: Governor | null = null;
  private detail: Detail = { viewDistance: 0, splitRatio: 0, fullDetail: 0 };
  private readonly alarm = new Alarm();
  readonly wake = this.alarm.ring;
  private readonly lifetime = new AbortController();
  private readonly streamingEvents: StreamingEvents;

  /** Throws if the settings are wrong. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly scene: Scene,
    public settings: Settings,
    private readonly events: RenderEmitter,
  ) {
    this.resolved = resolveSettings(settings, 'low');
    this.device = new Device(this, events);
    this.streamingEvents = new StreamingEvents(events);
  }

  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  get graphics(): Graphics {
    return this.device.graphics;
  }

  open(backend: BackendName | 'auto'): Promise<void> {
    // The other back end may have another adapter.
    return this.device.open(backend, () => (this.governor = null));
  }

  /** Wrong settings throw, and change nothing. */
  configure(settings: Settings): void {
    const { level, coarseness } = this.governor!.rung;
    this.resolved = resolveSettings(settings, level, isAdaptive(settings) ? coarseness : 1);
    this.settings = settings;
    this.scene.viewDistance ||= this.resolved.viewDistance;
    this.scene.effects = this.resolved.effects;
    this.scene.background = this.resolved.background;
    this.scene.culling = this.resolved.culling;
    this.wake();
  }

  /** Automatic quality wants frames of the running loop left undrawn, to measure the display. */
  get isResting(): boolean {
    return isAdaptive(this.settings) && this.governor!.isResting;
  }

  /** Tells automatic quality how long a frame of the running loop took. */
  recordFrame(intervalMs: number, wasDrawn: boolean): void {
    const { graphics } = this;
    const governor = this.governor!;
    if (!isAdaptive(this.settings)) return;
    if (!wasDrawn) return governor.recordIdle(intervalMs);
    // A frame that is drawn while shaders compile is not yet one of the current rung.
    if (graphics.gpu.compilations.isBusy) return;
    if (governor.record(intervalMs, !graphics.isSettled)) this.configure(this.settings);
  }

  /** Streams and draws one frame. False if there is no device to do it on, or `isNeeded` says no after streaming. */
  drawFrame(isNeeded?: () => boolean): boolean {
    const { gpu } = this.graphics;
    if (gpu.isLost) return false;
    const start = performance.now();
    if (this.isNextFrameTimed) gpu.timer?.start();
    this.update(FRAME_BUDGET_MS, true);
    // A listener may have disposed the engine.
    if (this.signal.aborted || isNeeded?.() === false) {
      gpu.timer?.cancel();
      return false;
    }
    this.graphics.draw();
    this.isNextFrameTimed = false;
    this.cpuMs = performance.now() - start;
    return true;
  }

  /**
   * Draws a frame, once the shaders that it needs have compiled, and passes the device to `finish`. If the device is
   * lost meanwhile, does it all again.
   */
  async drawAnd<T>(finish: (graphics: Graphics) => Promise<T>, untilSettled = false): Promise<T> {
    for (;;) {
      if (untilSettled) await this.load();
      const { graphics } = this;
      const { compilations } = graphics.gpu;
      this.isNextFrameTimed = true;
      if (this.drawFrame(() => !compilations.isBusy)) {
        graphics.checkShaders();
        const isComplete = graphics.isSettled || !untilSettled;
        const result = await finish(graphics);
        if (!graphics.gpu.isLost && isComplete) return result;
      } else if (!graphics.gpu.isLost) await compilations.ended();
      if (!graphics.gpu.isLost) continue;
      await this.recovered();
      // The new device starts empty, and the caller wants the picture that the old one held.
      untilSettled = true;
    }
  }

  checkAlive(): void {
    if (this.signal.aborted) throw new VoxelithError('The engine has been disposed.');
  }

  dispose(): void {
    if (this.signal.aborted) return;
    this.lifetime.abort();
    this.device.dispose();
    this.wake();
  }

  chooseBudget({ adapter }: Gpu): number {
    const isHandheld = matchMedia('(pointer: coarse) and (hover: none)').matches;
    this.governor ??= new Governor(levelForAdapter(adapter, isHandheld));
    this.configure(this.settings);
    return this.budgetBytes;
  }

  onError(error: Error): void {
    if (this.events.has('error')) this.events.emit('error', error);
    else console.error(error);
  }

  /**
   * A new pool means streaming everything again, so adapting keeps the one that it started with. Most large GPUs
   * start at `medium`, and get the pool of the level that they will climb to.
   */
  private get budgetBytes(): number {
    const { settings, resolved } = this;
    return isAdaptive(settings)
      ? (settings.memoryBudget ?? QUALITY[this.governor!.start === 'low' ? 'low' : 'high'].memoryBudget)
      : resolved.memoryBudget;
  }

  /** Pixels that one block covers at a depth of one block. */
  private get focalPixels(): number {
    return this.canvas.height / 2 / this.scene.pose.tanHalfFov;
  }

  private update(budgetMs: number, paced: boolean): void {
    const { graphics, resolved, detail } = this;
    fitCanvas(
      this.canvas,
      resolved,
      isAdaptive(this.settings) ? this.governor!.rung.resolution : 1,
      graphics.gpu.maxTextureSize,
    );
    const { viewDistance, fullDetail, pixelsPerVoxel } = resolved;
    const splitRatio =
      pixelsPerVoxel > 0 ? Math.min(this.focalPixels / pixelsPerVoxel, MAX_SPLIT_RATIO) : Infinity;
    if (
      viewDistance !== detail.viewDistance ||
      fullDetail !== detail.fullDetail ||
      splitRatio !== detail.splitRatio
    ) {
      this.detail = { viewDistance, splitRatio, fullDetail };
    }
    graphics.update(this.detail, this.budgetBytes, budgetMs, paced);
    if (graphics.isStreaming) this.streamingEvents.report(graphics.streamer, this.focalPixels);
    else this.streamingEvents.reportPages(graphics.diorama!.pages);
  }

  /** Streams without drawing until nothing is left to do. */
  private async load(): Promise<void> {
    for (;;) {
      if (this.graphics.gpu.isLost) await this.recovered();
      this.update(SETTLE_BUDGET_MS, false);
      const { graphics } = this;
      graphics.checkShaders();
      if (graphics.isSettled) return;
      const hasWork = graphics.isStreaming && graphics.streamer.hasWork && !graphics.gpu.compilations.isBusy;
      await this.alarm.sleep(hasWork ? 0 : SETTLE_POLL_MS);
    }
  }

  /** Rejects if the engine is disposed, or if no device can be had again. */
  private async recovered(): Promise<void> {
    while (this.graphics.gpu.isLost) {
      this.checkAlive();
      await (this.device.recovery ?? this.alarm.sleep(SETTLE_POLL_MS));
    }
  }
}
