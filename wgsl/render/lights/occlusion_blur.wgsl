// Averages `ambientLight` over 3 × 3 texels that lie in one plane.
import package::common::frame::pixelPoint;
import package::common::gbuffer::{loadDepth, loadSurface};
import package::common::screen::screenCorner;
import package::render::lights::ambient::{planeThrough, tapAmbient};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let texel = vec2i(at.xy);
  let depth = loadDepth(texel * 2);
  if depth == 0.0 { return vec4f(0.0, 0.0, 0.0, 1.0); }
  let plane = planeThrough(pixelPoint(vec2f(texel * 2) + 0.5, depth), loadSurface(texel * 2).normal);
  var sum = vec4f();
  var total = 0.0;
  for (var i = 0u; i < 9u; i++) {
    let tap = tapAmbient(texel + vec2i(vec2u(i % 3u, i / 3u)) - 1, plane);
    sum += tap.value * tap.weight;
    total += tap.weight;
  }
  return sum / total;
}
