import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { LIBRARY_ENTRIES } from '../../../scripts/build/entries.ts';
import { PROJECT_ROOT } from '../../../scripts/root.ts';
import { readmeExample } from '../../docs/blocks.ts';
import { npm, run } from './commands.ts';
import { ensureLibrary } from './library.ts';

const NOT_SOURCE = ['.git', 'dist', 'shots', 'test-output'];

const readProjectFile = (path: string) => readFileSync(join(PROJECT_ROOT, path), 'utf8');

/** Commits the working tree, uncommitted edits included, to a new repository, and gives its git URL. */
export async function snapshotProject(folder: string) {
  cpSync(PROJECT_ROOT, folder, {
    recursive: true,
    filter: (path) => basename(path) !== 'node_modules' && !NOT_SOURCE.includes(relative(PROJECT_ROOT, path)),
  });
  await run(folder, 'git', ['init', '-q']);
  const settings = { 'user.name': 'test', 'user.email': 'test@example.invalid', 'commit.gpgsign': 'false' };
  for (const setting of Object.entries(settings)) await run(folder, 'git', ['config', ...setting]);
  await run(folder, 'git', ['add', '.']);
  await run(folder, 'git', ['commit', '-qm', 'Snapshot']);
  return `git+${pathToFileURL(folder).href}`;
}

export async function copyLibraryTo(folder: string) {
  await ensureLibrary();
  cpSync(join(PROJECT_ROOT, 'dist/lib'), join(folder, 'dist/lib'), { recursive: true });
}

/** Packs a snapshot with the project's own dist/lib, and gives the tarball's path. An install from git builds its own. */
export async function packSnapshot(folder: string) {
  await copyLibraryTo(folder);
  await npm(folder, 'pkg', 'set', 'scripts.build:lib=node --version');
  const manifest = () => readFileSync(join(folder, 'package.json'), 'utf8');
  const before = manifest();
  await npm(folder, 'pack');
  expect(manifest(), 'package.json after packing').toBe(before);
  const { name, version } = JSON.parse(readProjectFile('package.json'));
  return join(folder, `${name}-${version}.tgz`);
}

/**
 * Makes an empty Vite project, with no config, whose page runs `main.ts`, and installs `spec` in it.
 * `main.ts` starts as the README's example. Gives what npm printed.
 */
export async function createConsumer(folder: string, spec: string, more: string[] = []) {
  const { packages } = JSON.parse(readProjectFile('package-lock.json'));
  const devDependencies = Object.fromEntries(
    ['vite', 'typescript', 'three'].map((name) => [name, packages[`node_modules/${name}`].version]),
  );
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, type: 'module', devDependencies }),
  );
  writeFileSync(join(folder, 'main.ts'), readmeExample());
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html>
    <link rel="icon" href="data:," />
    <body style="margin: 0">
      <canvas style="display: block; width: 160px; height: 90px"></canvas>
      <script type="module" src="/main.ts"></script>
    </body>`,
  );
  return npm(folder, 'install', '--include=dev', spec, ...more);
}

/** Checks `main.ts` and the library's declarations strictly, with no ambient types but the DOM's. */
export async function typeCheck(project: string, resolution: 'Bundler' | 'NodeNext') {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'ES2022',
    module: resolution === 'Bundler' ? 'ESNext' : 'NodeNext',
    moduleResolution: resolution,
    lib: ['ES2022', 'DOM'],
    types: [],
    skipDefaultLibCheck: true,
  };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['main.ts'] }));
  await run(project, process.execPath, ['node_modules/typescript/bin/tsc']);
}

/** Writes a page into the project's `folder`, with `head` to start the program. */
function writePage(project: string, folder: string, head: string) {
  mkdirSync(join(project, folder), { recursive: true });
  writeFileSync(
    join(project, folder, 'index.html'),
    `<!doctype html><link rel="icon" href="data:," />${head}<canvas style="width: 160px; height: 90px"></canvas>`,
  );
}

/** Bundles `main.js` into `folder` with webpack's defaults, but for the minifier. Gives its errors and warnings. */
export async function webpackBuild(project: string, folder: string): Promise<string[]> {
  const config = {
    mode: 'production',
    entry: './main.js',
    output: { path: join(project, folder) },
    optimization: { minimize: false },
    performance: false,
  };
  const script = `require('webpack')(${JSON.stringify(config)}, (error, stats) => {
    if (error) throw error;
    const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
    console.log(JSON.stringify([...errors, ...warnings].map(({ moduleName, message }) => moduleName + ': ' + message)));
  })`;
  writePage(project, folder, '<script defer src="main.js"></script>');
  return JSON.parse(await run(project, process.execPath, ['--input-type=commonjs', '--eval', script]));
}

/** Makes `folder` a site that runs `main.js` from an import map, as the guide says to. */
export function copyForImportMap(project: string, folder: string) {
  const entries = Object.keys(LIBRARY_ENTRIES).map((name) => [
    name === 'index' ? 'voxelith' : `voxelith/${name}`,
    `./lib/${name}.js`,
  ]);
  const imports = { ...Object.fromEntries(entries), three: './three/three.module.js' };
  const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  writePage(project, folder, `${map}<script type="module" src="main.js"></script>`);
  const copies = {
    'node_modules/voxelith/dist/lib': 'lib',
    'node_modules/three/build': 'three',
    'main.js': 'main.js',
  };
  for (const [from, to] of Object.entries(copies))
    cpSync(join(project, from), join(project, folder, to), { recursive: true });
}
