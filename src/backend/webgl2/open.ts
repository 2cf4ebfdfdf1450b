import type { Backend } from '../open.ts';
import { WebglDevice } from './device.ts';
import { WebglGeometry } from './geometry.ts';

export async function openWebgl(canvas: HTMLCanvasElement, signal: AbortSignal): Promise<Backend> {
  const gpu = await WebglDevice.open(canvas, signal);
  return { gpu, createGeometry: (budgetBytes) => new WebglGeometry(gpu, budgetBytes) };
}
