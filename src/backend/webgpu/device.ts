import type {
  AdapterInfo,
  Gpu,
  Pipeline,
  PipelineSpec,
  Resources,
  Target,
  TargetSpec,
  TextureSpec,
} from '../gpu.ts';
import type { Kernel, StructLayout } from '../program.ts';
import { requestDevice } from './adapter.ts';
import { ComputeKernel, WebgpuPipeline, type KernelLayout, type Program } from './pipelines.ts';
import { WebgpuTexture, WebgpuUniforms } from './resources.ts';
import { WebgpuTarget } from './target.ts';

const START_UP_ERRORS: GPUErrorFilter[] = ['validation', 'out-of-memory', 'internal'];

export class WebgpuDevice implements Gpu {
  readonly backend = 'webgpu';
  readonly maxTextureSize: number;
  readonly screen = new WebgpuTarget('screen', [undefined!]);
  readonly lost: Promise<string>;
  isLost = false;
  bytes = 0;
  drawCalls = 0;
  private readonly screenFormat = navigator.gpu.getPreferredCanvasFormat();
  private readonly kernels = new Map<Kernel, ComputeKernel>();
  /** Until `attach`: the programs that are being compiled side by side, each resolving to its error if it fails. */
  private compiling: Promise<Error | void>[] | null = [];
  private context: GPUCanvasContext | null = null;
  private screenBytes = 0;
  private encoder!: GPUCommandEncoder;
  private pass: GPURenderPassEncoder | null = null;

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
  }

  createTexture(spec: TextureSpec): WebgpuTexture {
    return new WebgpuTexture(this, spec, this.adapter.software ? 1 : 8);
  }

  createUniforms(layout: StructLayout): WebgpuUniforms {
    return new WebgpuUniforms(this, layout);
  }

  createTarget({ colors, depth, depthLayer = 0 }: TargetSpec): WebgpuTarget {
    const layer = { dimension: '2d', baseArrayLayer: depthLayer, arrayLayerCount: 1 } as const;
    return new WebgpuTarget(
      (colors[0] ?? depth).spec.label,
      colors.map((color) => (color as WebgpuTexture).binding),
      (depth as WebgpuTexture | undefined)?.texture.createView(layer),
    );
  }

  createPipeline(spec: PipelineSpec): WebgpuPipeline {
    return this.begun(new WebgpuPipeline(this.device, spec, this.screenFormat));
  }

  /** Compiled once for the device. */
  kernel(source: Kernel, layout?: KernelLayout): ComputeKernel {
    let kernel = this.kernels.get(source);
    if (!kernel)
      this.kernels.set(source, (kernel = this.begun(new ComputeKernel(this.device, source, layout))));
    return kernel;
  }

  // A canvas keeps its first kind of context, so it is left alone until there is no need to fall back.
  async attach(): Promise<void> {
    const checks = [...START_UP_ERRORS.map(() => this.device.popErrorScope()), ...this.compiling!];
    this.compiling = null;
    const errors = await Promise.all(checks);
    const error = errors.find(Boolean);
    if (error) throw new Error(error.message);
    if (this.isLost) throw new Error(await this.lost);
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
    this.pass = null;
    this.encoder = this.device.createCommandEncoder();
  }

  /** The frame's encoder, with no pass open. */
  betweenPasses(): GPUCommandEncoder {
    this.pass?.end();
    this.pass = null;
    return this.encoder;
  }

  beginPass(target: Target, clear: number): void {
    if (target === this.screen) this.screen.colors[0].view = this.context!.getCurrentTexture().createView();
    this.pass = (target as WebgpuTarget).begin(this.betweenPasses(), clear);
  }

  /** Sets up one draw call, which the caller makes. */
  prepareDraw(pipeline: Pipeline, shared: Resources, own?: Record<string, unknown>): GPURenderPassEncoder {
    const pass = this.pass!;
    (pipeline as WebgpuPipeline).bind(pass, shared, own);
    this.drawCalls++;
    return pass;
  }

  draw(pipeline: Pipeline, resources: Resources, vertices = 3, instances = 1): void {
    this.prepareDraw(pipeline, resources).draw(vertices, instances);
  }

  endFrame(): void {
    this.submit();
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

  private begun<T extends Program>(program: T): T {
    this.compiling?.push(program.compile().catch((error: Error) => error));
    return program;
  }
}
