import { LIKELY_KERNELS } from '../../terrain/gpu.ts';
import type { Backend } from '../open.ts';
import type { GpuSource } from '../source.ts';
import { WebgpuDevice } from './device/device.ts';
import { WebgpuGeometry } from './geometry/geometry.ts';
import { meshingSteps } from './geometry/mesher.ts';
import { SCRIPTS } from './workers/scripts.ts';
import { selfCheck } from './self-check.ts';

export async function openWebgpu(source: GpuSource, onError: (error: Error) => void): Promise<Backend> {
  const gpu = await WebgpuDevice.open(source, onError);
  return {
    gpu,
    scripts: SCRIPTS,
    createGeometry: (budgetBytes) => new WebgpuGeometry(gpu, budgetBytes),
    selfCheck: (subject) => selfCheck(gpu, subject),
    compileAhead() {
      for (const kernel of LIKELY_KERNELS) gpu.kernel(kernel);
      meshingSteps(gpu);
    },
  };
}
