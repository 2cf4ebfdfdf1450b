// Twin of src/meshing/fluids.ts: the sloped top of a fluid that does not fill its block.
import constants::{FLUID, ID_MASK, LIQUID, PADDED, SHAPED, SPAN_LEVEL_SHIFT};
import package::meshing::faces::loadVoxel;

// `ShapeTable.words`.
var<storage> shapeTable: array<u32>;

// Heights are in fifteenths of a block.
const FULL = 15u;

// Clear fluids are all one, and so are the others.
fn isSameFluid(voxel: u32, other: u32) -> bool {
  return ((voxel ^ other) & (LIQUID | FLUID)) == 0u;
}

// The mean of the four blocks around a corner, where air counts as empty and other blocks not at all. It is full if one of
// them is, or lies under more of the fluid.
fn cornerHeight(first: vec2i, voxel: u32) -> u32 {
  var sum = 0u;
  var count = 0u;
  for (var i = 0; i < 4; i++) {
    let at = first + vec2i(i & 1, i >> 1u);
    let other = loadVoxel(at);
    if isSameFluid(voxel, other) {
      var level = 0u;
      if (other & SHAPED) != 0u { level = shapeTable[1u + (other & ID_MASK)] >> SPAN_LEVEL_SHIFT; }
      if level == 0u || isSameFluid(voxel, loadVoxel(at + vec2i(0, PADDED))) { return FULL; }
      sum += 3u * (FULL - 2u * level);
      count += 3u;
    } else if (other & ID_MASK) == 0u {
      count++;
    }
  }
  return max((2u * sum + count) / (2u * count), 1u);
}

// Four bits for each upper corner, with x running fastest.
fn cornerHeights(texel: vec2i, voxel: u32) -> u32 {
  var heights = 0u;
  for (var i = 0; i < 4; i++) { heights |= cornerHeight(texel + vec2i(i & 1, i >> 1u) - 1, voxel) << (4u * u32(i)); }
  return heights;
}
