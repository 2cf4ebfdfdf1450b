// For one texel of `litAir`: how much of each colour of the sun or the moon reaches the air near the camera, along its ray.
import constants::{BEAM_REACH, FX_STAINED_LIGHT};
import package::common::frame::{discPoint, frame, frameJitter, isOn, pixelPoint, pixelRay};
import package::common::gbuffer::loadDepth;
import package::common::screen::screenCorner;
import package::render::sky::clouds::cloudShade;
import package::render::shadows::panes::throughPanes;
import package::render::shadows::shadows::airVisibility;

// One texel, which this shader draws first, under PROBE: how strongly beams show.
@if(!PROBE) var beamStrength: texture_2d<f32>;

const PROBES = 96;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

// Beams show where most of the air around is in shade. In the open they would be a veil, and the haze stands for them.
@if(PROBE) @fragment
fn fragment() -> @location(0) vec4f {
  var lit = 0.0;
  for (var i = 0; i < PROBES; i++) {
    let around = discPoint(i, PROBES, 0.0) * 14.0;
    lit += airVisibility(vec3f(around.x, fract(f32(i) * 0.41421) * 4.0 - 1.0, around.y)) / f32(PROBES);
  }
  return vec4f(mix(1.0, 0.08, smoothstep(0.45, 0.95, lit)) * cloudShade(vec3f()));
}

@if(!PROBE) @fragment
fn fragment(@builtin(position) place: vec4f) -> @location(0) vec4f {
  let at = place.xy;
  let pixel = min(floor(at) * 2.0 + 1.0, frame.pixels - 0.5);
  let depth = loadDepth(vec2i(pixel));
  // It stops short of the surface, where a map's texel could lie on the far side.
  let reach = select(clamp(length(pixelPoint(pixel, depth)) - 0.3, 0.0, BEAM_REACH), BEAM_REACH, depth == 0.0);
  let way = normalize(pixelRay(pixel)) * reach;
  var sum = 0.0;
  // One of the lit points stands for the colour of all, and another one does in the next frame.
  var chosen = 0.0;
  for (var i = 0; i < frame.beamSamples; i++) {
    let share = (f32(i) + frameJitter(at)) / f32(frame.beamSamples);
    let lit = airVisibility(way * share);
    sum += lit;
    if lit > sum * fract(share * 37.0) { chosen = share; }
  }
  var light = vec3f(sum / f32(frame.beamSamples) * textureLoad(beamStrength, vec2i(), 0).x);
  if isOn(FX_STAINED_LIGHT) { light *= throughPanes(way * chosen, at); }
  return vec4f(light, 1.0);
}
