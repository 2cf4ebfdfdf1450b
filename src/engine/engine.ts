import { checkChoice, checkNumber, type Vec3 } from '../common/check.ts';
import { Emitter } from '../common/emitter.ts';
import type { Entity, EntityModel, EntityOptions, SceneHit } from '../entities/types.ts';
import { Play } from '../game/play.ts';
import type { Controls, Input, Player } from '../game/types.ts';
import type { Diorama, ViewName } from '../render/diorama/state.ts';
import type { Light, LightOptions } from '../render/lights/lights.ts';
import type { ParticleOptions, Particles } from '../render/marks/particles.ts';
import type { DebugView } from '../render/scene.ts';
import type { Effect, EffectOptions, EffectUniform } from '../render/look/user-effect.ts';
import type { RendererCamera } from '../renderer/camera/camera.ts';
import { VoxelRenderer } from '../renderer/renderer.ts';
import type { Settings } from '../renderer/settings.ts';
import type { Stats } from '../renderer/stats.ts';
import type { PhotoOptions } from '../renderer/types.ts';
import { EngineSaves } from '../storage/saves.ts';
import type { Section } from '../world/section.ts';
import type { RayHit, World } from '../world/types.ts';
import type { VoxelWorld } from '../world/world.ts';
import { CanvasHost } from './canvas-host.ts';
import { Clock } from './clock.ts';
import { DioramaInput } from './diorama-input.ts';
import { Loop } from './loop.ts';
import { Redraw } from './redraw.ts';
import { saveHostOf } from './save-host.ts';
import { EVENT_NAMES, type Engine, type EngineEvents } from './types.ts';

/** The steps of a frame get this share of the time between frames, or that many milliseconds if it is more. */
const [STEPS_SHARE, MIN_STEPS_MS] = [1 / 3, 12];

/** Wires a renderer to a clock, a canvas on a page, the game and saves. */
export class VoxelEngine implements Engine {
  readonly renderer: VoxelRenderer;
  readonly play: Play;
  readonly saves = new EngineSaves(saveHostOf(this), (event) => this.events.emit('save', event));
  private readonly events = new Emitter<EngineEvents>();
  private readonly loop = new Loop((seconds, intervalMs) => this.onFrame(seconds, intervalMs));
  private readonly clock: Clock;
  private readonly redraw: Redraw;
  private readonly dioramaInput: DioramaInput;

  constructor(
    readonly canvas: HTMLCanvasElement,
    world: VoxelWorld,
    settings: Settings,
  ) {
    const { events } = this;
    const host = new CanvasHost(canvas);
    this.renderer = new VoxelRenderer(host, world, settings, events);
    const { scene, camera, frames, onError } = this.renderer;
    this.redraw = new Redraw(host, frames);
    // A sun that moves would be a change in every frame.
    if (settings.redraw === 'onChange') this.dayLength = 0;
    this.play = new Play({
      canvas,
      scene,
      centre: camera.target,
      outline: scene.outline,
      events,
      setCrack: (position, progress) => this.setCrack(position, progress),
      showWorld: (shown) => (this.world = shown),
      onError,
    });
    camera.onMoved = () => this.play.avatar.bringBodyToCamera();
    events.on('world', () => this.play.travel.onWorld(scene.world));
    this.dioramaInput = new DioramaInput(canvas, this.renderer, this.play);
    this.clock = new Clock(events, [
      { beginFrame: (seconds) => this.renderer.advance(seconds) },
      this.play,
      {
        step: () => scene.world.time.stepWith(this),
        endFrame: (_seconds, share) => scene.entities?.showBodies(share),
      },
      this.dioramaInput,
    ]);
  }

  get backend(): Engine['backend'] {
    return this.renderer.backend;
  }

  get backendReason(): string {
    return this.renderer.backendReason;
  }

  get camera(): RendererCamera {
    return this.renderer.camera;
  }

  get world(): VoxelWorld {
    return this.renderer.world;
  }

  set world(value: World) {
    this.renderer.world = value;
  }

  get diorama(): Diorama {
    return this.renderer.diorama;
  }

  get hour(): number {
    return this.renderer.hour;
  }

  set hour(value: number) {
    this.renderer.hour = value;
  }

  get weather(): Engine['weather'] {
    return this.renderer.weather;
  }

  set weather(value: Engine['weather']) {
    this.renderer.weather = value;
  }

  get dayLength(): number {
    return this.renderer.dayLength;
  }

