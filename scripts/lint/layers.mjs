// @ts-check
// The layers of the design, as predicates on paths from the project's root.
import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The folders of src/, from the top row down. One imports only itself and the rows below it, types included. */
export const LAYERS = [
  ['app'],
  ['hud', 'three', 'viewer'],
  ['engine'],
  ['renderer', 'game', 'storage', 'minecraft'],
  ['render'],
  ['streaming'],
  ['backend'],
  ['entities', 'formats'],
  ['meshing'],
  ['world'],
  ['terrain'],
  ['blocks'],
  ['voxel', 'common'],
  ['constants.ts'],
];

/**
 * All that may know the classic generator: its config and map are public, a world plans it, and the diorama draws
 * its trees and buildings in finer detail. The rest go through `TerrainProgram`.
 */
export const CLASSIC_USERS = [
  'src/terrain',
  'src/index.ts',
  'src/world/config.ts',
  'src/world/create.ts',
  'src/world/planning',
  'src/world/reconfigure.ts',
  'src/world/types.ts',
  'src/render/diorama',
];

/** The files of the core that import shaders. Only each other and the WebGPU back end may load them. */
export const GPU_STAGES = [
  'src/terrain/gpu.ts',
  'src/terrain/classic/gpu-stages.ts',
  'src/terrain/classic/map-kernels.ts',
  'src/terrain/graph/gpu-stages.ts',
];

/** The playground shows their text. */
export const GRAPH_PRESETS = 'src/terrain/graph/presets';

export const PUBLIC_ENTRIES = [
  'src/index.ts',
  'src/hud/index.ts',
  'src/formats/index.ts',
  'src/minecraft/index.ts',
  'src/renderer/index.ts',
  'src/terrain/index.ts',
  'src/three/index.ts',
  'src/viewer/index.ts',
];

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
 * The place in `LAYERS` of a file of src/: -1 for the library's entry, and for a folder that is not listed.
 *
 * @param {string} path
 */
export function rowOf(path) {
  return LAYERS.findIndex((row) => row.includes(path.split('/')[1]));
}

/**
 * The core, from the mesher down, runs anywhere: in Node, in a worker, with no GPU.
 *
 * @param {string} path
 */
export function isCore(path) {
  return isIn(path, 'src') && rowOf(path) >= rowOf('src/meshing');
}
