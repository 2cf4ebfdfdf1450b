// Takes a column's values from the kernels before. `cell` is its place from the corner of the chunk's apron.
import constants::{CHUNK, LATTICE, SURVEYED};
import package::terrain::graph::column::lowerPlane;
import package::terrain::graph::point::{
  enterRow, GRAPH_COLUMN_VALUES, GRAPH_HAS_ROWS, GRAPH_HAS_SLOPE, GRAPH_LATTICE_VALUES, GRAPH_ROW_VALUES, ofColumn, ofRow,
};
import package::terrain::graph::values::{columnValueAt, columnValues, latticeValueAt, latticeValues, rowValueAt, rowValues};
import package::terrain::kernels::columns::Pick;

fn loadColumn(pick: Pick, cell: vec2i) {
  for (var i = 0; i < GRAPH_COLUMN_VALUES; i++) {
    let at = columnValueAt(pick, i, cell.x + cell.y * SURVEYED);
    ofColumn[i].x = columnValues[at];
    if GRAPH_HAS_SLOPE == 1 { ofColumn[i] = vec3i(ofColumn[i].x, columnValues[at + 1], columnValues[at + SURVEYED]); }
  }
}

// The plane at that row becomes the one below.
fn loadPlane(pick: Pick, cell: vec2i, plane: i32) {
  let line = dot((cell + 3) >> vec2u(2u), vec2i(1, LATTICE));
  var i = 0;
  loop {
    let at = latticeValueAt(pick, i, line, (plane >> 2u) - pick.chunk.y * (CHUNK / 4) + 1);
    let corners = vec4i(latticeValues[at], latticeValues[at + 1], latticeValues[at + LATTICE], latticeValues[at + LATTICE + 1]);
    lowerPlane(i, corners, (cell + 3) & vec2i(3));
    continuing {
      i++;
      break if i == GRAPH_LATTICE_VALUES;
    }
  }
}

fn loadRow(pick: Pick, row: i32, plane: i32) {
  enterRow(row, plane);
  var i = 0;
  if GRAPH_HAS_ROWS == 1 {
    loop {
      ofRow[i] = rowValues[rowValueAt(pick, i, row - pick.chunk.y * CHUNK + 4)];
      continuing {
        i++;
        break if i == GRAPH_ROW_VALUES;
      }
    }
  }
}
