// `ambientLight` is what the surfaces around a point do to it, at half size: the root of the light that they bounce
// onto it, and in alpha how open they leave it. Its texel t stands for the pixel 2t.
import package::common::frame::{apparentDepth, depthOf, frame, pixelSize};
import package::common::gbuffer::loadDepth;

var ambientLight: texture_2d<f32>;

// A texel's value, and in `weight` whether it lies in the plane of the point that asks.
struct Tap {
  value: vec4f,
  weight: f32,
}

// A surface's plane, for points as `frame.cameraFromPixel` takes them. It is scaled so that 1 is too far off it.
fn planeThrough(position: vec3f, normal: vec3f) -> vec4f {
  let tolerance = 0.06 + pixelSize(depthOf(position)) * 0.7;
  return (vec4f(normal, 0.0) * frame.cameraFromPixel - vec4f(0.0, 0.0, 0.0, dot(position, normal))) / tolerance;
}

fn tapAmbient(texel: vec2i, plane: vec4f) -> Tap {
  let inside = clamp(texel, vec2i(), (vec2i(frame.pixels) - 1) / 2);
  let depth = loadDepth(inside * 2);
  let off = dot(plane, vec4f((vec2f(inside) * 2.0 + 0.5) * apparentDepth(depth), depth, 1.0));
  return Tap(textureLoad(ambientLight, inside, 0), max(1.0 - abs(off), 0.0));
}

// Nothing is taken across an edge, so nothing gets a halo.
fn upsampleAmbient(pixel: vec2f, position: vec3f, normal: vec3f) -> vec4f {
  var sum = vec4f(0.0, 0.0, 0.0, 0.02);
  var total = 0.02;
  let plane = planeThrough(position, normal);
  let first = vec2i(pixel) / 2;
  let odd = vec2i(pixel) & vec2i(1);
  for (var i = 0; i < 4; i++) {
    let offset = vec2i(i & 1, i >> 1u);
    let tap = tapAmbient(first + offset, plane);
    let weight = tap.weight * select(1.0, 0.1, any(offset > odd));
    sum += tap.value * weight;
    total += weight;
  }
  let mean = sum / total;
  return vec4f(mean.rgb * mean.rgb * 2.0, mean.a);
}
