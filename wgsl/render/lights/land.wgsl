// Far land as a smooth slope, which slopes.wgsl finds.
import package::common::frame::{atHalfSize, frame, pixelSize};

var landSlopes: texture_2d<f32>;
var landSlopesSampler: sampler;

fn isSeaBed(position: vec3f) -> bool {
  return position.y < frame.seaHeight - 0.02 && frame.seaHeight < 0.0;
}

// How much natural ground is lit by the slope of the land, and not by the faces of its steps.
fn slopeShare(position: vec3f, depth: f32) -> f32 {
  return smoothstep(0.07, 0.3, pixelSize(depth) * select(1.0, 4.0, isSeaBed(position)));
}

// In voxels: how far around a point the slope is taken.
fn slopeReach(position: vec3f) -> f32 {
  return select(2.4, 6.0, isSeaBed(position));
}

// The normal, and how far the point stands out of the slope, in halves of its reach.
fn loadSlope(pixel: vec2f) -> vec4f {
  return textureSampleLevel(landSlopes, landSlopesSampler, atHalfSize(pixel + 0.5), 0.0) * 2.0 - 1.0;
}
