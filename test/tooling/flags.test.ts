import { expect, test } from 'vitest';
import { chromiumFlags } from '../../scripts/browser/flags.ts';
import { fakeHost } from './fake-host.ts';

test.each([
  [{ files: ['/dev/dri/renderD128'] }, false],
  [{ files: ['/dev/nvidiactl'] }, false],
  [{ platform: 'darwin' as const }, false],
  [{ files: ['/dev/dri/card0', '/dev/null'] }, true],
])('auto on %o forces SwiftShader: %s', (machine, forced) => {
  expect(chromiumFlags('auto', fakeHost(machine)).join().includes('swiftshader')).toBe(forced);
});

test('software forces SwiftShader even beside a GPU', () => {
  const host = fakeHost({ files: ['/dev/dri/renderD128'] });
  expect(chromiumFlags('software', host)).toContain('--use-webgpu-adapter=swiftshader');
});
