import type { Pipeline, PipelineSpec } from '../gpu.ts';
import type { Kernel } from '../program.ts';
import { Binder, type Named } from './binder.ts';
import type { WebgpuBuffer } from './resources.ts';

const BLENDS: Record<NonNullable<PipelineSpec['blend']>, GPUBlendComponent> = {
  add: { srcFactor: 'one', dstFactor: 'one' },
  over: { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' },
};

/** A pipeline that is compiled when it is first bound, unless `compile` has got there before. */
export abstract class Program<P extends GPUPipelineBase = GPUPipelineBase> {
  private compiled: { pipeline: P; binder: Binder } | undefined;

  constructor(
    protected readonly device: GPUDevice,
    private readonly source: Kernel,
  ) {}

  /** Compiles it on one of the browser's spare threads. */
  async compile(): Promise<void> {
    const pipeline = await this.createAside();
    this.compiled ??= this.withBinder(pipeline);
  }

  /** `own` is searched before `shared`. */
  bind(pass: GPUBindingCommandsMixin & { setPipeline(pipeline: P): void }, shared: Named, own?: Named): void {
    this.compiled ??= this.withBinder(this.createNow());
    pass.setPipeline(this.compiled.pipeline);
    pass.setBindGroup(0, this.compiled.binder.groupFor(shared, own));
  }

  protected abstract createNow(): P;
  protected abstract createAside(): Promise<P>;

  private withBinder(pipeline: P): { pipeline: P; binder: Binder } {
    return { pipeline, binder: new Binder(this.device, this.source, pipeline) };
  }
}

export class WebgpuPipeline extends Program<GPURenderPipeline> implements Pipeline {
  private readonly descriptor: GPURenderPipelineDescriptor;

  constructor(
    device: GPUDevice,
    readonly spec: PipelineSpec,
    screenFormat: GPUTextureFormat,
  ) {
    super(device, spec.program);
    const { program, colors, depth, cullBack, blend } = spec;
    const module = device.createShaderModule({ label: program.label, code: program.wgsl });
    const targets = colors.map((format) => ({
      format: format === 'screen' ? screenFormat : format,
      blend: blend && { color: BLENDS[blend], alpha: BLENDS[blend] },
    }));
    this.descriptor = {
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
    };
  }

  protected createNow(): GPURenderPipeline {
    return this.device.createRenderPipeline(this.descriptor);
  }

  protected createAside(): Promise<GPURenderPipeline> {
    return this.device.createRenderPipelineAsync(this.descriptor);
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

export class ComputeKernel extends Program<GPUComputePipeline> {
  private readonly descriptor: GPUComputePipelineDescriptor;

  constructor(device: GPUDevice, kernel: Kernel, layout?: KernelLayout) {
    super(device, kernel);
    const { label, wgsl: code } = kernel;
    this.descriptor = {
      label,
      layout: layout ? explicitLayout(device, kernel, layout) : 'auto',
      compute: { module: device.createShaderModule({ label, code }), entryPoint: 'main' },
    };
  }

  /** Dispatches `x` by `y` workgroups. */
  run(pass: GPUComputePassEncoder, resources: Named, x: number, y = 1): void {
    this.bind(pass, resources);
    pass.dispatchWorkgroups(x, y);
  }

  /** Dispatches as many workgroups as an earlier kernel wrote into `counts`. */
  runIndirect(pass: GPUComputePassEncoder, resources: Named, counts: WebgpuBuffer, offset = 0): void {
    this.bind(pass, resources);
    pass.dispatchWorkgroupsIndirect(counts.buffer, offset);
  }

  protected createNow(): GPUComputePipeline {
    return this.device.createComputePipeline(this.descriptor);
  }

  protected createAside(): Promise<GPUComputePipeline> {
    return this.device.createComputePipelineAsync(this.descriptor);
  }
}
