import type { AdapterInfo } from '../../capabilities.ts';
import { Compilations } from '../../compilations.ts';
import { KEEP } from '../../gpu.ts';
import type {
  Disposable,
  Gpu,
  Pipeline,
  PipelineSpec,
  Region,
  Surface,
  Target,
  TargetSpec,
  TextureSpec,
} from '../../gpu.ts';
import type { Kernel, StructLayout } from '../../program.ts';
import type { Canvas, GpuSource } from '../../source.ts';
import { describeDevice, requestDevice } from './adapter.ts';
import { BufferUsage, MAP_MODE_READ, TextureUsage } from './flags.ts';
import { watchLoss } from './loss.ts';
import { ComputeKernel, WebgpuPipeline, type Program } from './pipelines.ts';
import { WebgpuTexture, WebgpuUniforms } from './resources.ts';
import { WebgpuTarget } from './target.ts';
import { WebgpuTimer } from './timer.ts';

const START_UP_ERRORS: GPUErrorFilter[] = ['validation', 'out-of-memory', 'internal'];
/** A read fails as soon as the device is gone, and the news of that can take a moment longer. */
const LOSS_DELAY_MS = 1000;

/** With no canvas, the device is borrowed. It then draws into a texture, and the device's errors are its owner's. */
export class WebgpuDevice implements Gpu {
  readonly backend = 'webgpu';
  readonly maxTextureSize: number;
  readonly screen = new WebgpuTarget([undefined!]);
  readonly compilations = new Compilations();
  readonly timer: WebgpuTimer | null;
  readonly lost: Promise<string>;
  readonly live = new Set<Disposable>();
  readonly screenFormat: GPUTextureFormat;
  screenTexture: WebgpuTexture | null = null;
  isLost = false;
  bytes = 0;
  drawCalls = 0;
  private readonly kernels = new WeakMap<object, ComputeKernel>();
  private context: GPUCanvasContext | null = null;
  private screenBytes = 0;
  private stopWatching!: () => void;
  private encoder!: GPUCommandEncoder;
  private pass: GPURenderPassEncoder | GPUComputePassEncoder | null = null;
  /** Of the render pass that is open. */
  private target: Target | null = null;

  static async open(source: GpuSource, onError: (error: Error) => void): Promise<WebgpuDevice> {
    const borrowed = source.device as GPUDevice | undefined;
    if (borrowed) return new WebgpuDevice(borrowed, describeDevice(borrowed.adapterInfo, borrowed.limits));
    const { device, info } = await requestDevice();
    device.onuncapturederror = ({ error }) => onError(new Error(`WebGPU: ${error.message}`));
    for (const filter of START_UP_ERRORS) device.pushErrorScope(filter);
    return new WebgpuDevice(device, info, source.canvas);
  }

  private constructor(
    readonly device: GPUDevice,
    readonly adapter: AdapterInfo,
    private readonly canvas?: Canvas,
  ) {
    this.screenFormat = canvas ? navigator.gpu.getPreferredCanvasFormat() : 'rgba8unorm';
    this.maxTextureSize = device.limits.maxTextureDimension2D;
    this.lost = new Promise((resolve) => {
      this.stopWatching = watchLoss(device, (message) => {
        this.isLost = true;
        resolve(message || 'The WebGPU device was lost.');
      });
    });
    this.timer = device.features.has('timestamp-query') ? new WebgpuTimer(this) : null;
  }

  createTexture(spec: TextureSpec): WebgpuTexture {
    return new WebgpuTexture(this, spec, this.adapter.capabilities.anisotropy);
  }

  createUniforms<Fields extends string>(layout: StructLayout<Fields>): WebgpuUniforms<Fields> {
    return new WebgpuUniforms(this, layout);
  }

  createTarget({ colors, depth, depthLayer = 0 }: TargetSpec): WebgpuTarget {
    const layer = { dimension: '2d', baseArrayLayer: depthLayer, arrayLayerCount: 1 } as const;
    return new WebgpuTarget(
      colors.map((color) => (color as WebgpuTexture).binding),
      (depth as WebgpuTexture | undefined)?.texture.createView(layer),
    );
  }

  createPipeline<Bindings>(spec: PipelineSpec<Bindings>): WebgpuPipeline<Bindings> {
    return this.begun(new WebgpuPipeline(this.device, spec, this.screenFormat));
  }

  /** Compiled once for the device. */
  kernel<Bindings>(source: Kernel<Bindings, unknown>): ComputeKernel<Bindings> {
    let kernel = this.kernels.get(source);
    if (!kernel) this.kernels.set(source, (kernel = this.begun(new ComputeKernel(this.device, source))));
    return kernel;
  }

  // A canvas keeps its first kind of context, so it is left alone until there is no need to fall back.
  async attach(check?: () => Promise<void>): Promise<void> {
    await this.compilations.ended();
    const failure = this.compilations.error ?? (await check?.().catch((error: Error) => error));
    // What the device has to say is the cause of any other failure.
    const errors = this.canvas
      ? await Promise.all(START_UP_ERRORS.map(() => this.device.popErrorScope()))
      : [];
    const error = errors.find(Boolean) ?? failure;
    if (this.isLost) throw new Error(await this.lost);
    if (error) throw new Error(error.message);
    if (!this.canvas) return;
    this.context = this.canvas.getContext('webgpu') as GPUCanvasContext | null;
    if (!this.context) throw new Error('the canvas already has another kind of context');
    this.context.configure({
      device: this.device,
      format: this.screenFormat,
      alphaMode: 'premultiplied',
      usage: TextureUsage.RENDER_ATTACHMENT | TextureUsage.COPY_SRC,
    });
  }

