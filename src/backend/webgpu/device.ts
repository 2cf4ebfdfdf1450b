import type { AdapterInfo } from '../capabilities.ts';
import { Compilations } from '../compilations.ts';
import { KEEP } from '../gpu.ts';
import type { Gpu, Pipeline, PipelineSpec, Resources, Target, TargetSpec, TextureSpec } from '../gpu.ts';
import type { Kernel, StructLayout } from '../program.ts';
import { requestDevice } from './adapter.ts';
import { ComputeKernel, WebgpuPipeline, type Program } from './pipelines.ts';
import { WebgpuTexture, WebgpuUniforms } from './resources.ts';
import { WebgpuTarget } from './target.ts';
import { WebgpuTimer } from './timer.ts';

const START_UP_ERRORS: GPUErrorFilter[] = ['validation', 'out-of-memory', 'internal'];
/** A read fails as soon as the device is gone, and the news of that can take a moment longer. */
const LOSS_DELAY_MS = 1000;

export class WebgpuDevice implements Gpu {
  readonly backend = 'webgpu';
  readonly maxTextureSize: number;
  readonly screen = new WebgpuTarget([undefined!]);
  readonly compilations = new Compilations();
  readonly timer: WebgpuTimer | null;
  readonly lost: Promise<string>;
  isLost = false;
  bytes = 0;
  drawCalls = 0;
  private readonly screenFormat = navigator.gpu.getPreferredCanvasFormat();
  private readonly kernels = new Map<Kernel, ComputeKernel>();
  private context: GPUCanvasContext | null = null;
  private screenBytes = 0;
  private encoder!: GPUCommandEncoder;
  private pass: GPURenderPassEncoder | GPUComputePassEncoder | null = null;
  /** Of the render pass that is open. */
  private target: Target | null = null;

  static async open(canvas: HTMLCanvasElement, onError: (error: Error) => void): Promise<WebgpuDevice> {
    const { device, info } = await requestDevice();
    device.onuncapturederror = ({ error }) => onError(new Error(`WebGPU: ${error.message}`));
    return new WebgpuDevice(device, info, canvas);
  }

  private constructor(
    readonly device: GPUDevice,
    readonly adapter: AdapterInfo,
    private readonly canvas: HTMLCanvasElement,
  ) {
    this.maxTextureSize = device.limits.maxTextureDimension2D;
    this.lost = device.lost.then(({ message }) => {
      this.isLost = true;
      return message || 'The WebGPU device was lost.';
    });
    for (const filter of START_UP_ERRORS) device.pushErrorScope(filter);
    this.timer = device.features.has('timestamp-query') ? new WebgpuTimer(this) : null;
  }

  createTexture(spec: TextureSpec): WebgpuTexture {
    return new WebgpuTexture(this, spec, this.adapter.capabilities.anisotropy);
  }

  createUniforms(layout: StructLayout): WebgpuUniforms {
    return new WebgpuUniforms(this, layout);
  }

  createTarget({ colors, depth, depthLayer = 0 }: TargetSpec): WebgpuTarget {
    const layer = { dimension: '2d', baseArrayLayer: depthLayer, arrayLayerCount: 1 } as const;
    return new WebgpuTarget(
      colors.map((color) => (color as WebgpuTexture).binding),
      (depth as WebgpuTexture | undefined)?.texture.createView(layer),
    );
  }

  createPipeline(spec: PipelineSpec): WebgpuPipeline {
    return this.begun(new WebgpuPipeline(this.device, spec, this.screenFormat));
  }

  /** Compiled once for the device. */
  kernel(source: Kernel): ComputeKernel {
    let kernel = this.kernels.get(source);
    if (!kernel) this.kernels.set(source, (kernel = this.begun(new ComputeKernel(this.device, source))));
    return kernel;
  }

  // A canvas keeps its first kind of context, so it is left alone until there is no need to fall back.
  async attach(check?: () => Promise<void>): Promise<void> {
    await this.compilations.ended();
    const failure = this.compilations.error ?? (await check?.().catch((error: Error) => error));
    // What the device has to say is the cause of any other failure.
    const errors = await Promise.all(START_UP_ERRORS.map(() => this.device.popErrorScope()));
    const error = errors.find(Boolean) ?? failure;
    if (this.isLost) throw new Error(await this.lost);
    if (error) throw new Error(error.message);
    this.context = this.canvas.getContext('webgpu');
    if (!this.context) throw new Error('the canvas already has another kind of context');
    this.context.configure({
      device: this.device,
      format: this.screenFormat,
      alphaMode: 'premultiplied',
      usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
    });
  }

  resize(width: number, height: number): void {
    this.bytes += 4 * width * height - this.screenBytes;
    this.screenBytes = 4 * width * height;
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
    if (target === this.screen) this.screen.colors[0].view = this.context!.getCurrentTexture().createView();
    const descriptor = (target as WebgpuTarget).describe(name, flags, this.timer?.writesFor(name));
    this.pass = this.inGroup(name).beginRenderPass(descriptor);
    this.target = target;
  }

  /** It ends where the next pass begins. */
  beginCompute(name: string): GPUComputePassEncoder {
    const descriptor = { label: name, timestampWrites: this.timer?.writesFor(name) };
    return (this.pass = this.inGroup(name).beginComputePass(descriptor));
  }

  /** Sets up one draw call, which the caller makes. */
  prepareDraw(pipeline: Pipeline, shared: Resources, own?: Record<string, unknown>): GPURenderPassEncoder {
    const pass = this.pass as GPURenderPassEncoder;
    (pipeline as WebgpuPipeline).bind(pass, shared, own);
    this.drawCalls++;
    return pass;
  }

  draw(pipeline: Pipeline, resources: Resources, vertices = 3, instances = 1): void {
    this.prepareDraw(pipeline, resources).draw(vertices, instances);
  }

  endFrame(): void {
    this.submit();
    this.timer?.endFrame();
  }

  submit(): void {
    this.device.queue.submit([this.betweenPasses().finish()]);
  }

  async readScreen(): Promise<Uint8ClampedArray<ArrayBuffer>> {
    const texture = this.context!.getCurrentTexture();
    const { width, height } = texture;
    const bytesPerRow = Math.ceil(width / 64) * 256;
    const usage = GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ;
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
    return buffer.mapAsync(GPUMapMode.READ).then(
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
