import { LIKELY_KERNELS } from '../../terrain/gpu.ts';
import type { Backend } from '../open.ts';
import { WebgpuDevice } from './device.ts';
import { WebgpuGeometry } from './geometry.ts';
import { meshingSteps } from './mesher.ts';
import { selfCheck } from './self-check.ts';

export async function openWebgpu(
  canvas: HTMLCanvasElement,
  onError: (error: Error) => void,
): Promise<Backend> {
  const gpu = await WebgpuDevice.open(canvas, onError);
  return {
    gpu,
    createGeometry: (budgetBytes) => new WebgpuGeometry(gpu, budgetBytes),
    selfCheck: (subject) => selfCheck(gpu, subject),
    compileAhead() {
      for (const kernel of LIKELY_KERNELS) gpu.kernel(kernel);
      meshingSteps(gpu);
    },
  };
}
