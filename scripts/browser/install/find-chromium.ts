import { join } from 'node:path';
import { PROJECT_ROOT } from '../../root.ts';
import { installWithApt } from './apt.ts';
import { thisHost, type Host } from './host.ts';
import { applicationPaths, findBySetting, findOnPath, joinPath } from './programs.ts';

const PROGRAM_NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'];

const USUAL_PLACES = {
  linux: [
    '/opt/google/chrome/chrome',
    '/usr/bin/chromium',
    '/usr/bin/chromium-browser',
    '/snap/bin/chromium',
  ],
  darwin: ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
  win32: ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'],
};

/** The program's path inside a platform folder of a Playwright download. */
const PLAYWRIGHT_PROGRAMS = [
  'chrome',
  'chrome.exe',
  'Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing',
  'Chromium.app/Contents/MacOS/Chromium',
];

const INSTRUCTIONS = `No Chrome or Chromium was found, and none could be installed. Do one of these, then try again:
  - install Google Chrome, or Chromium (on Debian: sudo apt-get install chromium)
  - run: npx playwright install chromium
  - set VOXELITH_BROWSER to the path of a Chrome, Chromium or Edge program`;

function playwrightCache(host: Host): string {
  const { env, home } = host;
  if (env.PLAYWRIGHT_BROWSERS_PATH === '0')
    return join(PROJECT_ROOT, 'node_modules/playwright-core/.local-browsers');
  if (env.PLAYWRIGHT_BROWSERS_PATH) return env.PLAYWRIGHT_BROWSERS_PATH;
  if (host.platform === 'darwin') return joinPath(host, home, 'Library/Caches/ms-playwright');
  const cache =
    host.platform === 'win32'
      ? (env.LOCALAPPDATA ?? joinPath(host, home, 'AppData/Local'))
      : (env.XDG_CACHE_HOME ?? joinPath(host, home, '.cache'));
  return joinPath(host, cache, 'ms-playwright');
}

/** Candidates among Playwright's downloads, newest first. */
function playwrightPaths(host: Host): string[] {
  const cache = playwrightCache(host);
  return host
    .list(cache)
    .filter((name) => /^chromium-\d+$/.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => joinPath(host, cache, name))
    .flatMap((download) => host.list(download).map((name) => joinPath(host, download, name)))
    .flatMap((folder) => PLAYWRIGHT_PROGRAMS.map((program) => joinPath(host, folder, program)));
}

/** Looks at VOXELITH_BROWSER, PATH, the usual places and Playwright's cache, in that order. */
export function findChromium(host: Host = thisHost): string | undefined {
  return (
    findBySetting(host, 'VOXELITH_BROWSER') ??
    findOnPath(host, PROGRAM_NAMES) ??
    [...applicationPaths(host, USUAL_PLACES), ...playwrightPaths(host)].find((path) => host.isFile(path))
  );
}

function installWithPlaywright(host: Host): boolean {
  host.log("Downloading Playwright's Chromium...");
  const cli = join(PROJECT_ROOT, 'node_modules/playwright-core/cli.js');
  return host.run(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
}

/** The path of Chrome or Chromium, installed first if need be. Throws with instructions when that fails. */
export function ensureChromium(host: Host = thisHost): string {
  let path = findChromium(host);
  if (!path && installWithApt(host, ['chromium'])) path = findChromium(host);
  if (!path && installWithPlaywright(host)) path = findChromium(host);
  if (!path) throw new Error(INSTRUCTIONS);
  return path;
}
