import type { Kernel } from '../program.ts';
import type { Bindable } from './resources.ts';

export type Named = Readonly<Record<string, unknown>>;

/** A tree with one level for each name. Its keys are weak, so a group goes with any of its resources. */
interface Branch {
  next?: WeakMap<Bindable, Branch>;
  group?: GPUBindGroup;
}

/** Finds a pipeline's resources by name, and makes a bind group only when they are not ones it has seen. */
export class Binder {
  private readonly layout: GPUBindGroupLayout;
  private readonly names: string[];
  private readonly groups: Branch = {};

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
    let branch = this.groups;
    for (const name of this.names) {
      const resource = (own[name] ?? shared[name]) as Bindable | undefined;
      if (!resource) throw new Error(`The shader ${this.shader.label} needs "${name}".`);
      const next = (branch.next ??= new WeakMap());
      if (!next.has(resource)) next.set(resource, {});
      branch = next.get(resource)!;
    }
    return (branch.group ??= this.create(shared, own));
  }

  private create(shared: Named, own: Named): GPUBindGroup {
    const { label, bindings } = this.shader;
    const entries = this.names.flatMap((name): GPUBindGroupEntry[] => {
      const resource = (own[name] ?? shared[name]) as Bindable;
      const entry = { binding: bindings[name], resource: resource.binding };
      const sampler = bindings[`${name}Sampler`];
      return sampler === undefined ? [entry] : [entry, { binding: sampler, resource: resource.sampler! }];
    });
    return this.device.createBindGroup({ label, layout: this.layout, entries });
  }
}
