import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publicDeclarations } from '../../scripts/build/declarations.ts';
import { temporaryFolder } from './temporary-folder.ts';

function declarationsOf(sources: Record<string, string>, entries = ['src/index.ts']) {
  const compilerOptions = { module: 'ESNext', lib: ['ES5'], types: [], allowImportingTsExtensions: true };
  const root = temporaryFolder({ 'tsconfig.json': { compilerOptions, include: ['src'] }, ...sources });
  return publicDeclarations(
    root,
    entries.map((entry) => join(root, entry)),
  );
}

test('entries keep their paths, and import what they share by a name that ends in .js', async () => {
  const declarations = await declarationsOf(
    {
      'src/index.ts': "import './style.css'; export { make } from './make.ts';",
      'src/extra/index.ts': "export type { Thing } from '../thing.ts';",
      'src/make.ts': "import type { Thing } from './thing.ts'; export const make = (): Thing => ({ a: 1 });",
      'src/thing.ts': 'export interface Thing { a: number }',
    },
    ['src/index.ts', 'src/extra/index.ts'],
  );
  const holders = [...declarations].filter(([, text]) => text.includes('interface Thing'));
  expect(holders).toHaveLength(1);
  const shared = holders[0][0].replace('.d.ts', '.js');
  expect(declarations.get('index.d.ts')).toContain(`"./${shared}"`);
  expect(declarations.get('extra/index.d.ts')).toContain(`"../${shared}"`);
});

test('leaves out what the entries do not reach, and what is marked as internal', async () => {
  const declarations = await declarationsOf({
    'src/index.ts': "export type { A } from './a.ts';",
    'src/a.ts': `import type { Mat4 } from 'wgpu-matrix';
      import type { Hidden, Shown } from './b.ts';
      export interface A { shown: Shown;\n/** @internal */\ndevice: GPUDevice }
      export type Unreached = Hidden | Mat4 | GPUDevice;`,
    'src/b.ts': 'export type Shown = 1;\n/** @internal */\nexport type Hidden = 2;',
  });
  expect(declarations.get('index.d.ts')).toContain('type Shown = 1');
  expect(declarations.get('index.d.ts')).not.toMatch(/Hidden|Unreached|device|wgpu-matrix/);
});

test('refuses a WebGPU type', async () => {
  const sources = { 'src/index.ts': "export * from './a.ts';", 'src/a.ts': 'export type A = GPUDevice;' };
  await expect(declarationsOf(sources)).rejects.toThrow('index.d.ts uses GPUDevice');
});

test('refuses a type from a bundled package', async () => {
  const sources = { 'src/index.ts': "export type { Mat4 } from 'wgpu-matrix';" };
  await expect(declarationsOf(sources)).rejects.toThrow('imports wgpu-matrix');
});
