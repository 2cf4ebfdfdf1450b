import constants::TILE;

struct AtlasFilter {
  // From `anisotropy` in src/backend/capabilities.ts.
  isAnisotropic: u32,
}

var atlas: texture_2d_array<f32>;
var atlasSampler: sampler;
var<uniform> atlasFilter: AtlasFilter;

// A tile at `uv`. Each tile is a layer, so nothing bleeds in from another. Up close, texels are squares whose edges
// are blended over one pixel, and the tile's far side is kept out. From farther off a pixel spans the seam between
// two blocks, so where the tile `repeats` the sampler wraps: clamping would give its edge too much weight, and draw
// a grid.
fn sampleTile(tile: u32, uv: vec2f, uvDx: vec2f, uvDy: vec2f, repeats: bool) -> vec4f {
  let texel = fract(uv) * TILE;
  let edge = floor(texel + 0.5);
  let span = (abs(uvDx) + abs(uvDy)) * TILE;
  let sharp = edge + clamp((texel - edge) / clamp(span, vec2f(0.001), vec2f(1.0)), vec2f(-0.5), vec2f(0.5));
  let mip = 0.5 * log2(clamp(max(dot(uvDx, uvDx), dot(uvDy, uvDy)) * (TILE * TILE), 1.0, TILE * TILE));
  let isAnisotropic = atlasFilter.isAnisotropic == 1u;
  // Along each axis, in texels: how far the filter reads to either side.
  let reach = 0.5 * exp2(ceil(select(vec2f(mip), log2(clamp(span, vec2f(1.0), vec2f(TILE))), isAnisotropic)));
  let margin = select(reach, 0.5 * saturate(2.0 - span), repeats);
  let at = clamp(sharp, margin, TILE - margin) * (1.0 / TILE);
  if isAnisotropic { return textureSampleGrad(atlas, atlasSampler, at, tile, uvDx, uvDy); }
  return textureSampleLevel(atlas, atlasSampler, at, tile, mip);
}
