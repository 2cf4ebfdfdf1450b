// Twin of src/meshing/shapes.ts: the template faces of blocks that are not cubes.
import constants::{CHUNK, CONNECTS, ID_MASK, NO_FACING, PADDED};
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

// A bit for each row along x, at that height, that has a shape.
fn shapedRows(job: u32, y: u32) -> u32 {
  var busy = 0u;
  for (var z = 0u; z < CHUNK; z++) {
    busy |= u32(rows[job * JOB_ROWS + (y + 1u) * PADDED + z + 1u].shaped != 0u) << z;
  }
  return busy;
}

fn shapeSlice(job: u32, y: u32, busyRows: u32) {
  for (var busy = busyRows; busy != 0u; busy &= busy - 1u) {
    let z = firstTrailingBit(busy);
    for (var left = rows[job * JOB_ROWS + (y + 1u) * PADDED + z + 1u].shaped; left != 0u; left &= left - 1u) {
      let cell = vec3u(firstTrailingBit(left), y, z);
      let texel = sliceTexel(job, vec3i(cell));
      let voxel = loadVoxel(texel);
      let span = shapeTable[voxel & ID_MASK];
      @if(WRITE) let shade = voxelShade(loadVoxel(texel + facingStride(2u)));
      for (var at = span & 0xfffffu; at < (span & 0xfffffu) + (span >> 20u); at++) {
        if !ruleHolds(voxel, texel, shapeTable[at]) { continue; }
        let place = advance(voxelLayer(voxel));
        @if(WRITE) {
          let low = packQuadLow(packCell(cell), shapeTable[at] >> 6u, shade);
          writeQuad(place, vec2u(low, packQuadHigh(voxel, 0u)));
        }
      }
    }
  }
}
