// For what is blended over the finished picture, since adding up frames would smear it or wipe it out.
import constants::{FX_ADAPTATION, FX_DYNAMIC, FX_FOG, NEAR};
import package::common::frame::{apparentDepth, frame, isOn};
import package::common::gbuffer::loadDepth;
import package::common::surface::{KIND_SOLID, Surface};
import package::render::sky::fog::{crossed, throughHaze, withHaze};
import package::render::lights::dynamic::withDynamicLight;
import package::render::lights::shading::{emitted, gatherLight};
import package::render::sky::sky::airColor;
import package::render::post::tone::displayColor;

var eyeGain: texture_2d<u32>;

// With no jitter.
fn shownClip(position: vec3f) -> vec4f {
  let point = (frame.pixelFromCamera * vec4f(position, 1.0)).xyz;
  let w = apparentDepth(point.z);
  let across = (point.xy - w * frame.jitter) * 2.0 / frame.pixels - w;
  return vec4f(across.x, -across.y, 0.5 * (w - NEAR * frame.apparent.x), w);
}

fn drawnPixel(shown: vec2f) -> vec2f {
  return clamp(shown * frame.pixels / frame.shownPixels + frame.jitter, vec2f(), frame.pixels - 0.5);
}

// Of what is opaque there.
fn depthBehind(shown: vec2f) -> f32 {
  let depth = loadDepth(vec2i(drawnPixel(shown)));
  return select(depth, 1e9, depth == 0.0);
}

fn shownColor(radiance: vec3f, shown: vec2f) -> vec3f {
  var gain = 1.0;
  if isOn(FX_ADAPTATION) { gain = bitcast<f32>(textureLoad(eyeGain, vec2i(), 0).x); }
  return displayColor(radiance * gain, shown);
}

// As wgsl/render/lights/lighting.wgsl would show it, without what needs the G-buffer. `color` is linear.
fn litColor(shown: vec2f, position: vec3f, depth: f32, normal: vec3f, color: vec3f, emission: u32) -> vec3f {
  let light = gatherLight(position, Surface(normal, 0u, 0u, 0u, KIND_SOLID), vec3f(), vec4f(), depth, 1);
  var radiance = color * (light.ambient + light.direct);
  if emission > 0u { radiance = radiance * 0.3 + emitted(color, emission); }
  if isOn(FX_DYNAMIC) { radiance = withDynamicLight(radiance, drawnPixel(shown), position, normal, color); }
  if isOn(FX_FOG) {
    let distance = max(length(position), 0.001);
    let amounts = crossed(position / distance, distance);
    radiance = withHaze(radiance, amounts, throughHaze(amounts, distance), airColor(position / distance, 0.0), distance, light.skyShare);
  }
  return shownColor(radiance, shown);
}
