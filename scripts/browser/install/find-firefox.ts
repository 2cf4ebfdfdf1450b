import { installWithApt } from './apt.ts';
import { canOpenWindows } from '../display.ts';
import { thisHost, type Host } from './host.ts';
import { applicationPaths, findBySetting, findOnPath } from './programs.ts';

/** Firefox, a display for it, and Mesa's software drivers for its WebGL2 and its WebGPU. */
const DEBIAN_PACKAGES = [
  'firefox-esr',
  'xvfb',
  'libgl1-mesa-dri',
  'libegl1',
  'libgl1',
  'mesa-vulkan-drivers',
];

const USUAL_PLACES = {
  linux: ['/opt/firefox/firefox', '/snap/bin/firefox'],
  darwin: ['Firefox.app/Contents/MacOS/firefox'],
  win32: ['Mozilla Firefox/firefox.exe'],
};

export interface FirefoxStatus {
  /** Absent when Firefox cannot run at all. */
  readonly path?: string;
  /** Whether the machine has what Firefox's WebGPU needs. */
  readonly hasWebGpu: boolean;
  /** What is lacking and how to get it. Absent when nothing is. */
  readonly problem?: string;
}

function hasVulkanDriver(host: Host): boolean {
  return ['/usr/share/vulkan/icd.d', '/etc/vulkan/icd.d'].some((folder) => host.list(folder).length > 0);
}

function inspect(host: Host): FirefoxStatus {
  const path =
    findBySetting(host, 'VOXELITH_FIREFOX') ??
    findOnPath(host, ['firefox-esr', 'firefox']) ??
    applicationPaths(host, USUAL_PLACES).find((candidate) => host.isFile(candidate));
  const onDebian = `On Debian: sudo apt-get install ${DEBIAN_PACKAGES.join(' ')}`;
  if (!path) {
    return {
      hasWebGpu: false,
      problem: `Firefox was not found. Install it or set VOXELITH_FIREFOX. ${onDebian}`,
    };
  }
  if (!canOpenWindows(host))
    return { hasWebGpu: false, problem: `Firefox needs a display or Xvfb. ${onDebian}` };
  if (host.platform === 'linux' && !hasVulkanDriver(host)) {
    return { path, hasWebGpu: false, problem: `Firefox's WebGPU needs a Vulkan driver. ${onDebian}` };
  }
  return { path, hasWebGpu: true };
}

/** How much of Firefox this machine can run, after installing what is missing where apt can. */
export function ensureFirefox(host: Host = thisHost): FirefoxStatus {
  const status = inspect(host);
  return status.problem && installWithApt(host, DEBIAN_PACKAGES) ? inspect(host) : status;
}
