// One pixel says whether one tile of the screen has anything to compose: 1 or 0.
import constants::TRANSPARENT_TILE;
import package::common::frame::frame;
import package::common::screen::screenCorner;

var firstPeeled: texture_2d<u32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let first = vec2i(at.xy) * TRANSPARENT_TILE;
  let last = vec2i(frame.pixels) - 1;
  var found = frame.submerged;
  for (var y = 0; y < TRANSPARENT_TILE; y++) {
    for (var x = 0; x < TRANSPARENT_TILE; x++) { found |= textureLoad(firstPeeled, min(first + vec2i(x, y), last), 0).x; }
  }
  return vec4f(f32(found != 0u));
}
