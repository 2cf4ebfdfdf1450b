import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Platform } from '../../../bench/harness/platform.ts';
import { openRenderer } from '../../../src/renderer/create.ts';

const NO_ADAPTER = `Dawn found no GPU. On Linux it needs the Vulkan loader (libvulkan.so.1) and a Vulkan driver.
If the driver is not in a usual place, set VK_DRIVER_FILES to its manifest, such as nvidia_icd.json.`;

/** Dawn rounds timestamps as a defence for browsers, and many passes are shorter than one step. */
const DAWN_OPTIONS = ['disable-dawn-features=timestamp_quantization'];

/** Dawn crashes if this is collected while a device lives, so the module keeps it. */
let gpu: GPU | undefined;

/** With the clock and the limits that the renderer asks for when it makes its own. */
async function requestDevice(): Promise<GPUDevice> {
  // The addon lies beside the bundle. The `webgpu` package's wrapper would add to the cost of each buffer.
  gpu ??= createRequire(import.meta.url)('./dawn.node').create(DAWN_OPTIONS) as GPU;
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error(NO_ADAPTER);
  const hasClock = adapter.features.has('timestamp-query');
  return adapter.requestDevice({ requiredFeatures: hasClock ? ['timestamp-query'] : [] });
}

/** The errors of a borrowed device are its owner's to report. */
function reportErrors(device: GPUDevice, onError: (error: Error) => void): void {
  device.onuncapturederror = ({ error }) => onError(new Error(`WebGPU: ${error.message}`));
}

export const NODE: Platform = {
  name: `Dawn in Node ${parseInt(process.versions.node)}`,
  cores: availableParallelism(),
  backends: ['webgpu'],
  peersWarning: 'The peers run only in a browser, so these are only our own figures.',
  loadPeers: async () => null,

  async openSource(_, onError) {
    const device = await requestDevice();
    reportErrors(device, onError);
    return { source: { device }, dispose: () => device.destroy() };
  },

  async openRenderer([width, height], options) {
    const device = await requestDevice();
    try {
      const renderer = await openRenderer({ device, width, height, ...options });
      reportErrors(device, renderer.onError);
      const dispose = (): void => {
        renderer.dispose();
        device.destroy();
      };
      return { renderer, dispose };
    } catch (error) {
      device.destroy();
      throw error;
    }
  },
};
