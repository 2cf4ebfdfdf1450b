import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import * as layout from '../../src/terrain/classic/table/layout.ts';
import { PROJECT_ROOT } from '../root.ts';

const LAYOUT = normalizePath(join(PROJECT_ROOT, 'src/terrain/classic/table/layout.ts'));

/** The terrain table's offsets are counted up as their module loads. A bundle gets the numbers, which it inlines. */
export function foldLayout(): Plugin {
  return {
    name: 'voxelith-fold-layout',
    enforce: 'pre',
    apply: 'build',
    load(id) {
      if (id !== LAYOUT) return null;
      const lines = Object.entries<number>(layout).map(([name, value]) => `export const ${name} = ${value};`);
      return lines.join('\n');
    },
  };
}
