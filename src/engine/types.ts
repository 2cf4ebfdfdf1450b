import type { Entity, EntityOptions } from '../entities/types.ts';
import type { Controls, Input, Player, PlayerEvents } from '../game/types.ts';
import type { Light, LightOptions } from '../render/lights/lights.ts';
import type { DebugView } from '../render/scene.ts';
import type { SaveEvent, Saves } from '../storage/types.ts';
import type { WorldConfig } from '../world/config.ts';
import type { World } from '../world/types.ts';
import type { Camera } from './camera.ts';
import type { Diorama, ViewName } from '../render/diorama/state.ts';
import type { RenderEvents } from './events.ts';
import type { Settings } from './settings.ts';
import type { Stats } from './stats.ts';

export interface EngineOptions extends Settings {
  /** Its CSS size times `pixelRatio` is the picture's size. */
  canvas: HTMLCanvasElement;
  /** `'auto'`, the default, takes WebGPU if it starts and otherwise WebGL2. */
  backend?: 'auto' | 'webgpu' | 'webgl2';
  /** A world, a config, or a config as JSON text. */
  world?: World | WorldConfig | string;
  /** The world is kept under this name in the browser. A save that exists wins over `world`. */
  save?: string;
  /** `'none'` by default, which listens to no input. */
  controls?: Controls;
  /** `true` by default. With `false`, frames are drawn only on request and no clock runs. */
  autoStart?: boolean;
}

export interface EngineEvents extends RenderEvents, PlayerEvents {
  /** Another world has been assigned. */
  world: { world: World; previous: World };
  /** The open save, or its status, has changed. */
  save: SaveEvent;
}

export const EVENT_NAMES: (keyof EngineEvents)[] = [
  'progress',
  'memory',
  'lost',
  'restored',
  'error',
  'world',
  'frame',
  'tick',
  'controls',
  'action',
  'lock',
  'edit',
  'hotbar',
  'portal',
  'save',
];

export interface Engine {
  readonly canvas: HTMLCanvasElement;
  readonly backend: 'webgpu' | 'webgl2';
  /** Why that back end runs, as a sentence. */
  readonly backendReason: string;
  readonly camera: Camera;
  readonly player: Player;
  readonly input: Input;
  readonly saves: Saves;
  world: World;
  controls: Controls;
  /** `'diorama'` is an isometric miniature, centred on the last target of `camera.lookAt`. */
  view: ViewName;
  readonly diorama: Diorama;
  /** 0 to 24. */
  hour: number;
  /** Seconds a day. 0 stops the sun. */
  dayLength: number;
  /** A diagnostic, which may gain members. */
  debugView: DebugView;
  /** The settings that have been given, with none filled in. */
  readonly settings: Readonly<Settings>;

  /** Replaces the settings named, and leaves the rest. `undefined` gives one back to `quality`. */
  configure(settings: Settings): void;
  /** A voxel model or a mesh that can move. An engine can have 65,536. */
  addEntity(options: EntityOptions): Entity;
  /** A point or spot light. An engine can have 1,024. */
  addLight(options: LightOptions): Light;
  /** Resolves once all that the camera should see is generated, lit and drawn. */
  settled(): Promise<void>;
  /** Advances by that time, draws one frame, and resolves when the GPU has finished it. */
  renderFrame(seconds?: number): Promise<void>;
  /** Draws a frame and resolves to its pixels, top row first. */
  capture(): Promise<ImageData>;
  stats(): Stats;
  start(): void;
  stop(): void;
  /** Returns a function that removes the listener. */
  on<Name extends keyof EngineEvents>(event: Name, listener: (event: EngineEvents[Name]) => void): () => void;
  /** Frees every GPU object, worker and listener. The world lives on. */
  dispose(): void;
}
