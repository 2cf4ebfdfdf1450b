// Adds a sample to a photo. A texel has the float bits of its summed radiance and of how much of it was covered. Under
// DEVELOP it gives their mean in sRGB, with straight alpha.
import package::common::color::decodeRadiance;
import package::common::frame::frame;
import package::common::gbuffer::loadDepth;
import package::common::screen::screenCorner;
import package::render::transparent::peeled::unpackPeeled;
import package::render::lights::radiance::radiance;
import package::render::post::tone::displayColor;

struct Film {
  // sRGB. With an alpha of 0 nothing is laid behind the picture.
  backdrop: vec4f,
  // Those before this one, or under DEVELOP all.
  samples: f32,
  // 1 if the sky is part of the picture.
  showsSky: f32,
}

var<uniform> film: Film;
var sums: texture_2d<u32>;
@if(!DEVELOP) var firstPeeled: texture_2d<u32>;

// A sample counts for no more, or the edges of lamps would keep their steps.
const BRIGHTEST = 12.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@if(!DEVELOP) @fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4u {
  let pixel = vec2i(at.xy);
  var cover = max(film.showsSky, f32(loadDepth(pixel) != 0.0 || frame.submerged == 1u));
  if frame.peeledLayers > 0 {
    let peeled = unpackPeeled(textureLoad(firstPeeled, pixel, 0).xy);
    if peeled.depth != 0.0 { cover = max(cover, select(0.3 + 0.7 * peeled.color.a, 1.0, peeled.isFluid)); }
  }
  let light = decodeRadiance(textureLoad(radiance, pixel, 0));
  let limited = light * min(BRIGHTEST / max(max(light.r, light.g), max(light.b, 1e-6)), 1.0);
  let before = select(bitcast<vec4f>(textureLoad(sums, pixel, 0)), vec4f(), film.samples == 0.0);
  return bitcast<vec4u>(before + vec4f(limited, 1.0) * cover);
}

@if(DEVELOP) @fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let sum = bitcast<vec4f>(textureLoad(sums, vec2i(at.xy), 0));
  let cover = sum.a / film.samples;
  let color = select(vec3f(), displayColor(sum.rgb / sum.a, at.xy), cover > 0.0);
  return mix(vec4f(color, cover), vec4f(mix(film.backdrop.rgb, color, cover), 1.0), film.backdrop.a);
}
