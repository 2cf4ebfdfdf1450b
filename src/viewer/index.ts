// voxelith/viewer: defines <voxelith-viewer>.
import { VoxelithViewer } from './element.ts';

export { createScene } from './scenes/create.ts';
export type { FileScene, Scales, SceneOptions } from './scenes/types.ts';
export type { VoxelithViewer };

if (globalThis.customElements && !customElements.get('voxelith-viewer'))
  customElements.define('voxelith-viewer', VoxelithViewer);
