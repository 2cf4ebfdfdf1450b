import type { Geometry } from '../backend/geometry.ts';
import type { Disposable, Gpu, Pipeline, Resources, Target, Texture, TextureFormat } from '../backend/gpu.ts';
import type { FramePlan } from './plan.ts';
import type { Scene } from './scene.ts';
import type { View } from './view.ts';

/** What the passes share. Each finds its inputs in `resources` by their names in WGSL, and leaves its outputs there. */
export interface FrameContext {
  readonly gpu: Gpu;
  scene: Scene;
  readonly camera: View;
  readonly resources: Resources;
  /** Call when background work has moved on, so that `settled()` looks again. */
  readonly wake: () => void;
  geometry: Geometry;
  width: number;
  height: number;
  /** Passes take the effects from here. The scene's may be ahead of it, while their shaders compile. */
  plan: FramePlan;
  /** Under `FX_ORTHO`: half the picture's width and height, in blocks. */
  orthoHalf?: Float64Array;
}

/** One step of the frame. */
export interface Pass {
  /** All that it cannot draw without under that plan. Asking starts to compile them. */
  pipelines?(plan: FramePlan): Pipeline[];
  /** False while background work that the picture needs is under way, as of the last `update`. */
  readonly isSettled?: boolean;
  /** Starts and takes in background work. It runs before every frame, and between frames under `settled()`. */
  update?(): void;
  /** Uploads what the frame needs, and makes or frees textures. Every pass is prepared before any draws. */
  prepare?(): void;
  draw?(): void;
  /** Frees what is not on the GPU, such as workers. */
  dispose?(): void;
}

export interface LayerSpec {
  /** Names and formats of its colour textures. */
  colors: Record<string, TextureFormat>;
  /** The name of its depth buffer, if it has one. */
  depth?: string;
  /** Its size is the picture's divided by this. */
  divisor?: number;
}

/** Textures that follow the picture's size, with the target that draws into them. */
export class Layer implements Disposable {
  target!: Target;
  textures: Record<string, Texture> = {};
  private width = 0;
  private height = 0;

  constructor(
    private readonly context: FrameContext,
    private readonly spec: LayerSpec,
  ) {}

  /** Puts the textures in `resources`. While not needed they are one texel, so shaders can still bind them. */
  prepare(isNeeded = true): void {
    const { context, spec } = this;
    const width = isNeeded ? Math.ceil(context.width / (spec.divisor ?? 1)) : 1;
    const height = isNeeded ? Math.ceil(context.height / (spec.divisor ?? 1)) : 1;
    if (width !== this.width || height !== this.height) this.create(width, height);
    Object.assign(context.resources, this.textures);
  }

  dispose(): void {
    this.target?.dispose();
    for (const texture of Object.values(this.textures)) texture.dispose();
  }

  private create(width: number, height: number): void {
    const { gpu } = this.context;
    this.dispose();
    [this.width, this.height] = [width, height];
    const create = (label: string, format: TextureFormat): Texture => {
      const sampling = format.endsWith('unorm') ? 'linear' : undefined;
      return (this.textures[label] = gpu.createTexture({ label, format, width, height, sampling }));
    };
    const { colors, depth } = this.spec;
    this.target = gpu.createTarget({
      colors: Object.entries(colors).map(([name, format]) => create(name, format)),
      depth: depth === undefined ? undefined : create(depth, 'depth32float'),
    });
  }
}

/** A target of textures that other passes own, and have done with by the time that it is drawn into. */
export class Borrowed {
  private known: { color: Texture; depth?: Texture; target: Target } | null = null;

  constructor(private readonly gpu: Gpu) {}

  targetOf(color: Texture, depth?: Texture): Target {
    if (this.known?.color !== color || this.known.depth !== depth) {
      this.known?.target.dispose();
      this.known = { color, depth, target: this.gpu.createTarget({ colors: [color], depth }) };
    }
    return this.known.target;
  }
}
