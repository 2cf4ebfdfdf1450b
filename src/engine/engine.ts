import type { BackendName } from '../backend/gpu.ts';
import { checkChoice, checkNumber, checkRecord, refuse } from '../common/check.ts';
import { Emitter } from '../common/emitter.ts';
import { handleOf, innerOf } from '../common/handle.ts';
import { Entities } from '../entities/entities.ts';
import type { Entity, EntityOptions } from '../entities/types.ts';
import { Play } from '../game/play.ts';
import type { Controls, Input, Player } from '../game/types.ts';
import { addLight, type Light, type LightOptions } from '../render/lights/lights.ts';
import { DEBUG_VIEWS, type DebugView, type Scene } from '../render/scene.ts';
import { EngineSaves } from '../storage/saves.ts';
import type { World } from '../world/types.ts';
import { VoxelWorld } from '../world/world.ts';
import { EngineCamera } from './camera.ts';
import type { Diorama, ViewName } from '../render/diorama/state.ts';
import { Driver } from './driver.ts';
import type { Graphics } from './graphics.ts';
import { Loop } from './loop.ts';
import { Redraw } from './redraw.ts';
import { saveHostOf } from './save-host.ts';
import { createScene } from './scene.ts';
import { SETTING_KEYS, type Settings } from './settings.ts';
import { collectStats, type Stats } from './stats.ts';
import { EVENT_NAMES, type Engine, type EngineEvents } from './types.ts';
import { Views } from './views.ts';

const DAY_SECONDS = 1200;

async function finishFrame({ gpu, geometry }: Graphics): Promise<void> {
  await Promise.all([gpu.finished(), geometry.countQuads(), gpu.timer?.reading]);
}

/** Wires the parts together, and checks what users pass to them. */
export class VoxelEngine implements Engine {
  readonly camera: EngineCamera;
  readonly driver: Driver;
  readonly play: Play;
  readonly saves = new EngineSaves(saveHostOf(this), (event) => this.events.emit('save', event));
  private readonly views: Views;
  private readonly scene: Scene;
  private readonly redraw: Redraw;
  private readonly events = new Emitter<EngineEvents>();
  private readonly loop = new Loop((seconds, intervalMs) => this.onFrame(seconds, intervalMs));
  private readonly onError = (error: Error): void => this.driver.onError(error);
  private leaveWorld = (): void => {};
  private daySeconds = DAY_SECONDS;

  constructor(
    readonly canvas: HTMLCanvasElement,
    world: VoxelWorld,
    settings: Settings,
  ) {
    const scene = (this.scene = createScene(world));
    const centre = new Float64Array(3);
    this.camera = new EngineCamera(
      scene.pose,
      canvas,
      centre,
      () => this.play.avatar.bringBodyToCamera(),
      () => this.views.diorama.point.set(centre),
    );
    this.driver = new Driver(canvas, scene, settings, this.events);
    this.redraw = new Redraw(this.driver);
    // A sun that moves would be a change in every frame.
    if (settings.redraw === 'onChange') this.daySeconds = 0;
    // These listen first, so users' listeners see where bodies have moved to.
    this.events.on('tick', () => this.scene.entities?.step());
    this.events.on('frame', ({ seconds }) => this.scene.entities?.advance(seconds));
    this.play = new Play({
      canvas,
      scene,
      centre,
      outline: scene.outline,
      events: this.events,
      showWorld: (shown) => (this.world = shown),
      onError: this.onError,
    });
    this.views = new Views(this.driver, this.play);
  }

  async open(backend: BackendName | 'auto'): Promise<void> {
    await this.driver.open(backend);
    this.leaveWorld = this.world.on('error', this.onError);
  }

  get backend(): Engine['backend'] {
    return this.driver.graphics.gpu.backend;
  }

  get backendReason(): string {
    return this.driver.device.reason;
  }

  get world(): VoxelWorld {
    return this.scene.world;
  }

