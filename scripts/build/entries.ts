import { join } from 'node:path';
import { PROJECT_ROOT } from '../root.ts';

/** The source file of each public entry, by the name of its bundle. package.json exports the same ones. */
export const LIBRARY_ENTRIES = {
  index: join(PROJECT_ROOT, 'src/index.ts'),
  renderer: join(PROJECT_ROOT, 'src/renderer/index.ts'),
  terrain: join(PROJECT_ROOT, 'src/terrain/index.ts'),
  three: join(PROJECT_ROOT, 'src/three/index.ts'),
  viewer: join(PROJECT_ROOT, 'src/viewer/index.ts'),
  hud: join(PROJECT_ROOT, 'src/hud/index.ts'),
  formats: join(PROJECT_ROOT, 'src/formats/index.ts'),
  minecraft: join(PROJECT_ROOT, 'src/minecraft/index.ts'),
};

/** The one package that is not bundled: a program and `voxelith/three` have to share its copy. */
export const PEER = /^three(\/|$)/;
