import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../root.ts';

const PUBLIC_ENTRIES = { index: 'src/index.ts', hud: 'src/hud/index.ts', formats: 'src/formats/index.ts' };

/** The source file of each public entry that exists, by the name of its bundle. */
export function libraryEntries(): Record<string, string> {
  const paths = Object.entries(PUBLIC_ENTRIES).map(([name, path]) => [name, join(PROJECT_ROOT, path)]);
  return Object.fromEntries(paths.filter(([name, path]) => name === 'index' || existsSync(path)));
}
