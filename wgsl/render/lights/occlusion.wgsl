// One pixel gathers ambient occlusion and bounced light for one texel of `ambientLight`, from the surfaces around it
// on screen. Neighbours in each 3 × 3 block turn their samples differently, and the blur then evens them out.
import constants::{FX_BOUNCE, FX_SSAO};
import package::common::color::decodeRadiance;
import package::common::frame::{discPoint, frame, isOn, isOnScreen, pixelPoint, pixelSize};
import package::common::gbuffer::{loadDepth, loadSurface};
import package::common::screen::screenCorner;

var bounceSource: texture_2d<f32>;

// In blocks.
const BOUNCE_RADIUS = 4.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

// From a point to the surface seen at a pixel. Nothing is there if that is the sky or off the screen.
fn toSurface(pixel: vec2f, position: vec3f) -> vec3f {
  if !isOnScreen(pixel) { return vec3f(); }
  let depth = loadDepth(vec2i(pixel));
  return select(pixelPoint(floor(pixel) + 0.5, depth) - position, vec3f(), depth == 0.0);
}

// How much of a point's sky a surface takes up: none if it lies in the point's plane or beyond `radius`.
fn obscurance(toward: vec3f, normal: vec3f, radius: f32, slack: f32) -> f32 {
  let squared = dot(toward, toward) + 0.0001;
  let rise = max((dot(toward, normal) - slack) * inverseSqrt(squared) - 0.08, 0.0);
  return rise * max(1.0 - squared / (radius * radius * 2.0), 0.0);
}

fn pixelsAcross(radius: f32, depth: f32) -> f32 {
  return min(radius / pixelSize(depth), frame.pixels.y * 0.2);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let pixel = floor(at.xy) * 2.0 + 0.5;
  let depth = loadDepth(vec2i(pixel));
  // Farther away, the steps of every slope would count as creases.
  let strength = smoothstep(2.5, 7.0, 1.5 / (pixelSize(depth) + 0.0001));
  if depth == 0.0 || strength == 0.0 { return vec4f(0.0, 0.0, 0.0, 1.0); }
  let position = pixelPoint(pixel, depth);
  let normal = loadSurface(vec2i(pixel)).normal;
  let turn = f32((u32(at.x) % 3u * 3u + u32(at.y) % 3u) * 4u % 9u) / 9.0 + frame.phase;
  let slack = 0.01 + pixelSize(depth) * 0.25;

  var occlusion = 0.0;
  if isOn(FX_SSAO) {
    let reach = pixelsAcross(frame.ssaoRadius, depth);
    for (var i = 0; i < frame.ssaoSamples; i++) {
      let offset = discPoint(i, frame.ssaoSamples, turn);
      occlusion += obscurance(toSurface(pixel + offset * length(offset) * reach, position), normal, frame.ssaoRadius, slack);
    }
    occlusion *= 2.4 / f32(frame.ssaoSamples);
  }
  var bounce = vec3f();
  if isOn(FX_BOUNCE) {
    let reach = pixelsAcross(BOUNCE_RADIUS, depth);
    for (var i = 0; i < frame.bounceSamples; i++) {
      let other = pixel + discPoint(i, frame.bounceSamples, turn + 0.3) * reach;
      let weight = obscurance(toSurface(other, position), normal, BOUNCE_RADIUS, slack);
      if weight > 0.0 { bounce += decodeRadiance(textureLoad(bounceSource, vec2i(other) / 4, 0)) * weight; }
    }
    bounce *= 1.6 / f32(frame.bounceSamples);
  }
  return vec4f(sqrt(bounce * strength * 0.5), 1.0 - min(occlusion, 0.75) * strength);
}