  set world(given: World) {
    const world = innerOf(given);
    if (!(world instanceof VoxelWorld)) refuse('engine.world', 'a World from createWorld', world);
    const previous = this.scene.world;
    if (world === previous) return;
    this.scene.world = world;
    this.leaveWorld();
    this.leaveWorld = world.on('error', this.onError);
    this.play.travel.onWorld(world);
    this.events.emit('world', { world: handleOf(world), previous: handleOf(previous) });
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
    this.driver.checkAlive();
    this.play.setControls(value);
    this.views.apply();
  }

  get view(): ViewName {
    return this.views.name;
  }

  set view(value: ViewName) {
    this.driver.checkAlive();
    this.views.show(value);
  }

  get diorama(): Diorama {
    return this.views.diorama;
  }

  get hour(): number {
    return this.scene.hour;
  }

  set hour(value: number) {
    this.scene.hour = checkNumber('hour', value, 0, 24);
  }

  get dayLength(): number {
    return this.daySeconds;
  }

  set dayLength(value: number) {
    this.daySeconds = checkNumber('dayLength', value, 0, Infinity);
  }

  get debugView(): DebugView {
    return this.scene.debugView;
  }

  set debugView(value: DebugView) {
    this.scene.debugView = checkChoice('debugView', value, DEBUG_VIEWS);
  }

  get settings(): Readonly<Settings> {
    return structuredClone(this.driver.settings);
  }

  configure(settings: Settings): void {
    this.driver.checkAlive();
    this.driver.configure({ ...this.driver.settings, ...checkRecord('settings', settings, SETTING_KEYS) });
  }

  addEntity(options: EntityOptions): Entity {
    this.driver.checkAlive();
    return (this.scene.entities ??= new Entities(this.scene)).add(options);
  }

  addLight(options: LightOptions): Light {
    this.driver.checkAlive();
    return addLight((this.scene.lights ??= new Set()), options);
  }

  async settled(): Promise<void> {
    await this.draw(finishFrame, true);
  }

  async renderFrame(seconds = 0): Promise<void> {
    this.advance(checkNumber('seconds', seconds, 0, 1e6));
    await this.draw(finishFrame);
  }

  capture(): Promise<ImageData> {
    return this.draw(async ({ gpu, geometry }) => {
      const { width, height } = this.canvas;
      const [pixels] = await Promise.all([gpu.readScreen(), geometry.countQuads()]);
      return new ImageData(pixels, width, height);
    });
  }

  stats(): Stats {
    // Counted only on request, so a frame that nobody measures reads nothing back.
    if (this.loop.isRunning) void this.driver.graphics.geometry.countQuads();
    this.driver.isNextFrameTimed = true;
    return collectStats(this.driver, this.loop.frameMs);
  }

  start(): void {
    this.driver.checkAlive();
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
    if (typeof listener !== 'function') refuse('listener', 'a function', listener);
    return this.events.on(event, listener);
  }

  dispose(): void {
    this.saves.dispose();
    this.stop();
    this.play.dispose();
    this.leaveWorld();
    this.driver.dispose();
    this.views.apply();
    this.events.clear();
  }

  /** A frame on request waits for a portal that is being crossed, and so shows its far side. */
  private async draw<T>(finish: (graphics: Graphics) => Promise<T>, untilSettled = false): Promise<T> {
    if (this.views.loading) await this.views.loading;
    if (this.play.travel.crossing) await this.play.travel.crossing;
    this.play.updateOutline();
    return this.driver.drawAnd(finish, untilSettled);
  }

  private advance(seconds: number): void {
    const { scene } = this;
    scene.time += seconds;
    if (this.daySeconds > 0 && seconds > 0) scene.hour = (scene.hour + (24 * seconds) / this.daySeconds) % 24;
    this.play.advance(seconds);
    this.views.advance(seconds);
  }

  private onFrame(seconds: number, intervalMs: number): void {
    try {
      this.advance(seconds);
      this.play.updateOutline();
      this.redraw.frame(intervalMs);
    } catch (error) {
      // It would only throw again in every frame.
      this.stop();
      this.driver.onError(error as Error);
    }
  }
}
