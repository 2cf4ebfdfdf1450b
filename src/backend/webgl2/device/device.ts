import { describeAdapter, type AdapterInfo } from '../../capabilities.ts';
import { Compilations } from '../../compilations.ts';
import {
  DISCARD_DEPTH,
  KEEP,
  type Disposable,
  type Gpu,
  type Pipeline,
  type PipelineSpec,
  type Region,
  type Surface,
  type Target,
  type TargetSpec,
  type TextureSpec,
  type Uniforms,
} from '../../gpu.ts';
import type { StructLayout } from '../../program.ts';
import type { GpuSource } from '../../source.ts';
import { acquireContext, releaseContext, rendererName, setDrawState } from './context.ts';
import { createDepthHalves } from './depth.ts';
import type { HostState } from './host-state.ts';
import { WebglPipeline } from './pipeline.ts';
import { WebglTarget, WebglTexture, WebglUniforms } from './resources.ts';
import { WebglTimer, type TimerExtension } from './timer.ts';

/** Those that the engine comes near. */
const LIMITS = [
  'MAX_TEXTURE_SIZE',
  'MAX_ARRAY_TEXTURE_LAYERS',
  'MAX_TEXTURE_IMAGE_UNITS',
  'MAX_VERTEX_TEXTURE_IMAGE_UNITS',
  'MAX_DRAW_BUFFERS',
  'MAX_UNIFORM_BLOCK_SIZE',
  'MAX_FRAGMENT_UNIFORM_BLOCKS',
] as const;

/**
 * The translated shaders flip y, so that textures have their top row first as in WebGPU. That reverses the
 * winding, and it means drawing the screen into a texture, which is flipped back onto the canvas. The canvas of a
 * borrowed context is left alone.
 */
export class WebglDevice implements Gpu {
  readonly backend = 'webgl2';
  readonly adapter: AdapterInfo;
  readonly maxTextureSize: number;
  readonly lost: Promise<string>;
  readonly live = new Set<Disposable>();
  readonly compilations = new Compilations();
  readonly timer: WebglTimer | null;
  screen!: WebglTarget;
  bytes = 0;
  drawCalls = 0;
  screenTexture: WebglTexture | null = null;
  private onLost!: (event: Event) => void;
  private isDisposed = false;
  private readonly parallelCompile: KHR_parallel_shader_compile | null;
  /** Of the pass that is open. */
  private target: Target | null = null;
  private flags = KEEP;
  private isLimited = false;
  private readonly builtIn: { depthHalves?: Uniforms } = {};

  static async open({ canvas, gl }: GpuSource, signal: AbortSignal): Promise<WebglDevice> {
    if (!gl) return new WebglDevice(await acquireContext(canvas!, signal));
    const { HostState } = await import('./host-state.ts');
    if (gl.isContextLost()) throw new Error('the context is lost');
    return new WebglDevice(gl, new HostState(gl));
  }

  private constructor(
    readonly context: WebGL2RenderingContext,
    /** Set if the context is borrowed. */
    private readonly host?: HostState,
  ) {
    const { gl } = this;
    const limits = Object.fromEntries(LIMITS.map((name) => [name, gl.getParameter(gl[name]) as number]));
    this.adapter = describeAdapter(rendererName(gl), limits);
    this.maxTextureSize = limits.MAX_TEXTURE_SIZE;
    this.lost = new Promise((resolve) => {
      this.onLost = (event) => {
        // Without this the browser never restores the context.
        if (!host) event.preventDefault();
        resolve('The WebGL context was lost.');
      };
    });
    gl.canvas.addEventListener('webglcontextlost', this.onLost);
    this.parallelCompile = gl.getExtension('KHR_parallel_shader_compile');
    const clock = gl.getExtension('EXT_disjoint_timer_query_webgl2') as TimerExtension | null;
    // Only one query of time can run at once, and the host may have its own.
    this.timer = host ? null : clock && new WebglTimer(gl, clock);
    if (!host) setDrawState(gl);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  }

  get gl(): WebGL2RenderingContext {
    this.host?.saveBindings();
    return this.context;
  }

  get isLost(): boolean {
    return this.isDisposed || this.context.isContextLost();
  }

  createTexture(spec: TextureSpec): WebglTexture {
    return new WebglTexture(this, spec, this.adapter.capabilities.anisotropy);
  }

