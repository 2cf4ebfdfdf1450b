import constants::TILE;

var atlas: texture_2d_array<f32>;
var atlasSampler: sampler;

// A tile at `uv`, which repeats. Each tile is a layer that clamps, so nothing bleeds in from another tile or
// from its own far side. Up close, texels are squares whose edges are blended over one pixel.
fn sampleTile(tile: u32, uv: vec2f, uvDx: vec2f, uvDy: vec2f) -> vec4f {
  let texel = fract(uv) * TILE;
  let edge = floor(texel + 0.5);
  let pixel = clamp((abs(uvDx) + abs(uvDy)) * TILE, vec2f(0.001), vec2f(1.0));
  let sharp = edge + clamp((texel - edge) / pixel, vec2f(-0.5), vec2f(0.5));
  return textureSampleGrad(atlas, atlasSampler, sharp / TILE, tile, uvDx, uvDy);
}
