// Adds the bloom, and maps high range to the screen's.
import constants::{FX_ADAPTATION, FX_BLOOM, FX_TEMPORAL};
import package::common::color::decodeRadiance;
import package::common::frame::{frame, isOn};
import package::common::screen::screenCorner;
import package::render::lights::radiance::{radiance, radianceSampler};
import package::render::post::tone::displayColor;

var bloom: texture_2d<f32>;
var bloomSampler: sampler;
// See adaptation.wgsl.
var eyeGain: texture_2d<u32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

// Gives back what averaging frames has blurred. It adds no more than a small step, so edges get no halo.
fn sharpened(centre: vec4f, pixel: vec2f) -> vec4f {
  let around = textureSampleLevel(radiance, radianceSampler, (pixel - 0.67) / frame.shownPixels, 0.0)
    + textureSampleLevel(radiance, radianceSampler, (pixel + 0.67) / frame.shownPixels, 0.0)
    + textureSampleLevel(radiance, radianceSampler, (pixel + vec2f(0.67, -0.67)) / frame.shownPixels, 0.0)
    + textureSampleLevel(radiance, radianceSampler, (pixel - vec2f(0.67, -0.67)) / frame.shownPixels, 0.0);
  let detail = centre.g - around.g * 0.25;
  return centre * (1.0 + detail * 0.4 / ((1.0 + abs(detail) * 14.0) * max(centre.g, 0.05)));
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  var stored = textureLoad(radiance, vec2i(at.xy), 0);
  if isOn(FX_TEMPORAL) { stored = sharpened(stored, at.xy); }
  var color = decodeRadiance(stored);
  if isOn(FX_BLOOM) {
    color += decodeRadiance(textureSampleLevel(bloom, bloomSampler, at.xy / frame.shownPixels, 0.0)) * (0.2 * frame.bloomStrength);
  }
  if isOn(FX_ADAPTATION) { color *= bitcast<f32>(textureLoad(eyeGain, vec2i(), 0).x); }
  return vec4f(displayColor(color, at.xy), 1.0);
}
