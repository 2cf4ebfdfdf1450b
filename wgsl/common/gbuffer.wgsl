// Reads the G-buffer (surface.wgsl).
import package::common::surface::{Surface, unpackSurface};

var albedo: texture_2d<f32>;
var surfaces: texture_2d<u32>;
var linearDepth: texture_2d<u32>;

// 0 for the sky.
fn loadDepth(pixel: vec2i) -> f32 {
  return bitcast<f32>(textureLoad(linearDepth, pixel, 0).x);
}

fn loadAlbedo(pixel: vec2i) -> vec4f {
  return textureLoad(albedo, pixel, 0);
}

fn loadSurface(pixel: vec2i) -> Surface {
  return unpackSurface(textureLoad(surfaces, pixel, 0).x);
}
