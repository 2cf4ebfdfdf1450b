import { forLikelyKernels } from '../../terrain/gpu.ts';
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
      // If they cannot be fetched, the world that needs them says so.
      forLikelyKernels((kernel) => gpu.isLost || gpu.kernel(kernel)).catch(() => {});
      meshingSteps(gpu);
    },
  };
}
