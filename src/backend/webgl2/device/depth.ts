// Without clip control, depth has only 24 useful bits. So a perspective view is drawn in two ranges, each into half of
// the depth buffer. Shaders reach this through wgsl/common/depth.wgsl and `fitDepth`, and no pass knows of it.
import { MAX_VIEW_DISTANCE, NEAR } from '../../../constants.ts';
import type { Gpu, Uniforms } from '../../gpu.ts';
import type { StructLayout } from '../../program.ts';

/** In blocks: where the ranges meet, and by how much they overlap so that no crack opens. */
export const DEPTH_SPLIT = 128;
export const SPLIT_OVERLAP = 1;

/** Where each starts and ends, in blocks. */
export const DEPTH_RANGES = [
  [NEAR, DEPTH_SPLIT + SPLIT_OVERLAP / 2],
  [DEPTH_SPLIT - SPLIT_OVERLAP / 2, 4 * MAX_VIEW_DISTANCE],
];

/** `[a, b]`, so that `a / distance + b` falls from `base + 0.5` at `near` to `base` at `far`. */
function depthHalf([near, far]: number[], base: number): number[] {
  return [(0.5 * near * far) / (far - near), base - (0.5 * near) / (far - near)];
}

export function createDepthHalves(gpu: Gpu, layout: StructLayout<Wgsl.DepthHalvesFields>): Uniforms {
  const halves = gpu.createUniforms(layout);
  halves.data.set('near', depthHalf(DEPTH_RANGES[0], 0.5));
  halves.data.set('far', depthHalf(DEPTH_RANGES[1], 0));
  halves.upload();
  return halves;
}
