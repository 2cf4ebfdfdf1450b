// One invocation works out the noises that depend on y, up one line of one job's lattice.
import constants::{CHUNK, G_SKY_ROWS, LATTICE};
import package::terrain::graph::point::{
  beginGraph, enterColumn, enterRow, GRAPH_LATTICE_VALUES, GRAPH_LINE_VALUES, graphWords, kept, ofLine, rowsAbove,
};
import package::terrain::graph::stages::{graphLattice, graphLines};
import package::terrain::graph::values::{latticeValueAt, latticeValues};
import package::terrain::kernels::columns::{picks, squareCell};

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= LATTICE * LATTICE { return; }
  let pick = picks[id.y];
  let first = pick.chunk * CHUNK - 4;
  beginGraph(pick.level);
  enterColumn(first.xz + 4 * squareCell(i32(id.x), LATTICE));
  _ = graphLines(0);
  for (var i = 0; i < GRAPH_LINE_VALUES; i++) { ofLine[i] = kept[i]; }
  let planes = min(((CHUNK + rowsAbove()) >> 2u) + 3, (graphWords[G_SKY_ROWS + pick.level] >> 2u) - (first.y >> 2u) + 1);
  for (var plane = 0; plane < planes; plane++) {
    enterRow(first.y + 4 * plane, 0);
    _ = graphLattice(0);
    for (var i = 0; i < GRAPH_LATTICE_VALUES; i++) { latticeValues[latticeValueAt(pick, i, i32(id.x), plane)] = kept[i] >> 6u; }
  }
}
