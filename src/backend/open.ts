import type { Geometry } from './geometry.ts';
import type { BackendName, Gpu } from './gpu.ts';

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
  // Each is a chunk of its own, so a page downloads only the one that it runs.
  if (name === 'webgl2') return (await import('./webgl2/open.ts')).openWebgl(canvas, signal);
  return (await import('./webgpu/open.ts')).openWebgpu(canvas, onError);
}
