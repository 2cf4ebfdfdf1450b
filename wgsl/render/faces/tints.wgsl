// Reads the maps of src/render/blocks/tint-maps.ts.
import constants::{TINT_CELL, TINT_CELLS, TINT_LEVELS};
import package::common::view::view;

var tintMaps: texture_2d_array<f32>;
var tintMapsSampler: sampler;

// In blocks: the width of the finest map and of the coarsest, and how far from the camera the finest holds.
const FINEST = TINT_CELL * TINT_CELLS;
const COARSEST = FINEST << u32(2 * TINT_LEVELS - 2);
const REACH = 0.47 * FINEST;

fn sampleTint(tint: u32, level: f32, at: vec2f) -> vec3f {
  return textureSampleLevel(tintMaps, tintMapsSampler, at / (FINEST * exp2(2.0 * level)), i32(tint - 1u) * TINT_LEVELS + i32(level), 0.0).rgb;
}

// White for tint 0. `position` is in camera space.
fn tintAt(tint: u32, position: vec3f) -> vec3f {
  if tint == 0u { return vec3f(1.0); }
  let near = clamp(position.xz, vec2f(-0.47 * COARSEST), vec2f(0.47 * COARSEST));
  let at = vec2f(view.cameraBlock.xz & vec2i(COARSEST - 1)) + view.cameraFraction.xz + near;
  let level = clamp(0.5 * log2(max(max(abs(near.x), abs(near.y)), 1.0) / REACH) + 1.0, 0.0, TINT_LEVELS - 1.0);
  return mix(sampleTint(tint, floor(level), at), sampleTint(tint, ceil(level), at), smoothstep(0.7, 1.0, fract(level)));
}
