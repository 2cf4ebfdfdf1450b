import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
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
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run(folder, 'git', ['init', '-q']);
  await run(folder, 'git', ['add', '.']);
  await run(folder, 'git', [...settings.flatMap((setting) => ['-c', setting]), 'commit', '-qm', 'Snapshot']);
  return `git+${pathToFileURL(folder).href}`;
}

/** Packs a snapshot with the project's own dist/lib, and gives the tarball's path. An install from git builds its own. */
export async function packSnapshot(folder: string) {
  await ensureLibrary();
  cpSync(join(PROJECT_ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  await npm(folder, 'pack', '--ignore-scripts');
  const { name, version } = JSON.parse(readProjectFile('package.json'));
  return join(folder, `${name}-${version}.tgz`);
}

/**
 * Makes an empty Vite project, with no config, whose page runs `main.ts`, and installs `spec` in it.
 * `main.ts` starts as the README's example.
 */
export async function createConsumer(folder: string, spec: string) {
  const { packages } = JSON.parse(readProjectFile('package-lock.json'));
  const devDependencies = Object.fromEntries(
    ['vite', 'typescript'].map((name) => [name, packages[`node_modules/${name}`].version]),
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
  await npm(folder, 'install', '--include=dev', spec);
}

/** Checks `main.ts` and the library's declarations strictly, with no ambient types but the DOM's. */
export function typeCheck(project: string, resolution: 'Bundler' | 'NodeNext') {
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
  return run(project, process.execPath, ['node_modules/typescript/bin/tsc']);
}
