// The kernels for relief, heightmaps, roads and structures. They are fetched for the first world that has any of those.
export { default as paving } from '../../../wgsl/terrain/kernels/furnish.wgsl?PAVING&compute';
export { default as structures } from '../../../wgsl/terrain/kernels/furnish.wgsl?STRUCTURES&compute';
export { default as mapHeights } from '../../../wgsl/terrain/kernels/surveys.wgsl?HEIGHTMAP&compute';
export { default as reliefHeights } from '../../../wgsl/terrain/kernels/surveys.wgsl?RELIEF&compute';
export { default as roads } from '../../../wgsl/terrain/kernels/surveys.wgsl?ROADS&compute';
