import { isSoftwareName, type AdapterInfo } from '../gpu.ts';

/** Asks for the fast adapter, and for no optional feature or raised limit. Rejects with the reason. */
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
  return {
    device: await adapter.requestDevice({ label: 'voxelith' }),
    info: { name, software: Boolean(isFallbackAdapter) || isSoftwareName(name) },
  };
}
