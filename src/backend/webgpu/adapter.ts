import { describeAdapter, type AdapterInfo } from '../capabilities.ts';

const TIMESTAMPS = 'timestamp-query';

/** Asks for the fast adapter, with its clock if it has one, and for no raised limit. Rejects with the reason. */
export async function requestDevice(): Promise<{ device: GPUDevice; info: AdapterInfo }> {
  if (!navigator.gpu) {
    throw new Error(
      isSecureContext
        ? 'this browser does not have it'
        : 'it needs a page served over HTTPS or from localhost',
    );
  }
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('the browser offers no adapter');
  const { vendor, architecture, description, isFallbackAdapter } = adapter.info ?? {};
  const name = description || [vendor, architecture].filter(Boolean).join(' ') || 'unnamed adapter';
  const limits: Record<string, number> = {};
  for (const key in adapter.limits) limits[key] = adapter.limits[key as keyof GPUSupportedLimits] as number;
  const requiredFeatures: GPUFeatureName[] = adapter.features?.has(TIMESTAMPS) ? [TIMESTAMPS] : [];
  return {
    device: await adapter.requestDevice({ label: 'voxelith', requiredFeatures }),
    info: describeAdapter(name, limits, isFallbackAdapter),
  };
}
