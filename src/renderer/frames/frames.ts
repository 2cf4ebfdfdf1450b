import type { Backend } from '../../backend/open.ts';
import type { GpuSource } from '../../backend/source.ts';
import { VoxelithError } from '../../common/check.ts';
import { nextTask } from '../../common/tasks.ts';
import { findFocus } from '../../render/camera/focus.ts';
import type { Scene } from '../../render/scene.ts';
import type { Detail } from '../../streaming/detail.ts';
import { Alarm } from './alarm.ts';
import type { Size } from '../camera/camera.ts';
import { Changes } from './changes.ts';
import { Connection } from './connection.ts';
import { StreamingEvents, type RendererEmitter } from '../events.ts';
import { Graphics, type FrameKind, type FrameRequest } from './graphics.ts';
import { levelForAdapter, QUALITY, type QualityLevel } from '../quality.ts';
import { isAdaptive, resolveSettings, type ResolvedSettings, type Settings } from '../settings.ts';

/** The main thread's share of streaming: in a frame, and in a step of `settled()`. */
const FRAME_BUDGET_MS = 4;
const SETTLE_BUDGET_MS = 12;
/** `settled()` looks again this often even if nothing wakes it, since the camera may have moved. */
const SETTLE_POLL_MS = 50;
/** A narrow field of view would otherwise ask for fine voxels all around, out to the horizon. */
const MAX_SPLIT_RATIO = 400;

/** Where frames are drawn. */
export interface Output extends GpuSource {
  /** What users call it, for messages. */
  name: 'renderer' | 'engine' | 'voxels';
  size: Size;
  isHandheld?: boolean;
  /** Brings `size` up to date. It is called before each update. */
  fit?(frames: Frames): void;
}

/** What `quality: 'auto'` stands for. */
export interface AutoQuality {
  level: QualityLevel;
  /** Scales the pixels a voxel. */
  coarseness: number;
}

/** Turns the scene into frames: applies the settings, streams and draws, on whichever device there is. */
export class Frames {
  readonly connection: Connection;
  readonly size: Size;
  resolved: ResolvedSettings;
  /** What the adapter suggests. */
  startLevel: QualityLevel = 'low';
  /** The main thread's time in the last frame. */
  cpuMs = 0;
  /** Passes are timed only on request, so a frame that nobody measures reads nothing back. */
  isNextFrameTimed = false;
  readonly request: FrameRequest = {
    width: 0,
    height: 0,
    detail: { viewDistance: 0, splitRatio: 0, fullDetail: 0 },
    budgetBytes: 0,
    createDiorama: null,
  };
  private readonly sinceStill = new Changes(true);
  /** Set while something has the device to itself. */
  private lent: Promise<void> | null = null;
  private lastKind: FrameKind | null = null;
  private auto: AutoQuality | null = null;
  private readonly alarm = new Alarm();
  readonly wake = this.alarm.ring;
  private readonly streamingEvents: StreamingEvents;

  /** Throws if the settings are wrong. */
  constructor(
    readonly output: Output,
    readonly scene: Scene,
    public settings: Settings,
    events: RendererEmitter,
  ) {
    this.size = output.size;
    scene.isHandedOver = !output.canvas;
    this.resolved = resolveSettings(settings, this.startLevel);
    this.connection = new Connection(output, events, (backend) => this.createGraphics(backend));
    this.streamingEvents = new StreamingEvents(events);
  }

  get graphics(): Graphics {
    return this.connection.graphics;
  }

