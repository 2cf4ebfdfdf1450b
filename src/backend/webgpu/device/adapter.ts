import { describeAdapter, type AdapterInfo } from '../../capabilities.ts';

const TIMESTAMPS = 'timestamp-query';

export function describeDevice(info: GPUAdapterInfo | undefined, supported: GPUSupportedLimits): AdapterInfo {
  const { vendor, architecture, description, isFallbackAdapter } = info ?? {};
  const name = description || [vendor, architecture].filter(Boolean).join(' ') || 'unnamed adapter';
  const limits: Record<string, number> = {};
  for (const key in supported) limits[key] = supported[key as keyof GPUSupportedLimits] as number;
  return describeAdapter(name, limits, isFallbackAdapter);
}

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
  const requiredFeatures: GPUFeatureName[] = adapter.features?.has(TIMESTAMPS) ? [TIMESTAMPS] : [];
  return {
    device: await adapter.requestDevice({ label: 'voxelith', requiredFeatures }),
    info: describeDevice(adapter.info, adapter.limits),
  };
}
