// Twin of `interpolate` in src/terrain/graph/cpu/evaluation/evaluator.ts.
import package::terrain::graph::point::{planeAbove, planeBelow};

// Moves one of the lattice's values down a plane. `corners` are those of the cell, and `within` is the column's place.
fn lowerPlane(i: i32, corners: vec4i, within: vec2i) {
  let east = within.x + vec3i(0, 1, 0);
  let south = within.y + vec3i(0, 0, 1);
  let near = 4 * corners.x + (corners.y - corners.x) * east;
  let far = 4 * corners.z + (corners.w - corners.z) * east;
  planeAbove[i] = planeBelow[i];
  planeBelow[i] = 4 * near + (far - near) * south;
}
