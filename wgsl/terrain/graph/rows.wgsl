// One invocation works out what is costly and depends on y alone, for one row of one job.
import constants::CHUNK;
import package::terrain::graph::point::{beginGraph, enterRow, GRAPH_ROW_VALUES, kept};
import package::terrain::graph::stages::graphRows;
import package::terrain::graph::values::{rowValueAt, rowValues};
import package::terrain::kernels::columns::picks;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let pick = picks[id.y];
  beginGraph(pick.level);
  enterRow(pick.chunk.y * CHUNK - 4 + i32(id.x), 0);
  _ = graphRows(0);
  for (var i = 0; i < GRAPH_ROW_VALUES; i++) { rowValues[rowValueAt(pick, i, i32(id.x))] = kept[i]; }
}
