// The shaders that only the larger effects have. They are loaded on demand, by `largeSource`.
export { default as cloudVolumes } from '../../wgsl/render/sky/cloud_volumes.wgsl?render';
export { default as paneCaster } from '../../wgsl/render/shadows/pane_caster.wgsl?render';
export { default as precipitation } from '../../wgsl/render/sky/precipitation.wgsl?render';
export { default as reprojection } from '../../wgsl/render/post/reprojection.wgsl?render';
export { default as skyTable } from '../../wgsl/render/sky/sky_table.wgsl?render';
export { default as slopes } from '../../wgsl/render/lights/slopes.wgsl?render';
export { default as beamProbe } from '../../wgsl/render/sky/sunbeams.wgsl?PROBE&render';
export { default as sunbeams } from '../../wgsl/render/sky/sunbeams.wgsl?render';
export { default as temporalStill } from '../../wgsl/render/post/temporal.wgsl?STILL&render';
export { default as temporal } from '../../wgsl/render/post/temporal.wgsl?render';
