// @ts-check
// Usage: node scripts/setup/run.mjs TOOL [ARGUMENTS...]
// Installs whatever dependencies are missing, then becomes the command of the package named TOOL. The tool
// runs in this process, so signals and the exit code need no forwarding on any platform.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ensureDependencies } from './dependencies.mjs';
import { isSupportedNode } from './node-version.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));
const [tool, ...args] = process.argv.slice(2);

try {
  if (!tool) throw new Error('Usage: node scripts/setup/run.mjs TOOL [ARGUMENTS...]');
  if (!isSupportedNode(process.versions.node)) {
    throw new Error(`Voxelith's tools need Node 20.19, or 22.12 and later. This is ${process.version}.`);
  }
  ensureDependencies(root);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

const folder = join(root, 'node_modules', tool);
const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const script = join(folder, typeof bin === 'string' ? bin : bin[tool]);
process.argv = [process.argv[0], script, ...args];
await import(pathToFileURL(script).href);
