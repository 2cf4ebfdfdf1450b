import { CLEAR_COLOR, CLEAR_DEPTH, type Target } from '../gpu.ts';

export class WebgpuTarget implements Target {
  readonly colors: GPURenderPassColorAttachment[];
  private readonly descriptor: GPURenderPassDescriptor;

  constructor(label: string, colors: GPUTextureView[], depth?: GPUTextureView) {
    this.colors = colors.map((view) => ({ view, loadOp: 'clear', storeOp: 'store' }));
    this.descriptor = {
      label,
      colorAttachments: this.colors,
      depthStencilAttachment: depth && { view: depth, depthClearValue: 0, depthStoreOp: 'store' },
    };
  }

  begin(encoder: GPUCommandEncoder, clear: number): GPURenderPassEncoder {
    for (const color of this.colors) color.loadOp = clear & CLEAR_COLOR ? 'clear' : 'load';
    const depth = this.descriptor.depthStencilAttachment;
    if (depth) depth.depthLoadOp = clear & CLEAR_DEPTH ? 'clear' : 'load';
    return encoder.beginRenderPass(this.descriptor);
  }

  /** Views need no freeing. */
  dispose(): void {}
}
