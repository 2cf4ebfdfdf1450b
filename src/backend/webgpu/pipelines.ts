import type { Compiled } from '../compilations.ts';
import type { Pipeline, PipelineSpec } from '../gpu.ts';
import type { Kernel } from '../program.ts';
import { Binder, type Named } from './binder.ts';
import type { WebgpuBuffer } from './resources.ts';

const BLENDS: Record<NonNullable<PipelineSpec['blend']>, GPUBlendComponent> = {
  add: { srcFactor: 'one', dstFactor: 'one' },
  over: { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' },
};

export abstract class Program<P extends GPUPipelineBase = GPUPipelineBase> implements Compiled {
  isReady = false;
  error: Error | null = null;
  private pipeline!: P;
  private binder!: Binder;

  constructor(
    protected readonly device: GPUDevice,
    protected readonly source: Kernel,
  ) {}

  /** Compiles it on one of the browser's spare threads. */
  async compile(): Promise<void> {
    const { device, source } = this;
    const module = device.createShaderModule({ label: source.label, code: source.wgsl });
    this.pipeline = await this.create(module).catch((cause: Error) => {
      throw new Error(`the shader ${source.label} does not compile: ${cause.message}`, { cause });
    });
    this.binder = new Binder(device, source, this.pipeline);
  }

  /** `own` is searched before `shared`. */
  bind(pass: GPUBindingCommandsMixin & { setPipeline(pipeline: P): void }, shared: Named, own?: Named): void {
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, this.binder.groupFor(shared, own));
  }

  protected abstract create(module: GPUShaderModule): Promise<P>;
}

export class WebgpuPipeline extends Program<GPURenderPipeline> implements Pipeline {
  constructor(
    device: GPUDevice,
    readonly spec: PipelineSpec,
    private readonly screenFormat: GPUTextureFormat,
  ) {
    super(device, spec.program);
  }

  protected create(module: GPUShaderModule): Promise<GPURenderPipeline> {
    const { program, colors, depth, cullBack, blend } = this.spec;
    const targets = colors.map((format) => ({
      format: format === 'screen' ? this.screenFormat : format,
      blend: blend && { color: BLENDS[blend], alpha: BLENDS[blend] },
    }));
    return this.device.createRenderPipelineAsync({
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
  }
}

export class ComputeKernel extends Program<GPUComputePipeline> {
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

  protected create(module: GPUShaderModule): Promise<GPUComputePipeline> {
    const compute = { module, entryPoint: 'main' };
    return this.device.createComputePipelineAsync({ label: this.source.label, layout: 'auto', compute });
  }
}
