// A strip that knows which of its voxels are air, and which a tree can grow into. The slice texture cannot be read here.
import constants::{CLEAR, ID_MASK, LIQUID, OPAQUE};
import package::terrain::strip::{paint, stripFrom};

var<private> airRows: vec2u;
var<private> softOnes: vec2u;

// None for a row outside the strip.
fn rowBit(y: i32) -> vec2u {
  let row = u32(y - stripFrom);
  return select(vec2u(), vec2u(1u << (row & 31u)), vec2(row < 32u, row - 32u < 2u));
}

fn isSoft(voxel: i32) -> bool {
  return (voxel & (OPAQUE | CLEAR | LIQUID)) == 0;
}

// Paints the row below the last one, from the top of the strip down.
fn paintNext(y: i32, voxel: i32) {
  paint(y, voxel);
  airRows = 2u * airRows + vec2u(u32((voxel & ID_MASK) == 0), airRows.x >> 31u);
  softOnes = 2u * softOnes + vec2u(u32(isSoft(voxel)), softOnes.x >> 31u);
}

// The same masks while `paintNext` has come down to `reached`.
fn paintOverAir(y: i32, reached: i32, voxel: i32) {
  let bit = rowBit(y - max(reached - stripFrom, 0)) & airRows;
  if all(bit == vec2u()) { return; }
  paint(y, voxel);
  if (voxel & ID_MASK) != 0 { airRows ^= bit; }
  if !isSoft(voxel) { softOnes &= ~bit; }
}

fn paintOverSoft(y: i32, voxel: i32) {
  let bit = rowBit(y) & softOnes;
  if all(bit == vec2u()) { return; }
  paint(y, voxel);
  if !isSoft(voxel) { softOnes ^= bit; }
}
