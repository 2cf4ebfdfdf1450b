// voxelith/three: a world as an object of a three.js scene.
import { checkRecord } from '../common/check.ts';
import { openRenderer } from '../renderer/create.ts';
import '../renderer/public.ts';
import { openHost } from './host.ts';
import { SETTING_KEYS } from './look.ts';
import type { Voxels, VoxelsOptions } from './types.ts';
import { VoxelsMesh } from './voxels.ts';

export type { Voxels, VoxelsOptions, VoxelsSettings } from './types.ts';

/** Resolves once it can draw. The world then loads while the scene is rendered, or under `settled()`. */
export async function createVoxels(options: VoxelsOptions): Promise<Voxels> {
  checkRecord('options', options, ['renderer', 'world', ...SETTING_KEYS]);
  const { renderer, world, ...settings } = options;
  const host = await openHost(renderer);
  // The first frame gives it its size.
  const drawer = await openRenderer({ ...host.source, ...settings, world, width: 1, height: 1 }, 'voxels');
  return new VoxelsMesh(host, drawer);
}
