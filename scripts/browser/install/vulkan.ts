// Gives Dawn in Node something to draw with. On Linux that takes the Vulkan loader and a driver.
import { posix } from 'node:path';
import { installWithApt } from './apt.ts';
import { ensureChromium } from './find-chromium.ts';
import { hasGpu } from '../flags.ts';
import { thisHost, type Host } from './host.ts';

const LOADER = 'libvulkan.so.1';
const LIBRARY_FOLDERS = [
  `/usr/lib/${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu`,
  '/usr/lib64',
  '/usr/lib',
];

/** Mesa's driver for the CPU will not do: Dawn refuses the lavapipe of Debian 12. */
const SWIFTSHADER = 'vk_swiftshader_icd.json';
/** Where Chromium's files are, when the program on PATH is only a launcher. */
const CHROMIUM_FOLDERS = [
  '/usr/lib/chromium',
  '/usr/lib/chromium-browser',
  '/usr/lib64/chromium-browser',
  '/opt/google/chrome',
  '/snap/chromium/current/usr/lib/chromium-browser',
];

const NO_DRIVER = `Dawn needs a Vulkan driver, and this Chromium has no ${SWIFTSHADER}. Do one of these, then try again:
  - run: npx playwright install chromium, and set VOXELITH_BROWSER to that program
  - set VK_DRIVER_FILES to the manifest of a Vulkan driver`;
const NO_LOADER = `Dawn needs the Vulkan loader, ${LOADER}. Install it (on Debian: sudo apt-get install libvulkan1), then try again.`;

function findIn(host: Host, folders: string[], name: string): string | undefined {
  return folders.map((folder) => posix.join(folder, name)).find((path) => host.isFile(path));
}

export function findVulkanLoader(host: Host = thisHost): string | undefined {
  const own = host.env.LD_LIBRARY_PATH?.split(':').filter(Boolean) ?? [];
  return host.platform === 'linux' ? findIn(host, [...own, ...LIBRARY_FOLDERS], LOADER) : undefined;
}

/**
 * The variables that a process needs for Dawn to find an adapter. `software` is Chromium's SwiftShader, and `auto`
 * prefers the machine's GPU. A driver that the user has named wins over both, and macOS and Windows use their own.
 * Installs what is missing, and throws with instructions when that fails.
 */
export function dawnEnvironment(gpu: 'software' | 'auto', host: Host = thisHost): Record<string, string> {
  if (host.platform !== 'linux') return {};
  if (!findVulkanLoader(host)) installWithApt(host, ['libvulkan1']);
  if (!findVulkanLoader(host)) throw new Error(NO_LOADER);
  if (host.env.VK_DRIVER_FILES || host.env.VK_ICD_FILENAMES || (gpu === 'auto' && hasGpu(host))) return {};
  const manifest = findIn(host, [posix.dirname(ensureChromium(host)), ...CHROMIUM_FOLDERS], SWIFTSHADER);
  if (!manifest) throw new Error(NO_DRIVER);
  // The older name of VK_DRIVER_FILES, which every loader knows.
  return { VK_ICD_FILENAMES: manifest };
}
