// Adds the bloom, and maps high range to the screen's.
import constants::FX_BLOOM;
import package::common::color::decodeRadiance;
import package::common::frame::{frame, isOn};
import package::common::screen::screenCorner;
import package::render::radiance::radiance;
import package::render::tone::displayColor;

var bloom: texture_2d<f32>;
var bloomSampler: sampler;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  var color = decodeRadiance(textureLoad(radiance, vec2i(at.xy), 0));
  if isOn(FX_BLOOM) {
    color += decodeRadiance(textureSampleLevel(bloom, bloomSampler, at.xy / frame.pixels, 0.0)) * (0.2 * frame.bloomStrength);
  }
  return vec4f(displayColor(color, at.xy), 1.0);
}
