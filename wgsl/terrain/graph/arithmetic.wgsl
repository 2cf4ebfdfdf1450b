// Twin of src/terrain/graph/cpu/evaluation/arithmetic.ts.
import constants::{MAX_SLOPE, PIECE_RISE, PIECE_START, PIECE_STRETCH, PIECE_VALUE, PIECE_WORDS, SLOPE_SCALE};
import package::terrain::table::terrainWord;

// a × b / 2^30, rounded to the nearest. Both lie within ±2^30.
fn mulHigh(a: i32, b: i32) -> i32 {
  let high = vec2i(a, b) >> vec2u(15u);
  let low = vec2i(a, b) & vec2i(0x7fff);
  return high.x * high.y + ((high.x * low.y + low.x * high.y + ((low.x * low.y) >> 15u) + 0x4000) >> 15u);
}

// It is never negative, and never divides a negative number.
fn wrap(value: i32, period: i32) -> i32 {
  let rest = i32(u32(max(value, ~value)) % u32(period));
  return select(rest, period - 1 - rest, value < 0);
}

// Rounded down, for a value below 2^30. A GPU's own root can be a little off.
fn wholeRoot(value: i32) -> i32 {
  let root = i32(sqrt(f32(value)));
  return root + i32((root + 1) * (root + 1) <= value) - i32(root * root > value);
}

// To 14 bits, and never too long.
fn lengthOf(parts: vec3i) -> i32 {
  let sizes = abs(parts);
  let shift = u32(max(firstLeadingBit(sizes.x | sizes.y | sizes.z) - 13, 0));
  let short = sizes >> vec3u(shift);
  return wholeRoot(dot(short, short)) << shift;
}

// The last piece only marks the end.
fn splineAt(first: i32, count: i32, position: i32) -> i32 {
  var at = first;
  for (var left = count; left > 1; left -= left >> 1u) {
    let middle = at + (left >> 1u) * PIECE_WORDS;
    at = select(at, middle, position >= terrainWord(middle + PIECE_START));
  }
  let along = max(position - terrainWord(at + PIECE_START), 0) * terrainWord(at + PIECE_STRETCH);
  return terrainWord(at + PIECE_VALUE) + mulHigh(along, terrainWord(at + PIECE_RISE));
}

// From the density of a surface's voxel, and that of its neighbours to the east, to the south and above.
fn slopeFrom(here: i32, east: i32, south: i32, above: i32) -> i32 {
  let across = lengthOf(min(abs(vec3i(east - here, south - here, 0)), vec3i(1 << 29u)));
  let shift = u32(max(firstLeadingBit(across | (here - above)) - 21, 0));
  return min(((across >> shift) << SLOPE_SCALE) / max((here - above) >> shift, 1), MAX_SLOPE);
}

// The middle of a voxel in half blocks, where the first block's is 0. `size` is in blocks, and `limit` in voxels.
fn middleOf(voxel: i32, size: i32, limit: i32) -> i32 {
  return (2 * clamp(voxel, -limit, limit) + 1) * size - 1;
}