  /** Wrong settings throw, and change nothing. */
  configure(settings: Settings, auto = this.auto): void {
    const { scene, startLevel } = this;
    const adapts = isAdaptive(settings);
    const resolved = resolveSettings(
      settings,
      auto?.level ?? startLevel,
      adapts ? auto?.coarseness : 1,
      scene.isHandedOver,
    );
    this.resolved = resolved;
    this.settings = settings;
    this.auto = auto;
    scene.viewDistance ||= resolved.viewDistance;
    scene.effects = resolved.effects;
    scene.background = resolved.background;
    scene.culling = resolved.culling;
    // A new pool means streaming everything again, so adapting keeps the one that it started with. Most large GPUs
    // start at `medium`, and get the pool of the level that they will climb to.
    this.request.budgetBytes = adapts
      ? (settings.memoryBudget ?? QUALITY[startLevel === 'low' ? 'low' : 'high'].memoryBudget)
      : resolved.memoryBudget;
    this.wake();
  }

  /** Streams and draws one frame. False if there is no device to do it on, or `choose` wants none after streaming. */
  drawFrame(choose?: () => FrameKind | null): boolean {
    const { gpu } = this.graphics;
    if (gpu.isLost || this.lent) return false;
    const start = performance.now();
    if (this.isNextFrameTimed) gpu.timer?.start();
    this.update(FRAME_BUDGET_MS, true);
    // A listener may have disposed it all.
    const kind = this.connection.isDisposed ? null : choose ? choose() : 'moving';
    if (!kind) {
      gpu.timer?.cancel();
      return false;
    }
    const isKept = kind === 'still' && !this.sinceStill.areIn(this) && this.lastKind === 'still';
    this.lastKind = kind;
    this.graphics.draw(isKept ? 'kept' : kind);
    gpu.restoreHostState?.();
    this.isNextFrameTimed = false;
    this.cpuMs = performance.now() - start;
    return true;
  }

  /**
   * Draws a frame, once the shaders that it needs have compiled, and passes the device to `finish`. If the device is
   * lost meanwhile, does it all again.
   */
  async drawAnd<T>(
    finish: (graphics: Graphics) => Promise<T>,
    kind: FrameKind = 'moving',
    untilSettled = false,
  ): Promise<T> {
    const { scene } = this;
    // The next round takes in all edits so far.
    const round = scene.round + 1;
    for (;;) {
      if (untilSettled) await this.load(round);
      while (this.lent) await this.lent;
      const { graphics } = this;
      const { compilations } = graphics.gpu;
      this.isNextFrameTimed = true;
      if (this.drawFrame(() => (compilations.isBusy ? null : kind))) {
        graphics.checkShaders();
        const isComplete = !untilSettled || graphics.isSettledUpTo(round);
        const finishing = finish(graphics);
        graphics.gpu.restoreHostState?.();
        // WebGL2 finishes without a break, so a loop of frames would leave no turn to workers' answers and to timers.
        const [result] = await Promise.all([finishing, nextTask()]);
        if (!graphics.gpu.isLost && isComplete) return result;
      } else if (!graphics.gpu.isLost) await compilations.ended();
      if (!graphics.gpu.isLost) continue;
      await this.recovered();
      // The new device starts empty, and the caller wants the picture that the old one held.
      untilSettled = true;
    }
  }

  /** Nothing else is streamed or drawn until `work` has ended. It starts after an update. */
  async alone<T>(work: () => Promise<T>): Promise<T> {
    while (this.lent || this.graphics.gpu.isLost) await (this.lent ?? this.recovered());
    this.update(FRAME_BUDGET_MS, false);
    let giveBack!: () => void;
    this.lent = new Promise((resolve) => (giveBack = resolve));
    try {
      return await work();
    } finally {
      this.lent = null;
      giveBack();
    }
  }

  /** Streams for a moment, without drawing. True, at once, if nothing is left to do of that round and those before it. */
  async stream(round = this.scene.round + 1): Promise<boolean> {
    while (this.lent || this.graphics.gpu.isLost) await (this.lent ?? this.recovered());
    this.update(SETTLE_BUDGET_MS, false);
    const { graphics } = this;
    graphics.checkShaders();
    if (graphics.isSettledUpTo(round)) return true;
    const hasWork = graphics.isStreaming && graphics.streamer.hasWork && !graphics.gpu.compilations.isBusy;
    await (hasWork ? nextTask() : this.sleep());
    return false;
  }

