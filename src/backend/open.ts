import type { Geometry } from './geometry.ts';
import type { BackendName, Gpu } from './gpu.ts';
import { WebglDevice } from './webgl2/device.ts';
import { WebglGeometry } from './webgl2/geometry.ts';
import { WebgpuDevice } from './webgpu/device.ts';
import { WebgpuGeometry } from './webgpu/geometry.ts';

export interface Backend {
  gpu: Gpu;
  /** A pool that takes at most `budgetBytes` of GPU memory. */
  createGeometry(budgetBytes: number): Geometry;
}

/** Rejects with the reason if the back end is not there. `onError` hears of GPU errors after `attach`. */
export async function openBackend(
  name: BackendName,
  canvas: HTMLCanvasElement,
  onError: (error: Error) => void,
  signal: AbortSignal,
): Promise<Backend> {
  if (name === 'webgpu') {
    const gpu = await WebgpuDevice.open(canvas, onError);
    return { gpu, createGeometry: (budgetBytes) => new WebgpuGeometry(gpu, budgetBytes) };
  }
  const gpu = await WebglDevice.open(canvas, signal);
  return { gpu, createGeometry: (budgetBytes) => new WebglGeometry(gpu, budgetBytes) };
}
