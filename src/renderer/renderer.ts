import type { BackendName } from '../backend/gpu.ts';
import {
  checkChoice,
  checkInteger,
  checkNumber,
  checkRecord,
  refuse,
  VoxelithError,
  type Vec3,
} from '../common/check.ts';
import { Emitter } from '../common/emitter.ts';
import { handleOf, innerOf } from '../common/handle.ts';
import { Entities } from '../entities/entities.ts';
import type { Entity, EntityModel, EntityOptions, SceneHit } from '../entities/types.ts';
import type { DioramaState, ViewName } from '../render/diorama/state.ts';
import { addLight, type Light, type LightOptions } from '../render/lights/lights.ts';
import { Marks } from '../render/marks/marks.ts';
import type { ParticleOptions, Particles } from '../render/marks/particles.ts';
import { DEBUG_VIEWS, type DebugView, type Scene } from '../render/scene.ts';
import {
  UserEffect,
  type Effect,
  type EffectOptions,
  type EffectUniform,
} from '../render/look/user-effect.ts';
import { WEATHERS, type WeatherName } from '../render/look/weather.ts';
import { Cut, type Section } from '../world/section.ts';
import type { RayHit, World } from '../world/types.ts';
import { VoxelWorld } from '../world/world.ts';
import { RendererCamera } from './camera/camera.ts';
import { RENDERER_EVENTS, type RendererEmitter, type RendererEvents } from './events.ts';
import { Frames, type Output } from './frames/frames.ts';
import type { FrameKind, Graphics } from './frames/graphics.ts';
import { pickBlock } from './camera/pick.ts';
import { createScene } from './scene.ts';
import { SETTING_KEYS, type Settings } from './settings.ts';
import { collectStats, type Stats } from './stats.ts';
import type { FrameTextures, PhotoOptions, Picture, Renderer } from './types.ts';
import { Views } from './camera/views.ts';

const DAY_SECONDS = 1200;
const MAX_EFFECTS = 16;

async function finishFrame({ gpu, geometry }: Graphics): Promise<void> {
  await Promise.all([gpu.finished(), geometry.countQuads(), gpu.timer?.reading]);
}

/** A world, a camera, a size and a target. It checks what users pass, and keeps the scene that frames are made of. */
export class VoxelRenderer implements Renderer {
  readonly scene: Scene;
  readonly frames: Frames;
  readonly views: Views;
  readonly camera: RendererCamera;
  /** An error that nobody listens for goes to the console. */
  readonly emitter: RendererEmitter = {
    emit: (name, event) =>
      name === 'error' && !this.events.has(name) ? console.error(event) : this.events.emit(name, event),
  };
  readonly onError = (error: Error): void => this.emitter.emit('error', error);
  private leaveWorld = (): void => {};
  private daySeconds = DAY_SECONDS;

  /** Throws if the settings are wrong. It can draw after `open`. */
  constructor(
    output: Output,
    world: VoxelWorld,
    settings: Settings,
    private readonly events: Pick<Emitter<RendererEvents>, keyof Emitter<RendererEvents>> = new Emitter(),
  ) {
    this.scene = createScene(world);
    this.frames = new Frames(output, this.scene, settings, this.emitter);
    this.views = new Views(this.frames, this.emitter);
    this.camera = new RendererCamera(this.scene.pose, output.size, () =>
      this.diorama.point.set(this.camera.target),
    );
  }

  /** With `coming`, the world that it was made with is a stand-in for that one. */
  async open(backend: BackendName | 'auto', coming?: Promise<VoxelWorld>): Promise<void> {
    await this.frames.connection.open(
      backend,
      coming?.then((world) => void (this.world = world)),
    );
    this.leaveWorld();
    this.leaveWorld = this.world.on('error', this.onError);
  }

  get backend(): BackendName {
    return this.frames.graphics.gpu.backend;
  }

  get backendReason(): string {
    return this.frames.connection.reason;
  }

  get world(): VoxelWorld {
    return this.scene.world;
  }

  set world(given: World) {
    const world = innerOf(given);
    if (!(world instanceof VoxelWorld))
      refuse(`${this.frames.output.name}.world`, 'a World from createWorld', world);
    const previous = this.scene.world;
    if (world === previous) return;
    this.scene.world = world;
    this.scene.entities?.moveBodies();
    this.scene.marks?.clear();
    this.leaveWorld();
    this.leaveWorld = world.on('error', this.onError);
    this.events.emit('world', { world: handleOf(world), previous: handleOf(previous) });
  }

  get view(): ViewName {
    return this.views.name;
  }

  set view(value: ViewName) {
    this.frames.checkAlive();
    this.views.show(value);
  }

  get diorama(): DioramaState {
    return this.views.diorama;
  }

  get hour(): number {
    return this.scene.hour;
  }

  set hour(value: number) {
    this.scene.hour = checkNumber('hour', value, 0, 24);
  }

  get weather(): WeatherName {
    return this.scene.weather.name;
  }

