import { findResource } from '../../lookup.ts';
import type { Kernel } from '../../program.ts';
import type { Bindable } from './resources.ts';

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
    private readonly shader: Kernel<unknown, unknown>,
    pipeline: GPUPipelineBase,
  ) {
    this.layout = pipeline.getBindGroupLayout(0);
    this.names = Object.keys(shader.bindings).filter((name) => !name.endsWith('Sampler'));
  }

  groupFor(shared: object, own?: object, builtIn?: object): GPUBindGroup {
    let branch = this.groups;
    for (const name of this.names) {
      const resource = findResource<Bindable>(this.shader, name, shared, own, builtIn);
      const next = (branch.next ??= new WeakMap());
      if (!next.has(resource)) next.set(resource, {});
      branch = next.get(resource)!;
    }
    return (branch.group ??= this.create(shared, own, builtIn));
  }

  private create(shared: object, own?: object, builtIn?: object): GPUBindGroup {
    const { label, bindings } = this.shader;
    const entries = this.names.flatMap((name): GPUBindGroupEntry[] => {
      const resource = findResource<Bindable>(this.shader, name, shared, own, builtIn);
      const entry = { binding: bindings[name], resource: resource.binding };
      const sampler = bindings[`${name}Sampler`];
      return sampler === undefined ? [entry] : [entry, { binding: sampler, resource: resource.sampler! }];
    });
    return this.device.createBindGroup({ label, layout: this.layout, entries });
  }
}
