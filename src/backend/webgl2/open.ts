import type { Backend } from '../open.ts';
import type { GpuSource } from '../source.ts';
import { WebglDevice } from './device/device.ts';
import { WebglGeometry } from './geometry/geometry.ts';
import { SCRIPTS } from './workers/scripts.ts';

export async function openWebgl(source: GpuSource, signal: AbortSignal): Promise<Backend> {
  const gpu = await WebglDevice.open(source, signal);
  return { gpu, scripts: SCRIPTS, createGeometry: (budgetBytes) => new WebglGeometry(gpu, budgetBytes) };
}
