import type { Kernel } from '../program.ts';
import type { Bindable } from './resources.ts';

/** Enough for a pipeline that is drawn once for each shadow cascade and each model of the entities. */
const KEPT_GROUPS = 96;

type Named = Readonly<Record<string, unknown>>;

/** Finds a pipeline's resources by name, and makes a bind group only when they are not ones it has seen. */
export class Binder {
  private readonly layout: GPUBindGroupLayout;
  private readonly names: string[];
  private groups: { bound: unknown[]; group: GPUBindGroup }[] = [];

  constructor(
    private readonly device: GPUDevice,
    private readonly shader: Kernel,
    pipeline: GPUPipelineBase,
  ) {
    this.layout = pipeline.getBindGroupLayout(0);
    this.names = Object.keys(shader.bindings).filter((name) => !name.endsWith('Sampler'));
  }

  /** `own` is searched before `shared`. */
  groupFor(shared: Named, own: Named = shared): GPUBindGroup {
    const { names } = this;
    for (const { bound, group } of this.groups) {
      let i = 0;
      while (i < names.length && bound[i] === (own[names[i]] ?? shared[names[i]])) i++;
      if (i === names.length) return group;
    }
    return this.create(names.map((name) => own[name] ?? shared[name]));
  }

  private create(bound: unknown[]): GPUBindGroup {
    const { label, bindings } = this.shader;
    const entries = this.names.flatMap((name, i): GPUBindGroupEntry[] => {
      const resource = bound[i] as Bindable | undefined;
      if (!resource) throw new Error(`The shader ${label} needs "${name}".`);
      const entry = { binding: bindings[name], resource: resource.binding };
      const sampler = bindings[`${name}Sampler`];
      return sampler === undefined ? [entry] : [entry, { binding: sampler, resource: resource.sampler! }];
    });
    const group = this.device.createBindGroup({ label, layout: this.layout, entries });
    this.groups = this.groups.filter((kept) => !kept.bound.some((one) => (one as Bindable).isDisposed));
    if (this.groups.unshift({ bound, group }) > KEPT_GROUPS) this.groups.pop();
    return group;
  }
}