  resize(width: number, height: number): void {
    if (this.canvas) {
      this.bytes += 4 * width * height - this.screenBytes;
      this.screenBytes = 4 * width * height;
    } else {
      this.screenTexture?.dispose();
      this.screenTexture = this.createTexture({ label: 'screen', format: 'screen', width, height });
      this.screen.colors[0].view = this.screenTexture.binding;
    }
  }

  beginFrame(): void {
    this.drawCalls = 0;
    this.beginWork();
  }

  /** Starts a list of passes that is no frame. `submit` ends it. */
  beginWork(): void {
    this.pass = this.target = null;
    this.encoder = this.device.createCommandEncoder();
  }

  /** The encoder, with no pass open. */
  betweenPasses(): GPUCommandEncoder {
    if (this.pass) {
      this.pass.end();
      this.encoder.popDebugGroup();
    }
    this.pass = this.target = null;
    return this.encoder;
  }

  beginPass(name: string, target: Target, flags: number): void {
    if (target === this.target && flags === KEEP) return;
    if (target === this.screen && this.context)
      this.screen.colors[0].view = this.context.getCurrentTexture().createView();
    const descriptor = (target as WebgpuTarget).describe(name, flags, this.timer?.writesFor(name));
    this.pass = this.inGroup(name).beginRenderPass(descriptor);
    this.target = target;
  }

  limitPass({ x, y, width, height }: Region): void {
    (this.pass as GPURenderPassEncoder).setScissorRect(x, y, width, height);
  }

  /** It ends where the next pass begins. */
  beginCompute(name: string): GPUComputePassEncoder {
    const descriptor = { label: name, timestampWrites: this.timer?.writesFor(name) };
    return (this.pass = this.inGroup(name).beginComputePass(descriptor));
  }

  /** Sets up one draw call, which the caller makes. */
  prepareDraw(pipeline: Pipeline, shared: object, own?: object, builtIn?: object): GPURenderPassEncoder {
    const pass = this.pass as GPURenderPassEncoder;
    (pipeline as WebgpuPipeline).bind(pass, shared, own, builtIn);
    this.drawCalls++;
    return pass;
  }

  draw(pipeline: Pipeline, shared: object, own?: object, vertices = 3, instances = 1): void {
    this.prepareDraw(pipeline, shared, own).draw(vertices, instances);
  }

  endFrame(): void {
    this.submit();
    this.timer?.endFrame();
  }

  submit(): void {
    this.device.queue.submit([this.betweenPasses().finish()]);
  }

  async readScreen(other?: Surface): Promise<Uint8ClampedArray<ArrayBuffer>> {
    const texture =
      (other?.texture.texture as GPUTexture | undefined) ??
      this.screenTexture?.texture ??
      this.context!.getCurrentTexture();
    const { width, height } = texture;
    const bytesPerRow = Math.ceil(width / 64) * 256;
    const usage = BufferUsage.COPY_DST | BufferUsage.MAP_READ;
    const buffer = this.device.createBuffer({ label: 'capture', size: bytesPerRow * height, usage });
    const encoder = this.device.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
    this.device.queue.submit([encoder.finish()]);
    const pixels = new Uint8ClampedArray(4 * width * height);
    if (await this.map(buffer)) {
      const padded = new Uint8Array(buffer.getMappedRange());
      for (let y = 0; y < height; y++)
        pixels.set(padded.subarray(y * bytesPerRow, y * bytesPerRow + 4 * width), 4 * width * y);
    } else {
      await Promise.race([this.lost, new Promise((resolve) => setTimeout(resolve, LOSS_DELAY_MS))]);
      if (!this.isLost) throw new Error('The picture could not be read from the GPU.');
    }
    buffer.destroy();
    if (this.screenFormat === 'bgra8unorm') {
      for (let i = 0; i < pixels.length; i += 4) [pixels[i], pixels[i + 2]] = [pixels[i + 2], pixels[i]];
    }
    return pixels;
  }

  /** False if the buffer or the device went away first. */
  map(buffer: GPUBuffer): Promise<boolean> {
    return buffer.mapAsync(MAP_MODE_READ).then(
      () => buffer.mapState === 'mapped',
      () => false,
    );
  }

  finished(): Promise<void> {
    // A rejection means a lost device, which `lost` reports.
    return this.device.queue.onSubmittedWorkDone().catch(() => undefined);
  }

  dispose(): void {
    this.isLost = true;
    for (const object of this.live) object.dispose();
    this.timer?.dispose();
    if (!this.canvas) return this.stopWatching();
    this.device.onuncapturederror = null;
    // Another engine may have taken the canvas since.
    const current = this.context?.getConfiguration?.();
    if (!current || current.device === this.device) this.context?.unconfigure();
    this.device.destroy();
  }

  private inGroup(name: string): GPUCommandEncoder {
    const encoder = this.betweenPasses();
    encoder.pushDebugGroup(name);
    return encoder;
  }

  private begun<T extends Program>(program: T): T {
    return this.compilations.track(program, program.compile());
  }
}
