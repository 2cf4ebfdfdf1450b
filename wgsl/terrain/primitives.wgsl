// Twin of src/terrain/classic/features/primitives.ts: superellipsoids on a 27-slice box. Positions are in sixteenths from the
// structure's origin and a voxel is 2^shift of them, so the same functions serve voxels finer than a block.
// Corners are normalised to 1,024ths before any power is taken, and no product passes 2^24.
import constants::{
  PRIMITIVE_CELL_COUNT, PRIMITIVE_CELLS, PRIMITIVE_CENTRE, PRIMITIVE_CORNER, PRIMITIVE_HALF, PRIMITIVE_INSIDE,
  PRIMITIVE_MAX, PRIMITIVE_MAX_SHIFT, PRIMITIVE_MIN, PRIMITIVE_PLAN, PRIMITIVE_PROFILE, PRIMITIVE_WALL,
  PRIMITIVE_WORDS,
};
import package::terrain::materials::materialVoxel;
import package::terrain::strip::{paint, stripFrom, stripTo};
import package::terrain::table::terrainWord;

const UNIT = 1024;

// Rounded down, for values below 2^22. The float is only a guess, within one of the root, and integers settle it.
fn squareRoot(value: i32) -> i32 {
  let guess = i32(sqrt(f32(max(value, 1))));
  return guess - i32(guess * guess > value) + i32((guess + 1) * (guess + 1) <= value);
}

// (a^n + b^n)^(1/n)
fn superLength(exponent: i32, a: i32, b: i32) -> i32 {
  if exponent == 0 { return max(a, b); }
  if exponent == 1 { return a + b; }
  if exponent == 2 { return squareRoot(a * a + b * b); }
  let aa = (a * a) >> 10u;
  let bb = (b * b) >> 10u;
  return squareRoot(squareRoot(aa * aa + bb * bb) << 10u);
}

// (1 - r^n)^(1/n)
fn superHeight(exponent: i32, r: i32) -> i32 {
  if exponent == 0 { return UNIT; }
  if exponent == 1 { return UNIT - r; }
  if exponent == 2 { return squareRoot(UNIT * UNIT - r * r); }
  let rr = (r * r) >> 10u;
  return squareRoot(squareRoot(UNIT * UNIT - rr * rr) << 10u);
}

// How far into its corner slice an offset from the centre lies: 0 in the middle slice, above 1,024 outside.
fn cornerShare(at: i32, axis: i32, offset: i32, inset: i32) -> i32 {
  let room = terrainWord(at + PRIMITIVE_HALF + axis) - inset - abs(offset);
  if room < 0 { return UNIT + 1; }
  let corner = terrainWord(at + PRIMITIVE_CORNER + axis) - inset;
  if room >= corner { return 0; }
  return ((corner - room) << 10u) / corner;
}

// Half the height of the shape, shrunk by `inset`, over a point of the ground plane: negative beside it.
fn halfHeight(at: i32, x: i32, z: i32, inset: i32) -> i32 {
  let a = cornerShare(at, 0, x, inset);
  let b = cornerShare(at, 2, z, inset);
  if max(a, b) > UNIT { return -1; }
  let r = superLength(terrainWord(at + PRIMITIVE_PLAN), a, b);
  if r > UNIT { return -1; }
  let corner = max(terrainWord(at + PRIMITIVE_CORNER + 1) - inset, 0);
  let rise = (corner * superHeight(terrainWord(at + PRIMITIVE_PROFILE), r)) >> 10u;
  return terrainWord(at + PRIMITIVE_HALF + 1) - inset - corner + rise;
}

// How far a point of the ground plane lies inside a primitive's box.
fn cellDepth(at: i32, x: i32, z: i32) -> i32 {
  return min(
    terrainWord(at + PRIMITIVE_HALF) - abs(x - terrainWord(at + PRIMITIVE_CENTRE)),
    terrainWord(at + PRIMITIVE_HALF + 2) - abs(z - terrainWord(at + PRIMITIVE_CENTRE + 2)),
  );
}

// By how much a primitive is the nearest of its cells. Negative in another's cell, and small along a joint.
fn cellLead(at: i32, x: i32, z: i32) -> i32 {
  var lead = 0x10000;
  for (var i = 0; i < terrainWord(at + PRIMITIVE_CELL_COUNT); i++) {
    let other = terrainWord(at + PRIMITIVE_CELLS) + i * PRIMITIVE_WORDS;
    if other != at { lead = min(lead, cellDepth(at, x, z) - cellDepth(other, x, z)); }
  }
  return lead;
}

fn touchesColumn(at: i32, x: i32, z: i32, shift: u32) -> bool {
  return x >= terrainWord(at + PRIMITIVE_MIN) && x < terrainWord(at + PRIMITIVE_MAX)
    && z >= terrainWord(at + PRIMITIVE_MIN + 2) && z < terrainWord(at + PRIMITIVE_MAX + 2)
    && i32(shift) <= terrainWord(at + PRIMITIVE_MAX_SHIFT);
}

// Paints a primitive into the column at (x, z), which it must touch. `originY` is the structure's, in sixteenths.
fn paintPrimitive(at: i32, x: i32, z: i32, originY: i32, shift: u32) {
  let lead = cellLead(at, x, z);
  let u = x - terrainWord(at + PRIMITIVE_CENTRE);
  let w = z - terrainWord(at + PRIMITIVE_CENTRE + 2);
  let outer = halfHeight(at, u, w, 0);
  if lead < 0 || outer < 0 { return; }
  // A wall is never thinner than a voxel, and rooms are filled in where voxels are larger than blocks.
  let size = 1i << shift;
  let inside = terrainWord(at + PRIMITIVE_INSIDE);
  let wall = terrainWord(at + PRIMITIVE_WALL);
  var inner = -1;
  if wall != 0 && (shift <= 4u || inside < 0) { inner = halfHeight(at, u, w, max(wall, size)); }

  let centre = terrainWord(at + PRIMITIVE_CENTRE + 1);
  let toVoxel = originY + size - (size >> 1u) - 1;
  let first = (max(centre - outer, terrainWord(at + PRIMITIVE_MIN + 1)) + toVoxel) >> shift;
  let end = (min(centre + outer, terrainWord(at + PRIMITIVE_MAX + 1)) + toVoxel) >> shift;
  for (var y = max(first, stripFrom); y < min(end, stripTo); y++) {
    let v = y * size + (size >> 1u) - originY - centre;
    if v < -inner || v >= inner {
      paint(y, materialVoxel(at, u, v, w, shift, inner >= 0, lead, outer - v));
    } else if inside >= 0 {
      paint(y, inside);
    }
  }
}
