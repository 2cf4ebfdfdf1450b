// Builds dist/lib: one minified module for each public entry, and their type declarations.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { PROJECT_ROOT } from '../root.ts';
import { publicDeclarations } from './declarations.ts';
import { LIBRARY_ENTRIES } from './entries.ts';
import { downloadSizes } from './sizes.ts';

const built = await build({ root: PROJECT_ROOT, configFile: join(PROJECT_ROOT, 'vite.lib.config.ts') });
const sizes = downloadSizes([built as Rolldown.RolldownOutput].flat()[0].output);
for (const [part, bytes] of Object.entries(sizes))
  console.log(`${part}: ${(bytes / 1000).toFixed(1)} kB gzipped`);

const declarations = await publicDeclarations(PROJECT_ROOT, Object.values(LIBRARY_ENTRIES));
for (const [name, text] of declarations) {
  const path = join(PROJECT_ROOT, 'dist/lib/types', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
// Last, so that it also marks a finished build.
writeFileSync(join(PROJECT_ROOT, 'dist/sizes.json'), JSON.stringify(sizes));
console.log(`dist/lib/types: ${declarations.size} declaration files`);
