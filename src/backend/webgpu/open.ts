import type { Backend } from '../open.ts';
import { WebgpuDevice } from './device.ts';
import { WebgpuGeometry } from './geometry.ts';

export async function openWebgpu(
  canvas: HTMLCanvasElement,
  onError: (error: Error) => void,
): Promise<Backend> {
  const gpu = await WebgpuDevice.open(canvas, onError);
  return { gpu, createGeometry: (budgetBytes) => new WebgpuGeometry(gpu, budgetBytes) };
}
