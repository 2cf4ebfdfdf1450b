// One invocation fills one texel of the depth pyramid, from 4 × 4 of the level below or, under FROM_DEPTH, of
// the picture.
import package::culling::pyramid::{pyramid, pyramidIndex, pyramidShape};

struct ReduceStep {
  level: u32,
}

var<uniform> reduceStep: ReduceStep;
@if(FROM_DEPTH) var linearDepth: texture_2d<u32>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let level = pyramidShape.levels[reduceStep.level];
  if any(id.xy >= level.xy) { return; }
  @if(FROM_DEPTH) let below = pyramidShape.pixels;
  @if(!FROM_DEPTH) let below = pyramidShape.levels[reduceStep.level - 1u];
  var farthest = 0u;
  for (var i = 0u; i < 16u; i++) {
    let texel = min(id.xy * 4u + vec2u(i & 3u, i >> 2u), below.xy - 1u);
    @if(FROM_DEPTH) let depth = textureLoad(linearDepth, texel, 0).x - 1u;
    @if(!FROM_DEPTH) let depth = pyramid[pyramidIndex(below, texel)];
    farthest = max(farthest, depth);
  }
  pyramid[pyramidIndex(level, id.xy)] = farthest;
}
