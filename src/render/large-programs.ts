// The shaders that only the larger effects have. They are loaded on demand, by `largeSource`.
export { default as cloudVolumes } from '../../wgsl/render/cloud_volumes.wgsl?render';
export { default as paneCaster } from '../../wgsl/render/pane_caster.wgsl?render';
export { default as precipitation } from '../../wgsl/render/precipitation.wgsl?render';
export { default as reprojection } from '../../wgsl/render/reprojection.wgsl?render';
export { default as skyTable } from '../../wgsl/render/sky_table.wgsl?render';
export { default as slopes } from '../../wgsl/render/slopes.wgsl?render';
export { default as beamProbe } from '../../wgsl/render/sunbeams.wgsl?PROBE&render';
export { default as sunbeams } from '../../wgsl/render/sunbeams.wgsl?render';
export { default as temporalStill } from '../../wgsl/render/temporal.wgsl?STILL&render';
export { default as temporal } from '../../wgsl/render/temporal.wgsl?render';
