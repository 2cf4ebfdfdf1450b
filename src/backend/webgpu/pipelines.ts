import type { Pipeline, PipelineSpec } from '../gpu.ts';
import type { Kernel } from '../program.ts';
import { Binder } from './binder.ts';
import type { WebgpuBuffer } from './resources.ts';

const BLENDS: Record<NonNullable<PipelineSpec['blend']>, GPUBlendComponent> = {
  add: { srcFactor: 'one', dstFactor: 'one' },
  over: { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' },
};

export class WebgpuPipeline implements Pipeline {
  readonly pipeline: GPURenderPipeline;
  readonly binder: Binder;

  constructor(
    device: GPUDevice,
    readonly spec: PipelineSpec,
    screenFormat: GPUTextureFormat,
  ) {
    const { program, colors, depth, cullBack, blend } = spec;
    const module = device.createShaderModule({ label: program.label, code: program.wgsl });
    const targets = colors.map((format) => ({
      format: format === 'screen' ? screenFormat : format,
      blend: blend && { color: BLENDS[blend], alpha: BLENDS[blend] },
    }));
    this.pipeline = device.createRenderPipeline({
      label: program.label,
      layout: 'auto',
      vertex: { module, entryPoint: 'vertex' },
      fragment: { module, entryPoint: 'fragment', targets },
      primitive: { cullMode: cullBack ? 'back' : 'none' },
      depthStencil: depth && {
        format: 'depth32float',
        depthCompare: 'greater',
        depthWriteEnabled: depth === 'write',
      },
    });
    this.binder = new Binder(device, program, this.pipeline);
  }
}

/** How each of a kernel's resources is bound, by name. */
export type KernelLayout = Record<string, Omit<GPUBindGroupLayoutEntry, 'binding' | 'visibility'>>;

function explicitLayout(device: GPUDevice, { bindings }: Kernel, layout: KernelLayout): GPUPipelineLayout {
  const entries = Object.entries(bindings).map(([name, binding]) => ({
    binding,
    visibility: GPUShaderStage.COMPUTE,
    ...layout[name],
  }));
  return device.createPipelineLayout({ bindGroupLayouts: [device.createBindGroupLayout({ entries })] });
}

export class ComputeKernel {
  private readonly descriptor: GPUComputePipelineDescriptor;
  private compiled: { pipeline: GPUComputePipeline; binder: Binder } | undefined;

  /** It is compiled when it first runs, unless `compile` has got there before. */
  constructor(
    private readonly device: GPUDevice,
    private readonly kernel: Kernel,
    layout?: KernelLayout,
  ) {
    const { label, wgsl: code } = kernel;
    this.descriptor = {
      label,
      layout: layout ? explicitLayout(device, kernel, layout) : 'auto',
      compute: { module: device.createShaderModule({ label, code }), entryPoint: 'main' },
    };
  }

  /** Compiles it on one of the browser's spare threads. */
  async compile(): Promise<void> {
    const pipeline = await this.device.createComputePipelineAsync(this.descriptor);
    this.compiled ??= this.withBinder(pipeline);
  }

  /** Dispatches `x` by `y` workgroups. */
  run(pass: GPUComputePassEncoder, resources: Readonly<Record<string, unknown>>, x: number, y = 1): void {
    this.bind(pass, resources);
    pass.dispatchWorkgroups(x, y);
  }

  /** Dispatches as many workgroups as an earlier kernel wrote into `counts`. */
  runIndirect(
    pass: GPUComputePassEncoder,
    resources: Readonly<Record<string, unknown>>,
    counts: WebgpuBuffer,
    offset = 0,
  ): void {
    this.bind(pass, resources);
    pass.dispatchWorkgroupsIndirect(counts.buffer, offset);
  }

  private bind(pass: GPUComputePassEncoder, resources: Readonly<Record<string, unknown>>): void {
    this.compiled ??= this.withBinder(this.device.createComputePipeline(this.descriptor));
    pass.setPipeline(this.compiled.pipeline);
    pass.setBindGroup(0, this.compiled.binder.groupFor(resources));
  }

  private withBinder(pipeline: GPUComputePipeline): NonNullable<ComputeKernel['compiled']> {
    return { pipeline, binder: new Binder(this.device, this.kernel, pipeline) };
  }
}
