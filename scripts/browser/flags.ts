import { thisHost, type Host } from './install/host.ts';

/**
 * - `software`: WebGPU and WebGL2 on SwiftShader, which gives the same pixels on every machine.
 * - `hardware`: the machine's GPU.
 * - `auto`: `hardware` when the machine has a GPU, otherwise `software`.
 * - `no-webgpu`: WebGL2 on SwiftShader, and `requestAdapter()` gives `null`.
 */
export type GpuMode = 'software' | 'hardware' | 'auto' | 'no-webgpu';

const OFFLINE_FLAGS = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];

/** Chromium refuses a software WebGPU adapter unless `--enable-unsafe-webgpu` is given too. */
const SWIFTSHADER_FLAGS = [
  '--use-angle=swiftshader',
  '--use-webgpu-adapter=swiftshader',
  '--enable-unsafe-swiftshader',
];

/** Putting the page together through SwiftShader takes a fifth of a test's time. Only a WebGPU canvas needs that. */
const CPU_COMPOSITING = '--disable-gpu-compositing';

/** macOS and Windows are taken to have a GPU. Linux shows one as a device file. */
export function hasGpu(host: Host = thisHost): boolean {
  if (host.platform !== 'linux') return true;
  return (
    host.list('/dev/dri').some((name) => name.startsWith('renderD')) ||
    host.list('/dev').includes('nvidiactl')
  );
}

export function chromiumFlags(gpu: GpuMode, host: Host = thisHost): string[] {
  // On Linux, WebGPU presents through Vulkan: without it the device is lost at the first frame.
  const vulkan = (...flags: string[]): string[] =>
    host.platform === 'linux' ? ['--enable-features=Vulkan', ...flags] : [];
  switch (gpu) {
    case 'auto':
      return chromiumFlags(hasGpu(host) ? 'hardware' : 'software', host);
    case 'software':
      return [
        ...OFFLINE_FLAGS,
        ...SWIFTSHADER_FLAGS,
        '--enable-unsafe-webgpu',
        ...vulkan('--use-vulkan=swiftshader'),
      ];
    case 'hardware':
      return [
        ...OFFLINE_FLAGS,
        '--enable-gpu',
        '--ignore-gpu-blocklist',
        '--enable-unsafe-webgpu',
        ...vulkan('--use-angle=vulkan'),
      ];
    case 'no-webgpu':
      return [...OFFLINE_FLAGS, ...SWIFTSHADER_FLAGS, CPU_COMPOSITING];
  }
}
