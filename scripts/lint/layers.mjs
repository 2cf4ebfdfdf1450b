// @ts-check
// The layers of the design, as predicates on paths from the project's root.
import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const CORE_FOLDERS = ['blocks', 'common', 'terrain', 'map', 'world', 'meshing'];
export const PUBLIC_ENTRIES = ['src/index.ts', 'src/hud/index.ts', 'src/formats/index.ts'];

/** @param {string} absolutePath */
export function projectPath(absolutePath) {
  return relative(ROOT, absolutePath).split(sep).join('/');
}

/**
 * @param {string} path
 * @param {string} folder
 */
export function isIn(path, folder) {
  return `${path}/`.startsWith(`${folder}/`);
}

/**
 * The core runs anywhere: in Node, in a worker, with no GPU.
 *
 * @param {string} path
 */
export function isCore(path) {
  return path === 'src/constants.ts' || CORE_FOLDERS.some((folder) => isIn(path, `src/${folder}`));
}
