// What is known of a column's voxels, with a bit for each from `lowestRow` up. The slice texture cannot be read here.
import constants::{CLEAR, ID_MASK, LIQUID, OPAQUE};
import package::terrain::strip::{paint, stripFrom, stripTo};

var<private> lowestRow: i32;
var<private> airRows: vec2u;
// Those that a tree can grow into.
var<private> softOnes: vec2u;

// A mask with one more row below.
fn withRowBelow(mask: vec2u, isSet: bool) -> vec2u {
  return mask + mask + vec2u(u32(isSet), u32(mask.x >= 0x80000000u));
}

// The mask as it is from so many rows higher, which are fewer than 32.
fn fromHigher(mask: vec2u, rows: u32) -> vec2u {
  return vec2u((mask.x >> rows) | ((mask.y * 2u) << (31u - rows)), mask.y >> rows);
}

fn rowBit(y: i32) -> vec2u {
  let row = u32(y - lowestRow);
  return select(vec2u(), vec2u(1u << (row & 31u)), vec2(row < 32u, row - 32u < 32u));
}

fn hasRow(mask: vec2u, y: i32) -> bool {
  return any((mask & rowBit(y)) != vec2u());
}

fn highestRow(mask: vec2u) -> i32 {
  return lowestRow + select(i32(firstLeadingBit(mask.x)), 32 + i32(firstLeadingBit(mask.y)), mask.y != 0u);
}

fn isSoft(voxel: i32) -> bool {
  return (voxel & (OPAQUE | CLEAR | LIQUID)) == 0;
}

// Of the row below the last.
fn noteVoxel(voxel: i32) {
  airRows = withRowBelow(airRows, (voxel & ID_MASK) == 0);
  softOnes = withRowBelow(softOnes, isSoft(voxel));
}

// Nothing happens outside the strip.
fn repaint(y: i32, voxel: i32) {
  if y < stripFrom || y >= stripTo { return; }
  let bit = rowBit(y);
  paint(y, voxel);
  airRows = select(airRows & ~bit, airRows | bit, (voxel & ID_MASK) == 0);
  softOnes = select(softOnes & ~bit, softOnes | bit, isSoft(voxel));
}
