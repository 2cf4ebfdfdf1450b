import { expect, test } from 'vitest';
import { ensureFirefox } from '../../scripts/browser/install/find-firefox.ts';
import { fakeHost } from './fake-host.ts';

const FIREFOX = '/usr/bin/firefox-esr';
const XVFB = '/usr/bin/Xvfb';
const VULKAN = '/usr/share/vulkan/icd.d/lvp_icd.json';

test('a complete machine has no problem', () => {
  expect(ensureFirefox(fakeHost({ files: [FIREFOX, XVFB, VULKAN] }))).toEqual({
    path: FIREFOX,
    hasWebGpu: true,
  });
});

test('macOS needs only the application', () => {
  const path = '/Applications/Firefox.app/Contents/MacOS/firefox';
  expect(ensureFirefox(fakeHost({ platform: 'darwin', files: [path] }))).toEqual({ path, hasWebGpu: true });
});

test.each([
  [[XVFB, VULKAN], undefined, 'Firefox was not found'],
  [[FIREFOX, VULKAN], undefined, 'a display'],
  [[FIREFOX, XVFB], FIREFOX, 'a Vulkan driver'],
])('with only %o, says what is lacking', (files, path, lack) => {
  const host = fakeHost({ files });
  expect(ensureFirefox(host)).toEqual({ path, hasWebGpu: false, problem: expect.stringContaining(lack) });
  expect(host.commands).toEqual([]);
});

test('root on Debian installs what is lacking', () => {
  const install = (line: string) => (line.includes('mesa-vulkan-drivers') ? [XVFB, VULKAN] : []);
  const host = fakeHost({ isRoot: true, files: ['/etc/debian_version', FIREFOX], install });
  expect(ensureFirefox(host)).toEqual({ path: FIREFOX, hasWebGpu: true });
});
