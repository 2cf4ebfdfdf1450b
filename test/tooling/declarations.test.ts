import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publicDeclarations } from '../../scripts/build/declarations.ts';
import { temporaryFolder } from './temporary-folder.ts';

function declarationsOf(sources: Record<string, string>) {
  const compilerOptions = { module: 'ESNext', lib: ['ES5'], types: [], allowImportingTsExtensions: true };
  const root = temporaryFolder({ 'tsconfig.json': { compilerOptions, include: ['src'] }, ...sources });
  return publicDeclarations(root, [join(root, 'src/index.ts')]);
}

test('ships only what the types of the entries reach, with imports that end in .js', () => {
  const declarations = declarationsOf({
    'src/index.ts': "import './style.css'; export { make } from './make.ts';",
    'src/make.ts': "import { build } from './build.ts'; export const make = () => build();",
    'src/build.ts':
      "import type { Thing } from './thing.ts'; export function build(): Thing { return { a: 1 }; }",
    'src/thing.ts': 'export interface Thing { a: number }',
  });
  expect([...declarations.keys()]).toEqual(['index.d.ts', 'make.d.ts', 'thing.d.ts']);
  expect(declarations.get('index.d.ts')!.trim()).toBe("export { make } from './make.js';");
  expect(declarations.get('make.d.ts')).toContain('import("./thing.js").Thing');
});

test('cuts each file down to the names that are reached', () => {
  const declarations = declarationsOf({
    'src/index.ts': "export type { A } from './a.ts';",
    'src/a.ts':
      "import type { B, C } from './b.ts'; type Own = B; export type A = Own[]; export type Inner = C | GPUDevice;",
    'src/b.ts': 'export type B = 1; export type C = 2;',
  });
  expect([...declarations.values()].slice(1)).toEqual([
    "import type { B } from './b.js';\ntype Own = B;\nexport type A = Own[];\n",
    'export type B = 1;\n',
  ]);
});

test('refuses a WebGPU type, and says how it was reached', () => {
  const sources = { 'src/index.ts': "export * from './a.ts';", 'src/a.ts': 'export type A = GPUDevice;' };
  expect(() => declarationsOf(sources)).toThrow(/index\.ts > src.a\.ts uses GPUDevice/);
});

test('refuses a type from a bundled package', () => {
  const sources = { 'src/index.ts': "export type { Mat4 } from 'wgpu-matrix';" };
  expect(() => declarationsOf(sources)).toThrow('imports wgpu-matrix');
});

test('leaves out members marked as internal', () => {
  const declarations = declarationsOf({
    'src/index.ts': 'export interface A {\n/** @internal */\ndevice: GPUDevice }',
  });
  expect(declarations.get('index.d.ts')).not.toContain('device');
});
