import type { Compiled } from '../../compilations.ts';
import type { Pipeline, PipelineSpec } from '../../gpu.ts';
import type { Kernel } from '../../program.ts';
import { Binder } from './binder.ts';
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
    readonly source: Kernel<unknown, unknown>,
  ) {}

  /** Compiles it on one of the browser's spare threads. */
  async compile(): Promise<void> {
    const { device, source } = this;
    // A mistake in the text is this program's failure, and no error of the device's.
    device.pushErrorScope('validation');
    const module = device.createShaderModule({ label: source.label, code: source.wgsl });
    const mistake = device.popErrorScope().catch(() => null);
    this.pipeline = await this.create(module).catch(async (cause: Error) => {
      const { message } = (await mistake) ?? cause;
      throw new Error(`the shader ${source.label} does not compile: ${message}`, { cause });
    });
    this.binder = new Binder(device, source, this.pipeline);
  }

  bind(
    pass: GPUBindingCommandsMixin & { setPipeline(pipeline: P): void },
    shared: object,
    own?: object,
    builtIn?: object,
  ): void {
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, this.binder.groupFor(shared, own, builtIn));
  }

  protected abstract create(module: GPUShaderModule): Promise<P>;
}

export class WebgpuPipeline<Bindings = unknown>
  extends Program<GPURenderPipeline>
  implements Pipeline<Bindings>
{
  constructor(
    device: GPUDevice,
    readonly spec: PipelineSpec<Bindings>,
    private readonly screenFormat: GPUTextureFormat,
  ) {
    super(device, spec.program);
  }

  /** WebGPU frees a pipeline once nothing refers to it. */
  dispose(): void {}

  protected create(module: GPUShaderModule): Promise<GPURenderPipeline> {
    const { program, variant, colors, depth, cullBack, blend } = this.spec;
    const targets = colors.map((format) => ({
      format: format === 'screen' ? this.screenFormat : format,
      blend: blend && { color: BLENDS[blend], alpha: BLENDS[blend] },
    }));
    return this.device.createRenderPipelineAsync({
      label: program.label,
      layout: 'auto',
      vertex: { module, entryPoint: 'vertex' },
      fragment: { module, entryPoint: 'fragment', targets, constants: variant ? { 0: variant } : {} },
      primitive: { cullMode: cullBack ? 'back' : 'none' },
      depthStencil: depth && {
        format: 'depth32float',
        depthCompare: depth === 'replace' ? 'always' : 'greater',
        depthWriteEnabled: depth !== 'test',
      },
    });
  }
}

/** Something for each name that a kernel binds. */
type KernelResources<Bindings> = Record<keyof Bindings, object>;

export class ComputeKernel<Bindings = unknown> extends Program<GPUComputePipeline> {
  /** Dispatches `x` by `y` workgroups. */
  run(pass: GPUComputePassEncoder, resources: KernelResources<Bindings>, x: number, y = 1): void {
    this.bind(pass, resources);
    pass.dispatchWorkgroups(x, y);
  }

  /** Dispatches as many workgroups as an earlier kernel wrote into `counts`. */
  runIndirect(
    pass: GPUComputePassEncoder,
    resources: KernelResources<Bindings>,
    counts: WebgpuBuffer,
    offset = 0,
  ): void {
    this.bind(pass, resources);
    pass.dispatchWorkgroupsIndirect(counts.buffer, offset);
  }

  protected create(module: GPUShaderModule): Promise<GPUComputePipeline> {
    const compute = { module, entryPoint: 'main' };
    return this.device.createComputePipelineAsync({ label: this.source.label, layout: 'auto', compute });
  }
}
