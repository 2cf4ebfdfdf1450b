import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../scripts/root.ts';
import { staleDependencies } from '../../scripts/setup/dependencies.mjs';
import { isSupportedNode } from '../../scripts/setup/node-version.mjs';
import { npmCommand } from '../../scripts/setup/npm.mjs';
import { temporaryFolder } from './temporary-folder.ts';

describe('staleDependencies', () => {
  const clone = {
    'package.json': { dependencies: { a: '^1' }, devDependencies: { b: '^2' } },
    'package-lock.json': {
      packages: { 'node_modules/a': { version: '1.0.0' }, 'node_modules/b': { version: '2.1.0' } },
    },
  };
  const finished = { 'node_modules/.package-lock.json': {} };
  const a = { 'node_modules/a/package.json': { version: '1.0.0' } };
  const b = (version: string) => ({ 'node_modules/b/package.json': { version } });

  test.each([
    ['a fresh clone', {}, ['a', 'b']],
    ['an interrupted install', { ...a, ...b('2.1.0') }, ['a', 'b']],
    ['an install without the development dependencies', { ...finished, ...a }, ['b']],
    ['an install older than the lock file', { ...finished, ...a, ...b('2.0.0') }, ['b']],
    ['a complete install', { ...finished, ...a, ...b('2.1.0') }, []],
  ])('of %s', (_, installed, stale) => {
    expect(staleDependencies(temporaryFolder({ ...clone, ...installed }))).toEqual(stale);
  });
});

test("npmCommand runs npm's script where it is known, and uses a shell only on Windows", () => {
  expect(npmCommand(['ci'], { npm_execpath: 'C:\\npm-cli.js' }, 'win32')).toEqual({
    command: process.execPath,
    args: ['C:\\npm-cli.js', 'ci'],
    shell: false,
  });
  expect(npmCommand(['install', 'a b'], {}, 'win32')).toEqual({
    command: 'npm "install" "a b"',
    args: [],
    shell: true,
  });
  expect(npmCommand(['ci'], { npm_execpath: '/pnpm.cjs' }, 'linux')).toEqual({
    command: 'npm',
    args: ['ci'],
    shell: false,
  });
});

test('isSupportedNode accepts the versions that Vite does', () => {
  const versions = ['18.20.0', '20.18.3', '20.19.0', '21.7.0', '22.11.0', '22.12.0', '24.0.0'];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.12.0', '24.0.0']);
});

test('the lock file names no registry', () => {
  expect(readFileSync(join(PROJECT_ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
