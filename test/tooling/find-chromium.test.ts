import { describe, expect, test } from 'vitest';
import { ensureChromium, findChromium } from '../../scripts/browser/install/find-chromium.ts';
import { fakeHost } from './fake-host.ts';

const DEBIAN = '/etc/debian_version';
const download = (revision: number) =>
  `/home/user/.cache/ms-playwright/chromium-${revision}/chrome-linux64/chrome`;

describe('findChromium', () => {
  test("prefers the setting, then PATH, then the usual places, then Playwright's newest download", () => {
    const files = [
      '/custom/edge',
      '/usr/local/bin/chromium',
      '/opt/google/chrome/chrome',
      download(1200),
      download(999),
    ];
    const found = files.map((_, first) => {
      const env = { PATH: '/usr/local/bin', VOXELITH_BROWSER: first === 0 ? files[0] : undefined };
      return findChromium(fakeHost({ env, files: files.slice(first).reverse() }));
    });
    expect(found).toEqual(files);
  });

  test('takes a setting that is a name on PATH', () => {
    const host = fakeHost({
      env: { PATH: '/bin', VOXELITH_BROWSER: 'brave' },
      files: ['/bin/brave', '/bin/chromium'],
    });
    expect(findChromium(host)).toBe('/bin/brave');
  });

  test('refuses a setting that names nothing, even with another browser at hand', () => {
    const host = fakeHost({ env: { VOXELITH_BROWSER: '/missing' }, files: ['/usr/bin/chromium'] });
    expect(() => findChromium(host)).toThrow('VOXELITH_BROWSER is "/missing"');
  });

  test.each([
    ['darwin', {}, '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
    ['darwin', {}, '/home/user/Applications/Chromium.app/Contents/MacOS/Chromium'],
    [
      'darwin',
      {},
      '/home/user/Library/Caches/ms-playwright/chromium-1/chrome-mac-arm64/Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing',
    ],
    ['win32', { Path: 'C:\\a;C:\\b' }, 'C:\\b\\chrome.exe'],
    ['win32', { PROGRAMFILES: 'C:\\Programs' }, 'C:\\Programs\\Google\\Chrome\\Application\\chrome.exe'],
    [
      'win32',
      { LOCALAPPDATA: 'C:\\Local' },
      'C:\\Local\\ms-playwright\\chromium-1\\chrome-win64\\chrome.exe',
    ],
    ['linux', { PLAYWRIGHT_BROWSERS_PATH: '/browsers' }, '/browsers/chromium-1/chrome-linux/chrome'],
  ] as const)('on %s with %o finds %s', (platform, env, path) => {
    expect(findChromium(fakeHost({ platform, env, files: [path] }))).toBe(path);
  });
});

describe('ensureChromium', () => {
  const apt = (line: string) =>
    /^apt-get install .*chromium$/.test(line) ? ['/usr/bin/chromium'] : undefined;
  const playwright = (line: string) => (/cli\.js install .*chromium$/.test(line) ? [download(1)] : undefined);

  test('installs nothing when a browser is there', () => {
    const host = fakeHost({ isRoot: true, files: [DEBIAN, '/usr/bin/chromium'] });
    expect(ensureChromium(host)).toBe('/usr/bin/chromium');
    expect(host.commands).toEqual([]);
  });

  test('uses apt as root on Debian', () => {
    const host = fakeHost({
      isRoot: true,
      files: [DEBIAN],
      install: (line) => apt(line) ?? playwright(line),
    });
    expect(ensureChromium(host)).toBe('/usr/bin/chromium');
    expect(host.commands.every((line) => line.startsWith('apt-get'))).toBe(true);
  });

  test.each([
    { isRoot: false, files: [DEBIAN] },
    { isRoot: true, files: [] },
  ])('uses Playwright alone with %o', (machine) => {
    const host = fakeHost({ ...machine, install: playwright });
    expect(ensureChromium(host)).toBe(download(1));
    expect(host.commands).toHaveLength(1);
  });

  test('falls back to Playwright when apt fails', () => {
    expect(ensureChromium(fakeHost({ isRoot: true, files: [DEBIAN], install: playwright }))).toBe(
      download(1),
    );
  });

  test('fails with instructions when nothing can be installed', () => {
    expect(() => ensureChromium(fakeHost())).toThrow(
      /apt-get install chromium[^]*playwright install[^]*VOXELITH_BROWSER/,
    );
  });
});
