// One invocation fills one texel of the depth pyramid, from 4 × 4 of the level below or, under FROM_DEPTH, from
// 2 × 2 pixels.
import package::culling::pyramid::{pyramid, pyramidIndex, pyramidShape};

struct ReduceStep {
  level: u32,
}

@if(!FROM_DEPTH) var<uniform> reduceStep: ReduceStep;
@if(FROM_DEPTH) var linearDepth: texture_2d<u32>;

@if(FROM_DEPTH)
fn farthestUnder(texel: vec2u) -> u32 {
  let pixels = min(texel.xyxy * 2u + vec4u(0u, 0u, 1u, 1u), pyramidShape.pixels.xyxy - 1u);
  let depths = vec4u(
    textureLoad(linearDepth, pixels.xy, 0).x,
    textureLoad(linearDepth, pixels.zy, 0).x,
    textureLoad(linearDepth, pixels.xw, 0).x,
    textureLoad(linearDepth, pixels.zw, 0).x,
  ) - 1u;
  return max(max(depths.x, depths.y), max(depths.z, depths.w));
}

@if(!FROM_DEPTH)
fn farthestUnder(texel: vec2u) -> u32 {
  let below = pyramidShape.levels[reduceStep.level - 1u];
  var farthest = 0u;
  for (var i = 0u; i < 16u; i++) {
    farthest = max(farthest, pyramid[pyramidIndex(below, min(texel * 4u + vec2u(i & 3u, i >> 2u), below.xy - 1u))]);
  }
  return farthest;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  @if(FROM_DEPTH) let level = pyramidShape.levels[0];
  @if(!FROM_DEPTH) let level = pyramidShape.levels[reduceStep.level];
  if all(id.xy < level.xy) { pyramid[pyramidIndex(level, id.xy)] = farthestUnder(id.xy); }
}
