import type { Plugin } from 'vite';
import { foldLayout } from '../build/fold-layout.ts';
import { pixelsPlugin } from './pixels.ts';
import { shaderPlugin } from './shader-plugin.ts';

/** What any Vite configuration needs to build the source. */
export function voxelithPlugins(): Plugin[] {
  return [shaderPlugin(), pixelsPlugin(), foldLayout()];
}
