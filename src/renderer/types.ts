import type { BorrowedContext, BorrowedDevice } from '../backend/source.ts';
import type { Vec3 } from '../common/check.ts';
import type { Entity, EntityModel, EntityOptions, SceneHit } from '../entities/types.ts';
import type { Diorama, ViewName } from '../render/diorama/state.ts';
import type { Light, LightOptions } from '../render/lights/lights.ts';
import type { ParticleOptions, Particles } from '../render/marks/particles.ts';
import type { DebugView } from '../render/scene.ts';
import type { Effect, EffectOptions, EffectUniform } from '../render/look/user-effect.ts';
import type { WorldConfig } from '../world/config.ts';
import type { Section } from '../world/section.ts';
import type { RayHit, World } from '../world/types.ts';
import type { Camera } from './camera/camera.ts';
import type { RendererEvents } from './events.ts';
import type { Settings } from './settings.ts';
import type { Stats } from './stats.ts';

/** It takes one of `canvas`, `device` and `gl`. */
export interface RendererOptions extends Settings {
  /** It gets a device of its own, and shows each frame. */
  canvas?: HTMLCanvasElement | OffscreenCanvas;
  /** A `GPUDevice` to borrow. Frames go into `textures`. */
  device?: BorrowedDevice;
  /** A WebGL2 context to borrow. Frames go into `textures`, and its canvas is left alone. */
  gl?: BorrowedContext;
  /** For a `canvas`. `'auto'`, the default, takes WebGPU if it starts and otherwise WebGL2. */
  backend?: 'auto' | 'webgpu' | 'webgl2';
  /** In pixels. By default those of the canvas, or 640 × 360 on a `device`. */
  width?: number;
  height?: number;
  /** A world, a config, or a config as JSON text. */
  world?: World | WorldConfig | string;
}

/** RGBA in sRGB, top row first. */
export interface Picture {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

export interface PhotoOptions {
  /** In pixels, up to 8,192. One that is left out follows the shape of the picture. */
  width?: number;
  height?: number;
  /** 1 to 4,096, and 64 by default. */
  samples?: number;
  /** The width of the lens in blocks, for depth of field. 0 by default. */
  aperture?: number;
  /** The depth of what is sharp, in blocks. By default that of the block in the picture's middle. */
  focus?: number;
  /** By default the setting's. */
  background?: Settings['background'];
  /** Cancels the call, which then rejects with a `VoxelithError` named `'AbortError'`. */
  signal?: AbortSignal;
  /** Called with a share that rises to 1. */
  onProgress?: (share: number) => void;
}

/** Each is a `GPUTexture` or a `WebGLTexture`, top row first. They last until the next frame is drawn. */
export interface FrameTextures {
  /** `rgba8unorm`, in sRGB. */
  color: object;
  /** `r32uint`: the bits of a float, which is the depth of what is opaque in blocks, or 0 for the sky. */
  depth: object;
}

/** What a renderer and an engine have in common. */
export interface Drawing<Events> {
  readonly backend: 'webgpu' | 'webgl2';
  /** Why that back end runs, as a sentence. */
  readonly backendReason: string;
  readonly camera: Camera;
  world: World;
  /** `'diorama'` is an isometric miniature, centred on the last target of `camera.lookAt`. */
  view: ViewName;
  readonly diorama: Diorama;
  /** 0 to 24. */
  hour: number;
  /** Seconds a day. 0 stops the sun. */
  dayLength: number;
  /** A change takes the `seconds` of the effect `weather`. */
  weather: 'clear' | 'rain' | 'snow';
  /** Only the blocks in this box are drawn, with closed faces where it cuts. `null` for all. */
  section: Section | null;
  /** A diagnostic, which may gain members. */
  debugView: DebugView;
  /** The settings that have been given, with none filled in. */
  readonly settings: Readonly<Settings>;

  /** Replaces the settings named, and leaves the rest. Set one to `undefined` to use the quality level's value again. */
  configure(settings: Settings): void;
  /** A voxel model, a mesh, a character or a block that can move. There can be 65,536. */
  addEntity(options: EntityOptions): Entity;
  /** Reads a model again after you have changed it, for every entity that has it. */
  updateModel(model: EntityModel): void;
  /** Removes every entity that has the model, and frees its memory at once. */
  freeModel(model: EntityModel): void;
  /** As the world's, and it also meets the visible entities: all but held ones, or those for which `meets` is true. */
  raycast(origin: Vec3, direction: Vec3, reach: number, meets?: (entity: Entity) => boolean): SceneHit | null;
  /** A burst of debris, smoke or sparks, or with `repeat` a steady stream. */
  addParticles(options: ParticleOptions): Particles;
  /** Draws cracks on a block, more of them as `progress` rises to 1. With 0 they go. */
  setCrack(position: Vec3, progress: number): void;
  /** A point or spot light. There can be 1,024. */
  addLight(options: LightOptions): Light;
  /** A full-screen pass of your own. There can be 16. */
  addEffect<Uniforms extends Record<string, EffectUniform>>(
    options: EffectOptions<Uniforms>,
  ): Effect<Uniforms>;
  /** The block that the camera shows at a point, in CSS pixels from the top left corner. It passes through water. */
  pick(x: number, y: number): RayHit | null;
  /** Resolves once all that the camera should see is generated, lit and drawn. */
  settled(): Promise<void>;
  /** Advances by that time, draws one frame, and resolves when the GPU has finished it. */
  renderFrame(seconds?: number): Promise<void>;
  stats(): Stats;
  /** Returns a function that removes the listener. */
  on<Name extends keyof Events>(event: Name, listener: (event: Events[Name]) => void): () => void;
  /** Frees every GPU object, worker and listener. The world lives on, and so does a borrowed device. */
  dispose(): void;
}

export interface Renderer extends Drawing<RendererEvents> {
  /** The last frame on a borrowed device. `null` before the first, and with a `canvas`. */
  readonly textures: FrameTextures | null;
  /** In pixels, from the next frame on. */
  resize(width: number, height: number): void;
  /** Draws a frame and resolves to its pixels. */
  capture(): Promise<Picture>;
  /** A still with soft sunlight and the sky's own shadows. No frame is drawn meanwhile. */
  photo(options?: PhotoOptions): Promise<Picture>;
}