  set weather(value: WeatherName) {
    this.scene.weather.name = checkChoice('weather', value, WEATHERS);
    this.advance(0);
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

  get section(): Section | null {
    return this.scene.cut?.section ?? null;
  }

  set section(value: Section | null) {
    this.scene.cut = value === null ? undefined : new Cut(value);
    this.frames.wake();
  }

  get settings(): Readonly<Settings> {
    return structuredClone(this.frames.settings);
  }

  get textures(): FrameTextures | null {
    const { gpu, passes } = this.frames.graphics;
    const { linearDepth } = passes.context.resources;
    if (this.frames.output.canvas || gpu.isLost || !linearDepth) return null;
    return { color: gpu.screenTexture!.texture, depth: linearDepth.texture };
  }

  configure(settings: Settings): void {
    this.frames.checkAlive();
    this.frames.configure({ ...this.frames.settings, ...checkRecord('settings', settings, SETTING_KEYS) });
  }

  resize(width: number, height: number): void {
    const { size, graphics } = this.frames;
    this.frames.checkAlive();
    checkInteger('width', width, 1, graphics.gpu.maxTextureSize);
    checkInteger('height', height, 1, graphics.gpu.maxTextureSize);
    // Assigning wipes a canvas, even if nothing changes.
    if (width !== size.width || height !== size.height) Object.assign(size, { width, height });
  }

  addEntity(options: EntityOptions): Entity {
    this.frames.checkAlive();
    return (this.scene.entities ??= new Entities(this.scene)).add(options);
  }

  updateModel(model: EntityModel): void {
    this.scene.entities?.updateModel(model);
  }

  freeModel(model: EntityModel): void {
    this.scene.entities?.freeModel(model);
  }

  raycast(
    origin: Vec3,
    direction: Vec3,
    reach: number,
    meets?: (entity: Entity) => boolean,
  ): SceneHit | null {
    if (meets !== undefined && typeof meets !== 'function') refuse('meets', 'a function', meets);
    const hit = this.world.raycast(origin, direction, reach);
    return this.scene.entities?.raycast(origin, direction, hit?.distance ?? reach, meets) ?? hit;
  }

  addParticles(options: ParticleOptions): Particles {
    this.frames.checkAlive();
    return (this.scene.marks ??= new Marks(this.scene)).addParticles(options);
  }

  setCrack(position: Vec3, progress: number): void {
    (this.scene.marks ??= new Marks(this.scene)).setCrack(position, progress);
  }

  addLight(options: LightOptions): Light {
    this.frames.checkAlive();
    return addLight((this.scene.lights ??= new Set()), options);
  }

  addEffect<Uniforms extends Record<string, EffectUniform>>(
    options: EffectOptions<Uniforms>,
  ): Effect<Uniforms> {
    const { scene } = this;
    this.frames.checkAlive();
    if (scene.userEffects.length === MAX_EFFECTS)
      throw new VoxelithError(`There can be at most ${MAX_EFFECTS} effects.`);
    const effect = new UserEffect(options, this.backend);
    scene.userEffects = [...scene.userEffects, effect];
    this.frames.wake();
    return {
      uniforms: effect.uniforms as Effect<Uniforms>['uniforms'],
      remove: () => void (scene.userEffects = scene.userEffects.filter((other) => other !== effect)),
    };
  }

  async settled(): Promise<void> {
    await this.draw(finishFrame, 'still', true);
  }

  async renderFrame(seconds = 0): Promise<void> {
    this.advance(checkNumber('seconds', seconds, 0, 1e6));
    await this.draw(finishFrame, 'moving');
  }

  capture(): Promise<Picture> {
    return this.draw(async ({ gpu, geometry }) => {
      const { width, height } = this.frames.request;
      const [data] = await Promise.all([gpu.readScreen(), geometry.countQuads()]);
      return { data, width, height };
    }, 'still');
  }

  async photo(options: PhotoOptions = {}): Promise<Picture> {
    const { preparePhoto } = await import('./photo/take.ts');
    this.frames.checkAlive();
    return this.frames.alone(preparePhoto(this.frames, options));
  }

  pick(x: number, y: number): RayHit | null {
    return pickBlock(
      this.scene,
      this.camera.rayAt(checkNumber('x', x, -1e6, 1e6), checkNumber('y', y, -1e6, 1e6)),
    );
  }

  stats(): Stats {
    this.frames.isNextFrameTimed = true;
    return collectStats(this.frames);
  }

  on<Name extends keyof RendererEvents>(
    event: Name,
    listener: (event: RendererEvents[Name]) => void,
  ): () => void {
    checkChoice('event', event, RENDERER_EVENTS);
    return this.events.on(event, listener);
  }

  dispose(): void {
    this.leaveWorld();
    this.scene.entities?.dispose();
    this.frames.dispose();
    this.events.clear();
  }

  /** Moves the sun, and all that moves by itself. */
  advance(seconds: number): void {
    const { scene } = this;
    const change = scene.effects.weather.seconds;
    scene.time += seconds;
    scene.weather.advance(change > 0 ? seconds / change : Infinity);
    if (this.daySeconds > 0 && seconds > 0) scene.hour = (scene.hour + (24 * seconds) / this.daySeconds) % 24;
  }

  /** A frame on request waits for the code that it needs. */
  private async draw<T>(
    finish: (graphics: Graphics) => Promise<T>,
    kind: FrameKind,
    untilSettled = false,
  ): Promise<T> {
    if (this.views.loading) await this.views.loading;
    return this.frames.drawAnd(finish, kind, untilSettled);
  }
}
