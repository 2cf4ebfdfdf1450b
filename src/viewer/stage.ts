// One renderer draws for all the elements of a page, in turns. Each keeps its last picture on a canvas of its own.
import { openRenderer } from '../renderer/create.ts';
import type { FrameKind, Graphics } from '../renderer/frames/graphics.ts';
import type { VoxelRenderer } from '../renderer/renderer.ts';
import type { Settings } from '../renderer/settings.ts';
import { FOV, type Orbit } from './orbit.ts';
import type { FileScene } from './scenes/types.ts';

/** In pixels. */
const MOST_PIXELS = 1920 * 1200;
/** While it loads, a scene is shown as far as it has come from this time on, and then once in so long. */
const GLIMPSE_MS = 500;
/** A scene that is still loading gives way to those that wait after this long, and after twice as long the next time. */
const FIRST_TURN_MS = 3000;
/** It comes to rest on a still picture once it has not changed for this long. */
const REST_MS = 160;
const IDLE_MS = 1000;

/** An element, as the stage sees it. */
export interface Actor {
  readonly scene: FileScene;
  readonly orbit: Orbit;
  readonly canvas: HTMLCanvasElement;
  readonly settings: Pick<Settings, 'background' | 'quality'>;
  /** Its first picture is whole. */
  onShown(): void;
  onProgress(share: number): void;
  onError(error: unknown): void;
}

interface Cue {
  /** Of the last change. */
  changedAt: number;
  turnMs: number;
}

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

class Stage {
  /** The first is served first. */
  private cues = new Map<Actor, Cue>();
  private readonly cast = new Set<Actor>();
  private readonly canvas = document.createElement('canvas');
  private renderer: VoxelRenderer | null = null;
  private onStage: Actor | null = null;
  private isRunning = false;
  private requestedAt = 0;

  /** Whether an animation may go on. Only one does at a time, since a change of scene loads it anew. */
  isFreeFor(actor: Actor): boolean {
    const isIdle = this.cues.size === 0 && performance.now() > this.requestedAt + IDLE_MS;
    return this.onStage === actor ? this.cues.size === Number(this.cues.has(actor)) : isIdle;
  }

  /** Its picture is out of date. One that `isUrgent` is being moved by hand. */
  request(actor: Actor, isUrgent = false): void {
    const cue = { changedAt: performance.now(), turnMs: this.cues.get(actor)?.turnMs ?? FIRST_TURN_MS };
    this.cast.add(actor);
    this.requestedAt = cue.changedAt;
    if (isUrgent) this.cues = new Map([[actor, cue], ...this.cues]);
    this.cues.set(actor, cue);
    if (!this.isRunning) void this.run();
  }

  /** With the last one, the device goes too. */
  leave(actor: Actor): void {
    this.cues.delete(actor);
    this.cast.delete(actor);
    if (!this.isRunning) void this.run();
  }

  private get next(): Actor | undefined {
    return this.cues.keys().next().value;
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    for (let actor = this.next; actor; actor = this.next) {
      try {
        await this.serve(actor, (this.renderer ??= await this.open()));
      } catch (error) {
        if (this.cues.delete(actor)) actor.onError(error);
      }
    }
    this.isRunning = false;
    if (this.cast.size > 0) return;
    this.renderer?.dispose();
    stage = undefined;
  }

  private async open(): Promise<VoxelRenderer> {
    const renderer = await openRenderer({ canvas: this.canvas, world: { preset: 'empty' } });
    renderer.dayLength = 0;
    renderer.camera.fov = FOV;
    renderer.on('error', (error) => this.onStage?.onError(error));
    return renderer;
  }

  private setScene(actor: Actor, renderer: VoxelRenderer): void {
    const { world, hour, section, settings } = actor.scene;
    this.onStage = actor;
    Object.assign(renderer, { world, hour, section });
    renderer.configure({ viewDistance: undefined, lod: undefined, ...settings, ...actor.settings });
    renderer.frames.graphics.camera.history?.release();
  }

  private aim({ canvas: { clientWidth, clientHeight }, orbit }: Actor, renderer: VoxelRenderer): void {
    const [width, height] = [clientWidth || 1, clientHeight || 1];
    const most = renderer.frames.graphics.gpu.maxTextureSize / Math.max(width, height);
    const ratio = Math.min(devicePixelRatio, 2, most, Math.sqrt(MOST_PIXELS / (width * height)));
    renderer.resize(Math.ceil(width * ratio - 0.01), Math.ceil(height * ratio - 0.01));
    const [position, target] = orbit.viewFor(width / height);
    renderer.camera.position = position;
    renderer.camera.lookAt(target);
  }

  private draw(actor: Actor, renderer: VoxelRenderer, kind: FrameKind): Promise<void> {
    const copy = ({ gpu }: Graphics): Promise<void> => {
      const { width, height } = this.canvas;
      if (!this.cast.has(actor)) return gpu.finished();
      if (actor.canvas.width !== width || actor.canvas.height !== height)
        Object.assign(actor.canvas, { width, height });
      const context = actor.canvas.getContext('2d')!;
      context.globalCompositeOperation = 'copy';
      context.drawImage(this.canvas, 0, 0);
      return gpu.finished();
    };
    return renderer.frames.drawAnd(copy, kind);
  }

  /** Until its picture is whole and at rest, or another's turn has come. */
  private async serve(actor: Actor, renderer: VoxelRenderer): Promise<void> {
    const { frames } = renderer;
    const isWhole = (): boolean => frames.graphics.isSettledUpTo(frames.scene.round);
    const start = performance.now();
    let wasWhole = this.onStage === actor;
    if (!wasWhole) this.setScene(actor, renderer);
    for (let drawnFor = 0, drawnAt = start; this.next === actor;) {
      const cue = this.cues.get(actor)!;
      const now = performance.now();
      this.aim(actor, renderer);
      const isMoved =
        cue.changedAt > drawnFor && (wasWhole || (cue.changedAt > start && now > start + GLIMPSE_MS));
      if (isMoved || (!isWhole() && now > drawnAt + GLIMPSE_MS)) {
        await Promise.all([this.draw(actor, renderer, 'moving'), nextFrame()]);
        [drawnFor, drawnAt] = [cue.changedAt, performance.now()];
        continue;
      }
      const isLoading = !(await frames.stream());
      const { done, pending } = frames.graphics.streamer;
      if (isLoading) actor.onProgress(done / (done + pending + 1));
      else if (wasWhole && now < cue.changedAt + REST_MS) await nextFrame();
      else {
        wasWhole = true;
        await this.draw(actor, renderer, 'still');
        if (this.cues.get(actor) !== cue) continue;
        this.cues.delete(actor);
        return actor.onShown();
      }
      if (
        now > start + cue.turnMs &&
        this.cues.size > 1 &&
        now > cue.changedAt + cue.turnMs &&
        this.cues.delete(actor)
      )
        this.cues.set(actor, { ...cue, turnMs: 2 * cue.turnMs });
    }
  }
}

let stage: Stage | undefined;

export function sharedStage(): Stage {
  return (stage ??= new Stage());
}
