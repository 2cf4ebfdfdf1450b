import { join } from 'node:path';
import { normalizePath } from 'vite';
import { PROJECT_ROOT } from '../root.ts';

/** The id by which Vite knows a file of the project. */
export function pathOf(file: string): string {
  return normalizePath(join(PROJECT_ROOT, file));
}