  createUniforms<Fields extends string>(layout: StructLayout<Fields>): WebglUniforms<Fields> {
    return new WebglUniforms(this, layout);
  }

  createTarget(spec: TargetSpec): WebglTarget {
    return new WebglTarget(this, spec);
  }

  createPipeline<Bindings>(spec: PipelineSpec<Bindings>): WebglPipeline<Bindings> {
    const { DepthHalves } = spec.program.glsl.structs as Record<string, StructLayout | undefined>;
    if (DepthHalves) this.builtIn.depthHalves ??= createDepthHalves(this, DepthHalves);
    const pipeline = new WebglPipeline(this, spec);
    return this.compilations.track(pipeline, pipeline.compile(this.parallelCompile));
  }

  async attach(check?: () => Promise<void>): Promise<void> {
    await this.compilations.ended();
    if (this.compilations.error) throw this.compilations.error;
    await check?.();
    // Asking would take the host's errors from it.
    if (!this.host && this.gl.getError() === this.gl.OUT_OF_MEMORY)
      throw new Error('the GPU is out of memory');
  }

  resize(width: number, height: number): void {
    const old = this.screenTexture;
    if (!this.host) this.bytes += 4 * (width * height - (old ? old.spec.width * old.spec.height : 0));
    old?.dispose();
    this.screen?.dispose();
    this.screenTexture = this.createTexture({ label: 'screen', format: 'screen', width, height });
    this.screen = this.createTarget({ colors: [this.screenTexture] });
  }

  restoreHostState(): void {
    this.host?.restore();
  }

  beginFrame(): void {
    this.drawCalls = 0;
  }

  beginPass(name: string, target: Target, flags: number): void {
    if (target === this.target && flags === KEEP) return;
    this.host?.saveDrawState();
    this.endPass();
    this.timer?.beginPass(name);
    (target as WebglTarget).begin(flags);
    this.target = target;
    this.flags = flags;
  }

  limitPass({ x, y, width, height }: Region): void {
    this.gl.enable(this.gl.SCISSOR_TEST);
    this.gl.scissor(x, y, width, height);
    this.isLimited = true;
  }

  endPass(): void {
    const { gl } = this;
    if (this.isLimited) gl.disable(gl.SCISSOR_TEST);
    this.isLimited = false;
    if (this.flags & DISCARD_DEPTH) gl.invalidateFramebuffer(gl.FRAMEBUFFER, [gl.DEPTH_ATTACHMENT]);
    this.timer?.endPass();
    this.target = null;
    this.flags = KEEP;
  }

  draw(pipeline: Pipeline, shared: object, own?: object, vertices = 3, instances = 1): void {
    (pipeline as WebglPipeline).use(shared, own, this.builtIn);
    this.gl.drawArraysInstanced(this.gl.TRIANGLES, 0, vertices, instances);
    this.drawCalls++;
  }

  endFrame(): void {
    const { gl } = this;
    const { width, height } = this.screenTexture!.spec;
    this.endPass();
    this.timer?.endFrame();
    if (this.host) return;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.screen.framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    this.unbindScreen();
  }

  submit(): void {
    this.endPass();
    this.unbindScreen();
  }

  async readScreen(other?: Surface): Promise<Uint8ClampedArray<ArrayBuffer>> {
    const { width, height } = (other?.texture ?? this.screenTexture!).spec;
    return new Uint8ClampedArray(this.readPixels(width, height, other?.target as typeof this.screen).buffer);
  }

  // Reading a pixel is the one prompt way to wait: a fence is looked at only on the browser's own tick.
  async finished(): Promise<void> {
    if (this.screenTexture && !this.isLost) this.readPixels(1, 1);
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    for (const object of this.live) object.dispose();
    this.timer?.dispose();
    this.gl.canvas.removeEventListener('webglcontextlost', this.onLost);
    if (this.host) this.host.dispose();
    else releaseContext(this.gl);
  }

  private readPixels(width: number, height: number, target = this.screen): Uint8Array<ArrayBuffer> {
    const { gl } = this;
    const pixels = new Uint8Array(4 * width * height);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, target.framebuffer);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    this.unbindScreen();
    return pixels;
  }

  /** Workaround: readFramebufferResize. */
  private unbindScreen(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, null);
  }
}
