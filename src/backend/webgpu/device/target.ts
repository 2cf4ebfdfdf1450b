import { CLEAR_COLOR, CLEAR_DEPTH, DISCARD_DEPTH, type Target } from '../../gpu.ts';

export class WebgpuTarget implements Target {
  readonly colors: GPURenderPassColorAttachment[];
  private readonly descriptor: GPURenderPassDescriptor;

  constructor(colors: GPUTextureView[], depth?: GPUTextureView) {
    this.colors = colors.map((view) => ({ view, loadOp: 'clear', storeOp: 'store' }));
    this.descriptor = {
      colorAttachments: this.colors,
      depthStencilAttachment: depth && { view: depth, depthClearValue: 0 },
    };
  }

  /** The descriptor is reused. */
  describe(
    label: string,
    flags: number,
    timestampWrites?: GPURenderPassTimestampWrites,
  ): GPURenderPassDescriptor {
    const { descriptor } = this;
    descriptor.label = label;
    descriptor.timestampWrites = timestampWrites;
    for (const color of this.colors) color.loadOp = flags & CLEAR_COLOR ? 'clear' : 'load';
    const depth = descriptor.depthStencilAttachment;
    if (depth) {
      depth.depthLoadOp = flags & CLEAR_DEPTH ? 'clear' : 'load';
      depth.depthStoreOp = flags & DISCARD_DEPTH ? 'discard' : 'store';
    }
    return descriptor;
  }

  /** Views need no freeing. */
  dispose(): void {}
}
