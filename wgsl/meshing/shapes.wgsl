// Twin of src/meshing/shapes.ts: the template faces of blocks that are not cubes.
import constants::{CHUNK, CONNECTS, ID_MASK, NO_FACING, PADDED, RULE_FLUID, RULE_FLUSH, RULE_OWN_LAYER, SLOT_SLOPED};
import constants::{SPAN_COUNT_SHIFT, SPAN_LEVEL_SHIFT};
import package::common::bits::lowestBit;
import package::common::slices::sliceTexel;
import package::meshing::emit::{advance, writeQuad};
import package::meshing::faces::{facingStride, isCovered, isHidden, loadVoxel};
import package::meshing::fluids::{cornerHeights, isSameFluid, shapeTable};
import package::meshing::occlusion::occlusionAt;
import package::meshing::quad::{packCell, packQuadHigh, packQuadLow, voxelLayer, voxelShade};
import package::meshing::row::{JOB_ROWS, rows};

const UP = 2u;

// From 0 to 255. It repeats with each chunk, which no eye can tell.
fn chanceAt(cell: u32) -> u32 {
  let mixed = (cell + 1u) * 0x3c6ef35fu;
  return ((mixed ^ (mixed >> 15u)) * 0x2c1b3c6du) >> 24u;
}

fn ruleHolds(voxel: u32, texel: vec2i, rule: u32, traits: u32, level: u32) -> bool {
  let hiddenBy = rule & 7u;
  if hiddenBy != NO_FACING {
    let neighbour = loadVoxel(texel + facingStride(hiddenBy));
    if (traits & RULE_FLUID) != 0u && isSameFluid(voxel, neighbour) { return false; }
    // A sloped top lies below whatever is above it.
    if !(level > 0u && hiddenBy == UP) && isHidden(voxel, neighbour, hiddenBy) { return false; }
  }
  let needs = (rule >> 3u) & 7u;
  if needs == NO_FACING { return true; }
  let neighbour = loadVoxel(texel + facingStride(needs));
  return (neighbour & CONNECTS) != 0u || isCovered(neighbour, needs);
}

fn ruleOcclusion(texel: vec2i, traits: u32) -> u32 {
  let facing = (traits >> 16u) & 7u;
  if facing == NO_FACING { return 0u; }
  let front = texel + facingStride(facing) * i32((traits & RULE_FLUSH) != 0u);
  return occlusionAt(front, select(vec2i(1, 0), vec2i(0, 1), facing < 2u), vec2i(0, select(PADDED, 1, (facing & 6u) == UP)));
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
  let span = shapeTable[1u + (voxel & ID_MASK)];
  let level = span >> SPAN_LEVEL_SHIFT;
  let first = shapeTable[0] + 2u * (span & ((1u << SPAN_COUNT_SHIFT) - 1u));
  let end = first + 2u * ((span & ((1u << SPAN_LEVEL_SHIFT) - 1u)) >> SPAN_COUNT_SHIFT);
  let packedCell = packCell(vec3u(cell));
  let chance = chanceAt(packedCell);
  @if(WRITE) let shade = voxelShade(loadVoxel(texel + facingStride(UP)));
  @if(WRITE) var heights = 0u;
  @if(WRITE) if level > 0u { heights = cornerHeights(texel, voxel); }
  if first == end { return; }
  var at = first;
  loop {
    let rule = shapeTable[at];
    let traits = shapeTable[at + 1u];
    if chance >= (traits & 255u) && chance <= ((traits >> 8u) & 255u) && ruleHolds(voxel, texel, rule, traits, level) {
      let layer = (rule >> 6u) & 3u;
      let place = advance(select(layer, voxelLayer(voxel), layer == RULE_OWN_LAYER));
      @if(WRITE) {
        let index = rule >> 14u;
        let corners = ruleOcclusion(texel, traits) | (heights >> 8u);
        writeQuad(place, vec2u(
          packQuadLow(packedCell, (index & 0x7fffu) | ((heights & 255u) << 7u), shade),
          packQuadHigh(voxel, corners | (rule & (u32(SLOT_SLOPED) << 8u)) | ((index >> 15u) << 14u)),
        ));
      }
    }
    continuing {
      at += 2u;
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