  set dayLength(value: number) {
    this.renderer.dayLength = value;
  }

  get debugView(): DebugView {
    return this.renderer.debugView;
  }

  set debugView(value: DebugView) {
    this.renderer.debugView = value;
  }

  get section(): Section | null {
    return this.renderer.section;
  }

  set section(value: Section | null) {
    this.renderer.section = value;
  }

  get settings(): Readonly<Settings> {
    return this.renderer.settings;
  }

  get player(): Player {
    return this.play.player;
  }

  get input(): Input {
    return this.play.input;
  }

  get controls(): Controls {
    return this.play.controls;
  }

  set controls(value: Controls) {
    this.renderer.frames.checkAlive();
    this.play.setControls(value);
    this.dioramaInput.apply();
  }

  get view(): ViewName {
    return this.renderer.view;
  }

  set view(value: ViewName) {
    this.renderer.view = value;
    this.dioramaInput.apply();
  }

  configure(settings: Settings): void {
    this.renderer.configure(settings);
  }

  addEntity(options: EntityOptions): Entity {
    return this.renderer.addEntity(options);
  }

  updateModel(model: EntityModel): void {
    this.renderer.updateModel(model);
  }

  freeModel(model: EntityModel): void {
    this.renderer.freeModel(model);
  }

  raycast(
    origin: Vec3,
    direction: Vec3,
    reach: number,
    meets?: (entity: Entity) => boolean,
  ): SceneHit | null {
    return this.renderer.raycast(origin, direction, reach, meets);
  }

  addParticles(options: ParticleOptions): Particles {
    return this.renderer.addParticles(options);
  }

  setCrack(position: Vec3, progress: number): void {
    this.renderer.setCrack(position, progress);
  }

  addLight(options: LightOptions): Light {
    return this.renderer.addLight(options);
  }

  addEffect<Uniforms extends Record<string, EffectUniform>>(
    options: EffectOptions<Uniforms>,
  ): Effect<Uniforms> {
    return this.renderer.addEffect(options);
  }

  settled(): Promise<void> {
    return this.whenReady(() => this.renderer.settled());
  }

  async renderFrame(seconds = 0): Promise<void> {
    this.clock.advance(checkNumber('seconds', seconds, 0, 1e6));
    await this.whenReady(() => this.renderer.renderFrame());
  }

  async capture(): Promise<ImageData> {
    const { data, width, height } = await this.whenReady(() => this.renderer.capture());
    return new ImageData(data, width, height);
  }

  async photo(options?: PhotoOptions): Promise<ImageData> {
    const { data, width, height } = await this.whenReady(() => this.renderer.photo(options));
    return new ImageData(data, width, height);
  }

  pick(x: number, y: number): RayHit | null {
    return this.renderer.pick(x, y);
  }

  stats(): Stats {
    // Counted only on request, so a frame that nobody measures reads nothing back.
    if (this.loop.isRunning) void this.renderer.frames.graphics.geometry.countQuads();
    return { ...this.renderer.stats(), frameMs: this.loop.frameMs };
  }

  start(): void {
    this.renderer.frames.checkAlive();
    this.redraw.start();
    this.loop.start();
  }

  stop(): void {
    this.redraw.stop();
    this.loop.stop();
  }

  on<Name extends keyof EngineEvents>(
    event: Name,
    listener: (event: EngineEvents[Name]) => void,
  ): () => void {
    checkChoice('event', event, EVENT_NAMES);
    return this.events.on(event, listener);
  }

  dispose(): void {
    this.saves.dispose();
    this.stop();
    this.play.dispose();
    this.renderer.dispose();
    this.dioramaInput.apply();
  }

  /** A frame on request waits for a portal that is being crossed, and so shows its far side. */
  private async whenReady<T>(draw: () => Promise<T>): Promise<T> {
    if (this.dioramaInput.loading) await this.dioramaInput.loading;
    if (this.play.travel.crossing) await this.play.travel.crossing;
    this.play.beforeDrawing();
    return draw();
  }

  private onFrame(seconds: number, intervalMs: number): void {
    try {
      this.clock.advance(seconds, Math.max(STEPS_SHARE * intervalMs, MIN_STEPS_MS));
      this.play.beforeDrawing();
      this.redraw.frame(intervalMs);
    } catch (error) {
      // It would only throw again in every frame.
      this.stop();
      this.renderer.onError(error as Error);
    }
  }
}
