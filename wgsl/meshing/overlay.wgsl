// One invocation lays one run of edited voxels over a generated chunk. Twin of `layOverlay` in src/voxel/overlay.ts.
import constants::PADDED;

// An overlay's two words, with the job above bit 22 of the first. Empty runs fill up the last workgroup.
var<storage> runs: array<vec2u>;
var slices: texture_storage_2d<r32uint, write>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let run = runs[id.x];
  let first = run.x & 0xffffu;
  let texel = vec2u((run.x >> 22u) * PADDED + first % PADDED, first / PADDED);
  for (var i = 0u; i < ((run.x >> 16u) & 63u); i++) { textureStore(slices, texel + vec2u(i, 0u), vec4u(run.y)); }
}
