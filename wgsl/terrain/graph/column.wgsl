// Going down a column. Twin of src/terrain/graph/cpu/evaluator.ts.
import package::terrain::graph::arithmetic::slopeFrom;
import package::terrain::graph::point::{enterRow, GRAPH_SLOPE_VALUES, planeAbove, planeBelow};
import package::terrain::graph::stages::{graphDensity, graphOpen};

// Moves one of the lattice's values down a plane. `corners` are those of the cell, and `within` is the column's place.
fn lowerPlane(i: i32, corners: vec4i, within: vec2i) {
  let east = within.x + vec3i(0, 1, 0);
  let south = within.y + vec3i(0, 0, 1);
  let near = 4 * corners.x + (corners.y - corners.x) * east;
  let far = 4 * corners.z + (corners.w - corners.z) * east;
  planeAbove[i] = planeBelow[i];
  planeBelow[i] = 4 * near + (far - near) * south;
}

// Of the solid voxel that has been entered, under an open one.
fn slopeAt(here: i32, above: i32) -> i32 {
  if GRAPH_SLOPE_VALUES == 0 { return 0; }
  return slopeFrom(here, graphDensity(1), graphDensity(2), above);
}

fn openAbove(row: i32) -> i32 {
  enterRow(row + 1, row & ~3);
  let voxel = graphOpen(0);
  enterRow(row, row & ~3);
  return voxel;
}
