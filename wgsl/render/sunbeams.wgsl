// For one texel of `litAir`: the share of the air near the camera, along its ray, that the sun or the moon reaches.
import constants::BEAM_REACH;
import package::common::frame::{frame, frameJitter, pixelPoint, pixelRay};
import package::common::gbuffer::loadDepth;
import package::common::screen::screenCorner;
import package::render::clouds::cloudShade;
import package::render::shadows::airVisibility;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let pixel = min(floor(at.xy) * 2.0 + 1.0, frame.pixels - 0.5);
  let depth = loadDepth(vec2i(pixel));
  // It stops short of the surface, where a map's texel could lie on the far side.
  let reach = select(clamp(length(pixelPoint(pixel, depth)) - 0.3, 0.0, BEAM_REACH), BEAM_REACH, depth == 0.0);
  let way = normalize(pixelRay(pixel)) * reach;
  var sum = 0.0;
  for (var i = 0; i < frame.beamSamples; i++) {
    sum += airVisibility(way * (f32(i) + frameJitter(at.xy)) / f32(frame.beamSamples));
  }
  return vec4f(sum / f32(frame.beamSamples) * cloudShade(vec3f()));
}
