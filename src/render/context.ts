import type { Compiled } from '../backend/compilations.ts';
import type { Geometry } from '../backend/geometry.ts';
import type { Gpu, Target } from '../backend/gpu.ts';
import type { WorkerScripts } from '../common/workers/supervisor.ts';
import type { BlockTables } from './blocks/tables.ts';
import type { FramePlan } from './plan.ts';
import type { PassIo, ResourcesOf, TargetName } from './resources.ts';
import type { Scene } from './scene.ts';
import type { Attachments } from './targets.ts';
import type { ViewUniforms } from './camera/view-uniforms.ts';

/** What every list of passes on one device has in common. */
export interface DeviceContext {
  readonly gpu: Gpu;
  readonly blocks: BlockTables;
  readonly scripts: WorkerScripts;
  /** Call when background work has moved on, so that `settled()` looks again. */
  readonly wake: () => void;
}

/** What the passes of one list share. A pass sees only the resources that its `Io` declares. */
export interface FrameContext<Io extends PassIo = object> extends DeviceContext {
  readonly scene: Scene;
  readonly resources: ResourcesOf<Io>;
  readonly framebuffer: (attachments: Attachments<keyof ResourcesOf<Io> & TargetName>) => Target;
  /** Of the picture that is drawn. */
  width: number;
  height: number;
  /** The width and height of the screen, which can be larger. */
  shownSize: readonly [number, number];
  /** Passes take the effects from here. The scene's may be ahead of it, while their shaders compile. */
  plan: FramePlan;
  /** What the last passes draw into: the screen, unless users' effects follow them. */
  output: Target;
}

/** For passes that draw the pool's quads, as a camera sees them. */
export interface Meshes {
  geometry: Geometry;
  readonly camera: ViewUniforms;
}

/** One step of the frame. */
export interface Pass {
  readonly io: PassIo;
  /** As of the last `update`: the round that its oldest background work dates from, or `Infinity` if it has none. */
  readonly owedSince?: number;
  /** All that it cannot draw without under that plan. Asking starts to compile them. */
  pipelines?(plan: FramePlan): Compiled[];
  /** Starts and takes in background work. It runs before every frame, and between frames under `settled()`. */
  update?(): void;
  /** Uploads what the frame needs. Every pass is prepared before any draws. */
  prepare?(): void;
  draw?(): void;
  /** Frees its workers and its large textures. The next `update` starts afresh. */
  release?(): void;
}
