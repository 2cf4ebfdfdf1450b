import constants::TILE;

struct AtlasFilter {
  // 0 on a software adapter, where a sample by gradients costs as much as four and looks no better.
  isAnisotropic: u32,
}

var atlas: texture_2d_array<f32>;
var atlasSampler: sampler;
var<uniform> atlasFilter: AtlasFilter;

// A tile at `uv`, which repeats. Each tile is a layer that clamps, so nothing bleeds in from another tile or
// from its own far side. Up close, texels are squares whose edges are blended over one pixel.
fn sampleTile(tile: u32, uv: vec2f, uvDx: vec2f, uvDy: vec2f) -> vec4f {
  let texel = fract(uv) * TILE;
  let edge = floor(texel + 0.5);
  let pixel = clamp((abs(uvDx) + abs(uvDy)) * TILE, vec2f(0.001), vec2f(1.0));
  let sharp = (edge + clamp((texel - edge) / pixel, vec2f(-0.5), vec2f(0.5))) * (1.0 / TILE);
  if atlasFilter.isAnisotropic == 1u { return textureSampleGrad(atlas, atlasSampler, sharp, tile, uvDx, uvDy); }
  let mip = 0.5 * log2(max(max(dot(uvDx, uvDx), dot(uvDy, uvDy)) * (TILE * TILE), 1.0));
  return textureSampleLevel(atlas, atlasSampler, sharp, tile, mip);
}
