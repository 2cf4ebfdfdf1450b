// Covers the sky with a plain colour, or under CLEAR wipes it away.
import package::common::frame::frame;
import package::common::gbuffer::loadDepth;
import package::common::screen::screenCorner;
import package::render::transparent::peeled::unpackPeeled;

struct Background {
  // sRGB.
  color: vec3f,
}

@if(!CLEAR) var<uniform> background: Background;
var firstPeeled: texture_2d<u32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let pixel = vec2i(at.xy);
  if loadDepth(pixel) != 0.0 || frame.submerged == 1u { discard; }
  // The share of the pixel that glass or water keeps.
  var kept = 0.0;
  if frame.peeledLayers > 0 {
    let peeled = unpackPeeled(textureLoad(firstPeeled, pixel, 0).xy);
    if peeled.depth != 0.0 { kept = select(0.3 + 0.7 * peeled.color.a, 1.0, peeled.isFluid); }
  }
  @if(CLEAR) if kept > 0.0 { discard; }
  @if(CLEAR) return vec4f();
  @if(!CLEAR) return vec4f(background.color, 1.0) * (1.0 - kept);
}
