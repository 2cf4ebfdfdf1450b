import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { serveBuild } from '../../../scripts/browser/index.ts';
import { PROJECT_ROOT } from '../../../scripts/root.ts';
import { run } from './commands.ts';

const SOURCE_FOLDERS = ['src', 'wgsl', 'assets', 'scripts/build', 'scripts/shaders'];
const SOURCE_FILES = ['vite.lib.config.ts', 'package-lock.json'];

const modifiedMs = (path: string) =>
  statSync(join(PROJECT_ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Builds dist/lib, unless it is newer than all that it is made from. */
export async function ensureLibrary() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(PROJECT_ROOT, folder), { recursive: true }).map((name) => join(folder, String(name))),
  );
  const builtMs = Math.min(modifiedMs('dist/lib/renderer.js'), modifiedMs('dist/sizes.json'));
  if ([...sources, ...SOURCE_FILES].some((path) => modifiedMs(path) >= builtMs))
    await run(PROJECT_ROOT, process.execPath, ['--import', 'tsx', 'scripts/build/library.ts']);
}

/** The gallery and its examples, bundled from dist/lib as the site's are. */
export async function serveExamples() {
  await ensureLibrary();
  return serveBuild({ configFile: join(PROJECT_ROOT, 'vite.examples.config.ts') });
}
