// One invocation works out what depends on x and z alone, for one column of one place.
import constants::SURVEYED;
import package::terrain::graph::point::{beginGraph, enterColumn, GRAPH_COLUMN_VALUES, kept};
import package::terrain::graph::stages::graphColumns;
import package::terrain::graph::values::{columnValueAt, columnValues};
import package::terrain::kernels::columns::{cornerOf, picks, squareCell};

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= SURVEYED * SURVEYED { return; }
  let pick = picks[id.y];
  beginGraph(pick.level);
  enterColumn(cornerOf(pick) + squareCell(i32(id.x), SURVEYED));
  _ = graphColumns(0);
  for (var i = 0; i < GRAPH_COLUMN_VALUES; i++) { columnValues[columnValueAt(pick, i, i32(id.x))] = kept[i]; }
}