  /** Until background work has moved on, or for a moment. */
  sleep(): Promise<void> {
    return this.alarm.sleep(SETTLE_POLL_MS);
  }

  /** For the scene's view. The streamer takes a new object for a new wish, so `last` is returned if it still holds. */
  detailOf({ view, pose }: Scene, settings: ResolvedSettings, last?: Detail): Detail {
    const { viewDistance, fullDetail, townDetail, pixelsPerVoxel } = settings;
    // Rounded, so that zooming a lens that keeps its angle changes nothing.
    const ratio = Math.fround(1 / view.pixelAngle / pixelsPerVoxel);
    const splitRatio = pixelsPerVoxel > 0 ? Math.min(ratio, MAX_SPLIT_RATIO) : Infinity;
    // Without perspective all is as large as at one distance, and needs no finer level than it would there.
    const distance = pose.lens?.focus === undefined ? 0 : view.apparentDepth(0);
    const finestLevel = distance > fullDetail ? Math.max(Math.floor(Math.log2(distance / splitRatio)), 0) : 0;
    const isAsBefore =
      viewDistance === last?.viewDistance &&
      fullDetail === last.fullDetail &&
      townDetail === last.townDetail &&
      splitRatio === last.splitRatio &&
      finestLevel === last.finestLevel;
    return isAsBefore ? last : { viewDistance, splitRatio, fullDetail, townDetail, finestLevel };
  }

  checkAlive(): void {
    const { name } = this.output;
    if (this.connection.isDisposed)
      throw new VoxelithError(`The ${name} ${name === 'voxels' ? 'have' : 'has'} been disposed.`);
  }

  dispose(): void {
    this.connection.dispose();
    this.wake();
  }

  private createGraphics(backend: Backend): Graphics {
    // Once quality has adapted, a new device goes on from there.
    if (!this.auto) this.startLevel = levelForAdapter(backend.gpu.adapter, this.output.isHandheld === true);
    this.configure(this.settings);
    return new Graphics(backend, this.scene, this.request.budgetBytes, this.wake);
  }

  private update(budgetMs: number, paced: boolean): void {
    const { graphics, scene, request, size } = this;
    scene.round++;
    this.output.fit?.(this);
    const { maxTextureSize } = graphics.gpu;
    // A program can give its canvas any size.
    if (!(Math.min(size.width, size.height) >= 1 && Math.max(size.width, size.height) <= maxTextureSize))
      throw new VoxelithError(
        `The picture is ${size.width} × ${size.height}, but a side must be 1 to ${maxTextureSize}.`,
      );
    request.width = size.width;
    request.height = size.height;
    scene.pose.fit(size.width, size.height);
    scene.view.aim(scene.pose, size.width, size.height, findFocus(scene));
    /** Pixels that one block covers at an apparent depth of one block. */
    const focalPixels = 1 / scene.view.pixelAngle;
    request.detail = this.detailOf(scene, this.resolved, request.detail);
    scene.entities?.update();
    scene.marks?.update();
    graphics.update(request, budgetMs, paced);
    graphics.gpu.restoreHostState?.();
    if (graphics.isStreaming) this.streamingEvents.report(graphics.streamer, focalPixels);
    else this.streamingEvents.reportPages(graphics.diorama!.pages);
  }

  /** Streams without drawing until nothing is left to do of that round and those before it. */
  private async load(round: number): Promise<void> {
    const { scene } = this;
    for (;;) {
      scene.awaitedRound = Math.max(scene.awaitedRound, round);
      if (await this.stream(round)) break;
    }
    scene.awaitedRound = -1;
  }

  /** Rejects after `dispose`, or if no device can be had again. */
  private async recovered(): Promise<void> {
    while (this.graphics.gpu.isLost) {
      this.checkAlive();
      await (this.connection.recovery ?? this.sleep());
    }
  }
}
