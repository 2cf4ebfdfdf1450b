import type { Controls, Input, Player, PlayerEvents } from '../game/types.ts';
import { RENDERER_EVENTS, type RendererEvents } from '../renderer/events.ts';
import type { Settings } from '../renderer/settings.ts';
import type { Drawing, PhotoOptions } from '../renderer/types.ts';
import type { SaveEvent, Saves } from '../storage/types.ts';
import type { WorldConfig } from '../world/config.ts';
import type { World } from '../world/types.ts';
import type { ClockEvents } from './clock.ts';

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

export interface EngineEvents extends RendererEvents, ClockEvents, PlayerEvents {
  /** The open save, or its status, has changed. */
  save: SaveEvent;
}

export const EVENT_NAMES: (keyof EngineEvents)[] = [
  ...RENDERER_EVENTS,
  'frame',
  'tick',
  'controls',
  'action',
  'lock',
  'edit',
  'use',
  'land',
  'hotbar',
  'portal',
  'save',
];

export interface Engine extends Drawing<EngineEvents> {
  readonly canvas: HTMLCanvasElement;
  readonly player: Player;
  readonly input: Input;
  readonly saves: Saves;
  controls: Controls;

  /** Draws a frame and resolves to its pixels, top row first. */
  capture(): Promise<ImageData>;
  /** A still with soft sunlight and the sky's own shadows. No frame is drawn meanwhile. */
  photo(options?: PhotoOptions): Promise<ImageData>;
  start(): void;
  stop(): void;
}
