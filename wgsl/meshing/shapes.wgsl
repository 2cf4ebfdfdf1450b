// Twin of src/meshing/shapes.ts: the template faces of blocks that are not cubes.
import constants::{CHUNK, CONNECTS, ID_MASK, NO_FACING, PADDED};
import package::common::bits::lowestBit;
import package::common::slices::sliceTexel;
import package::meshing::emit::{advance, writeQuad};
import package::meshing::faces::{facingStride, isCovered, isHidden, loadVoxel};
import package::meshing::quad::{packCell, packQuadHigh, packQuadLow, voxelLayer, voxelShade};
import package::meshing::row::{JOB_ROWS, rows};

// `BlockRegistry.shapeTable`.
var<storage> shapeTable: array<u32>;

fn ruleHolds(voxel: u32, texel: vec2i, rule: u32) -> bool {
  let hiddenBy = rule & 7u;
  if hiddenBy != NO_FACING && isHidden(voxel, loadVoxel(texel + facingStride(hiddenBy)), hiddenBy) { return false; }
  let needs = (rule >> 3u) & 7u;
  if needs == NO_FACING { return true; }
  let neighbour = loadVoxel(texel + facingStride(needs));
  return (neighbour & CONNECTS) != 0u || isCovered(neighbour, needs);
}

fn rowShapes(job: u32, y: i32, z: u32) -> u32 {
  let row = i32(job * JOB_ROWS + z + 1u) + (y + 1) * PADDED;
  return rows[row].odd & ~rows[row].cubes;
}

// A bit for each row along x, at that z, that has a shape.
fn shapedRows(job: u32, z: u32) -> u32 {
  var busy = 0u;
  for (var y = CHUNK - 1; y >= 0; y--) { busy += busy + u32(rowShapes(job, y, z) != 0u); }
  return busy;
}

fn emitShape(job: u32, cell: vec3i) {
  let texel = sliceTexel(job, cell);
  let voxel = loadVoxel(texel);
  let span = shapeTable[voxel & ID_MASK];
  @if(WRITE) let shade = voxelShade(loadVoxel(texel + facingStride(2u)));
  var at = span & 0xfffffu;
  let end = at + (span >> 20u);
  loop {
    let rule = shapeTable[at];
    if ruleHolds(voxel, texel, rule) {
      let place = advance(voxelLayer(voxel));
      @if(WRITE) {
        writeQuad(place, vec2u(packQuadLow(packCell(vec3u(cell)), rule >> 6u, shade), packQuadHigh(voxel, 0u)));
      }
    }
    continuing {
      at++;
      break if at >= end;
    }
  }
}

// The slices stand upright, so that the plants of a level meadow are shared among all invocations. One loop takes
// a shape a turn, whatever its row.
fn shapeSlice(job: u32, z: u32, busyRows: u32) {
  var busy = busyRows;
  var left = 0u;
  loop {
    let y = lowestBit(busy);
    if left == 0u { left = rowShapes(job, y, z); }
    emitShape(job, vec3i(lowestBit(left), y, i32(z)));
    continuing {
      left &= left - 1u;
      busy &= busy - u32(left == 0u);
      break if busy == 0u;
    }
  }
}
