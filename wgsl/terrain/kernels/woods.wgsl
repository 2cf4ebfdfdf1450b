// `paintTrees` of src/terrain/classic/voxel.ts, from the sites of the job's place.
import constants::{TREE_CELLS, TREE_REACH};
import package::terrain::column::Column;
import package::terrain::height::seaTop;
import package::terrain::kernels::columns::{firstCellOf, Pick, sites, siteSpot};
import package::common::bits::lowestBit;
import package::terrain::trees::{firstTreeCell, paintTree};

// A bit for each of the 3 × 3 sites from `first` whose trunk is within reach of the spot, four bits a row. It may
// name a site too many, which `paintTree` passes over.
fn sitesInReach(first: i32, spot: i32, reach: i32) -> u32 {
  var near = 0u;
  var row = first;
  var bits = vec3u(1u, 2u, 4u);
  loop {
    let away = vec3u(vec3i(sites[row].spot, sites[row + 1].spot, sites[row + 2].spot) - spot + reach * 0x10001);
    let side = vec3u(u32(2 * reach + 1));
    near += dot(bits, vec3u(((away & vec3u(0xffffu)) < side) & (away < side * 0x10000u)));
    continuing {
      row += TREE_CELLS;
      bits *= 16u;
      break if bits.x > 0x100u;
    }
  }
  return near;
}

// All leaves come before any wood. A tree that has wood in this column gets a second turn, from bit 16 up.
fn paintTrees(column: Column, pick: Pick, fromCorner: vec2i) {
  let level = column.level;
  let open = max(column.top, seaTop(level));
  let firstCell = vec2i(firstTreeCell(column.x, level), firstTreeCell(column.z, level));
  let first = pick.place * TREE_CELLS * TREE_CELLS + dot(firstCell - firstCellOf(pick), vec2i(1, TREE_CELLS));
  var left = sitesInReach(first, siteSpot(fromCorner), i32(TREE_REACH) >> level);
  if left == 0u { return; }
  loop {
    let turn = lowestBit(left);
    let step = vec2i(turn, turn >> 2u) & vec2i(3);
    let site = sites[first + step.x + step.y * TREE_CELLS];
    let hasWood = paintTree(column.x, column.z, level, open, firstCell + step, site, turn >= 16);
    let bit = left & (0u - left);
    left ^= bit + select(0u, bit * 0x10000u, hasWood);
    continuing {
      break if left == 0u;
    }
  }
}
