// What the render passes ask of a back end. It is sized for these passes, not for every use of a GPU.
import type { AdapterInfo } from './capabilities.ts';
import type { Compilations, Compiled } from './compilations.ts';
import type { RenderProgram, StructLayout } from './program.ts';
import type { StructData } from './struct.ts';

export type BackendName = 'webgpu' | 'webgl2';

export const TEXEL_BYTES = {
  r8unorm: 1,
  rgba8unorm: 4,
  rgb10a2unorm: 4,
  r16uint: 2,
  r32uint: 4,
  rg32uint: 8,
  rgba32uint: 16,
  depth32float: 4,
  /** Whichever format the screen has. */
  screen: 4,
};
export type TextureFormat = keyof typeof TEXEL_BYTES;

export interface TextureSpec {
  label: string;
  format: TextureFormat;
  width: number;
  height: number;
  /** Makes it an array. */
  layers?: number;
  mips?: number;
  /**
   * What a shader gets as `<name>Sampler` beside the texture `<name>`. `repeat` and `tiles` wrap, and
   * `tiles` is anisotropic. `shadow` passes where the reference is greater or equal. Without it, the texture is only
   * loaded from.
   */
  sampling?: 'linear' | 'repeat' | 'tiles' | 'shadow';
}

/** A rectangle of one mip, across `layers` layers from `layer`. */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
  layer?: number;
  layers?: number;
  mip?: number;
}

export interface Disposable {
  dispose(): void;
}

export interface Texture extends Disposable {
  readonly spec: TextureSpec;
  /** The API's own object. */
  readonly texture: object;
  /** Rows are packed tightly, top first. Takes effect before all of the frame's passes. */
  write(data: Uint8Array | Uint16Array | Uint32Array, region?: Region): void;
}

/** A uniform block. A frame sees one value of it, so upload before the first draw that reads it. */
export interface Uniforms<Fields extends string = string> extends Disposable {
  readonly data: StructData<Fields>;
  upload(): void;
}

export interface TargetSpec {
  colors: Texture[];
  depth?: Texture;
  depthLayer?: number;
}

/** Textures to draw into. Disposing it leaves them alone. */
export type Target = Disposable;

/** A texture, and the target that draws into it alone. */
export interface Surface {
  texture: Texture;
  target: Target;
}

export interface PipelineSpec<Bindings = unknown> {
  program: RenderProgram<Bindings, unknown>;
  /** The value of the fragment shader's `variant`. */
  variant?: number;
  colors: readonly TextureFormat[];
  /** Depth is reversed: greater is nearer. `replace` writes with no test. */
  depth?: 'write' | 'test' | 'replace';
  cullBack?: boolean;
  /** `over` takes premultiplied colour. */
  blend?: 'add' | 'over';
}

export interface Pipeline<Bindings = unknown> extends Compiled, Disposable {
  readonly spec: PipelineSpec<Bindings>;
}

export type PipelineOf<Program extends RenderProgram<unknown, unknown>> = Pipeline<
  NonNullable<Program['needs']>
>;

/** What a draw still has to be given, when it has `Own`. */
export type Lacking<Bindings, Own> = NoInfer<Omit<Bindings, keyof Own>>;

export const KEEP = 0;
export const CLEAR_COLOR = 1;
export const CLEAR_DEPTH = 2;
export const CLEAR_ALL = CLEAR_COLOR | CLEAR_DEPTH;
/** Nothing reads the depth buffer after this pass, so a tiled GPU need not store it. */
export const DISCARD_DEPTH = 4;

/** Measures passes on the GPU's own clock. */
export interface PassTimer {
  /** Milliseconds by the name of the pass, in the last frame whose times have come back. */
  readonly passMs: Readonly<Record<string, number>>;
  /** Times all passes from now until `endFrame`. Call it between frames. */
  start(): void;
  /** Forgets what has been timed since `start`, if no frame has ended since. */
  cancel(): void;
  /** Resolves when the last frame's times are in, on a back end that can wait for them. */
  readonly reading?: Promise<void>;
}

export interface Gpu extends Disposable {
  readonly backend: BackendName;
  readonly adapter: AdapterInfo;
  readonly maxTextureSize: number;
  readonly compilations: Compilations;
  /** `null` where the browser gives no access to the GPU's clock. */
  readonly timer: PassTimer | null;
  /** The canvas, or on a borrowed device `screenTexture`. It can be drawn to after `attach` and `resize`. */
  readonly screen: Target;
  /** `null` where the passes draw straight onto a canvas. */
  readonly screenTexture: Texture | null;
  /** Of all live buffers and textures, and the canvas. */
  readonly bytes: number;
  /** In the frame being drawn, or the last one. */
  readonly drawCalls: number;
  /** Resolves, to the reason, if the device is lost. Nothing works after that, and nothing throws. */
  readonly lost: Promise<string>;
  readonly isLost: boolean;

  createTexture(spec: TextureSpec): Texture;
  createUniforms<Fields extends string>(layout: StructLayout<Fields>): Uniforms<Fields>;
  createTarget(spec: TargetSpec): Target;
  /** Starts to compile it, and never waits. Unless disposed, it lives as long as the device. */
  createPipeline<Bindings>(spec: PipelineSpec<Bindings>): Pipeline<Bindings>;

  /**
   * Waits for what is being compiled, and then for `check`. Rejects if anything so far has failed, and otherwise
   * takes the canvas.
   */
  attach(check?: () => Promise<void>): Promise<void>;
  resize(width: number, height: number): void;
  /** Puts a borrowed context back as it was found. Call it before any code of the lender's can run. */
  restoreHostState?(): void;

  beginFrame(): void;
  /**
   * Ends the pass before it, unless that has the same target and `flags` is `KEEP`: then it goes on, under its own
   * name and flags. Clearing gives zeros. The name shows in timings and in a GPU debugger.
   */
  beginPass(name: string, target: Target, flags: number): void;
  /** Keeps the rest of the pass within a region. */
  limitPass(region: Region): void;
  /** The shader's resources are found by their names, in `own` and then in `shared`. By default, one triangle. */
  draw<Bindings, Own extends Partial<Bindings> & object = object>(
    pipeline: Pipeline<Bindings>,
    shared: Lacking<Bindings, Own>,
    own?: Own,
    vertices?: number,
    instances?: number,
  ): void;
  endFrame(): void;
  /** In place of `endFrame`, for a frame that leaves the screen alone. */
  submit(): void;
  /** The screen's pixels, top row first. Call it straight after `endFrame`. Or those of `other`, in the screen's format. */
  readScreen(other?: Surface): Promise<Uint8ClampedArray<ArrayBuffer>>;
  /** Resolves when the GPU has done all that it was given. */
  finished(): Promise<void>;
}

export function textureBytes({ format, width, height, layers = 1, mips = 1 }: TextureSpec): number {
  let texels = 0;
  for (let mip = 0; mip < mips; mip++) texels += Math.max(width >> mip, 1) * Math.max(height >> mip, 1);
  return texels * layers * TEXEL_BYTES[format];
}
