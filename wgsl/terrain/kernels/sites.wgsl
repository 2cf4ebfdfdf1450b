// One invocation decides on the tree of one cell of one place.
import constants::{PLACE_RECORDS, TREE_CELLS};
import package::terrain::kernels::columns::{
  columns, cornerOf, firstCellOf, GRID_RECORDS, picks, sites, siteSpot, squareCell,
};
import package::terrain::kernels::points::treeCells;
import package::terrain::trees::{speciesAt, TreeSite, trunkOf};

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let pick = picks[id.y];
  let side = treeCells(pick.level);
  let within = squareCell(i32(id.x), side);
  if within.y >= side { return; }
  let cell = firstCellOf(pick) + within;
  let record = columns[pick.place * PLACE_RECORDS + GRID_RECORDS + 3 * i32(id.x)];
  let species = speciesAt(cell, record.height, record.road, record.biome);
  let spot = siteSpot((trunkOf(cell) >> vec2u(pick.level)) - cornerOf(pick));
  sites[(pick.place * TREE_CELLS + within.y) * TREE_CELLS + within.x] =
    TreeSite(record.height, species, select(0, spot, species != 0));
}
