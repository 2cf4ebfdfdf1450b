// Looks up the maps of src/render/passes/shadows/shadows.ts.
import constants::{FX_SHADOWS, MAX_CASCADES};
import package::common::frame::{firstSpoke, frame, isOn, nextSpoke};

struct Shadows {
  clipFromCamera: array<mat4x4f, MAX_CASCADES>,
  // How far a texel reaches along each axis of the world, and its size.
  texels: array<vec4f, MAX_CASCADES>,
  count: i32,
  // Where the last map lies. The others lie in order.
  lastLayer: i32,
  samples: i32,
}

var<uniform> shadows: Shadows;
var shadowMaps: texture_depth_2d_array;
var shadowMapsSampler: sampler_comparison;

// In texels.
const SOFTNESS = 1.6;
// A map gives way to the next over this last share of the way to its edge.
const BLEND = 0.12;

fn shadowTap(layer: i32, clip: vec3f) -> f32 {
  return textureSampleCompareLevel(shadowMaps, shadowMapsSampler, clip.xy * vec2f(0.5, -0.5) + 0.5, layer, clip.z);
}

fn liftOf(texel: vec4f, position: vec3f, normal: vec3f) -> f32 {
  // Far away or without perspective a pixel can be many texels wide, and its point lies on the face only to a part of that.
  let offFace = (frame.apparent.y * 0.6 + frame.apparent.x * dot(abs(position), vec3f(0.04))) * frame.pixelAngle;
  return dot(abs(normal), texel.xyz) * 1.02 + texel.w * 0.15 + 0.004 + offFace;
}

// The taps lie in the face's own plane, lifted by just what a texel's width can add to its height. So a face
// never shades itself at any angle of the light, and no larger bias detaches its shadows.
fn cascadeLight(cascade: i32, position: vec3f, normal: vec3f, tangents: mat2x3f, samples: i32) -> f32 {
  let texel = shadows.texels[cascade];
  let clipFromCamera = shadows.clipFromCamera[cascade];
  let centre = (clipFromCamera * vec4f(position + normal * liftOf(texel, position, normal), 1.0)).xyz;
  let layer = select(cascade, shadows.lastLayer, cascade == shadows.count - 1);
  if samples == 1 { return shadowTap(layer, centre); }
  let across = (clipFromCamera * vec4f(tangents[0], 0.0)).xyz * (texel.w * SOFTNESS);
  let along = (clipFromCamera * vec4f(tangents[1], 0.0)).xyz * (texel.w * SOFTNESS);
  var sum = 0.0;
  var spoke = firstSpoke(0.1 + frame.phase);
  for (var i = 0; i < samples; i++) {
    let offset = spoke * sqrt((f32(i) + 0.5) / f32(samples));
    sum += shadowTap(layer, centre + across * offset.x + along * offset.y);
    spoke = nextSpoke(spoke);
  }
  return sum / f32(samples);
}

// How much of the sun or the moon a point sees, from 0 to 1.
fn directVisibility(position: vec3f, normal: vec3f, samples: i32) -> f32 {
  if !isOn(FX_SHADOWS) { return 1.0; }
  let tangent = normalize(select(vec3f(-normal.z, 0.0, normal.x), vec3f(0.0, normal.z, -normal.y), abs(normal.y) > 0.9));
  let tangents = mat2x3f(tangent, cross(normal, tangent));
  var light = 0.0;
  var left = 1.0;
  for (var cascade = 0; cascade < shadows.count && left > 0.0; cascade++) {
    let clip = shadows.clipFromCamera[cascade] * vec4f(position, 1.0);
    let edge = max(max(abs(clip.x), abs(clip.y)), abs(clip.z * 2.0 - 1.0));
    let weight = left * clamp((0.98 - edge) / BLEND, 0.0, 1.0);
    if weight > 0.0 { light += weight * cascadeLight(cascade, position, normal, tangents, samples); }
    left -= weight;
  }
  return light + left;
}

// The same for a point in the air, from one tap of the finest map that has it. Beyond the maps it sees nothing.
fn airVisibility(position: vec3f) -> f32 {
  for (var cascade = 0; cascade < shadows.count; cascade++) {
    let clip = (shadows.clipFromCamera[cascade] * vec4f(position, 1.0)).xyz;
    if max(max(abs(clip.x), abs(clip.y)), abs(clip.z * 2.0 - 1.0)) < 0.98 {
      return shadowTap(select(cascade, shadows.lastLayer, cascade == shadows.count - 1), clip);
    }
  }
  return 0.0;
}
