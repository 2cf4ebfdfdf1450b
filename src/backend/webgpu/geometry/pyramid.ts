import firstKernel from '../../../../wgsl/culling/reduce.wgsl?FROM_DEPTH&compute';
import nextKernel from '../../../../wgsl/culling/reduce.wgsl?compute';
import { PYRAMID_BASE, PYRAMID_LEVELS } from '../../../constants.ts';
import type { Texture } from '../../gpu.ts';
import type { WebgpuDevice } from '../device/device.ts';
import { WebgpuBuffer, type WebgpuUniforms } from '../device/resources.ts';

/** The farthest depth in each square of 2, 8, 32 and 128 pixels (wgsl/culling/pyramid.wgsl). */
export class DepthPyramid {
  readonly resources: { pyramid: WebgpuBuffer; pyramidShape: WebgpuUniforms };
  private readonly steps: { step: WebgpuUniforms; width: number; height: number }[] = [];
  private readonly first;
  private readonly next;
  private readonly bound;

  constructor(
    gpu: WebgpuDevice,
    readonly width: number,
    readonly height: number,
  ) {
    const pyramidShape = gpu.createUniforms(nextKernel.structs.PyramidShape);
    this.first = gpu.kernel(firstKernel);
    this.next = gpu.kernel(nextKernel);
    const levels: number[] = [];
    let start = 0;
    for (let level = 0; level < PYRAMID_LEVELS; level++) {
      const size = {
        width: Math.ceil(width / (PYRAMID_BASE * 4 ** level)),
        height: Math.ceil(height / (PYRAMID_BASE * 4 ** level)),
      };
      const step = gpu.createUniforms(nextKernel.structs.ReduceStep);
      step.data.set('level', level);
      step.upload();
      this.steps.push({ step, ...size });
      levels.push(size.width, size.height, start, 0);
      start += size.width * size.height;
    }
    pyramidShape.data.set('levels', levels);
    pyramidShape.data.set('pixels', [width, height]);
    pyramidShape.upload();
    this.resources = { pyramid: new WebgpuBuffer(gpu, 'depth pyramid', 4 * start), pyramidShape };
    this.bound = { ...this.resources, reduceStep: this.steps[0].step, linearDepth: {} };
  }

  encode(pass: GPUComputePassEncoder, linearDepth: Texture): void {
    this.bound.linearDepth = linearDepth;
    for (const { step, width, height } of this.steps) {
      this.bound.reduceStep = step;
      const kernel = step === this.steps[0].step ? this.first : this.next;
      kernel.run(pass, this.bound, Math.ceil(width / 8), Math.ceil(height / 8));
    }
  }

  dispose(): void {
    for (const resource of Object.values(this.resources)) resource.dispose();
    for (const { step } of this.steps) step.dispose();
  }
}
