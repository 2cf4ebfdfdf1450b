// The depth pyramid holds the farthest linear depth under each texel, as float bits less one. That keeps their
// order, and wraps the sky's zero around to beyond everything.
import constants::PYRAMID_LEVELS;

struct PyramidShape {
  // Width, height and first element of each level. A texel of level n is `PYRAMID_BASE` × 4^n pixels wide.
  levels: array<vec4u, PYRAMID_LEVELS>,
  pixels: vec2u,
}

var<uniform> pyramidShape: PyramidShape;
var<storage, read_write> pyramid: array<u32>;

fn pyramidIndex(level: vec4u, texel: vec2u) -> u32 {
  return level.z + texel.y * level.x + texel.x;
}
