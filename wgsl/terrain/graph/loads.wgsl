// Takes a column's values from the kernels before. `cell` is its place from the corner of the chunk's apron.
import constants::{CHUNK, LATTICE, SURVEYED};
import package::terrain::graph::column::lowerPlane;
import package::terrain::graph::point::{enterRow, GRAPH_HAS_SLOPE, ofColumn, ofRow};
import package::terrain::graph::values::{
  COLUMN_STRIDE, columnValueAt, columnValues, LATTICE_STRIDE, latticeValueAt, latticeValues, ROW_STRIDE, rowValueAt, rowValues,
};
import package::terrain::kernels::columns::Pick;

// Of the column, in its cell of the lattice.
var<private> within: vec2i;

// These load the ith value, from where the first lies.
fn graphLoadColumn(i: i32, first: i32) {
  let at = first + i * COLUMN_STRIDE;
  ofColumn[i].x = columnValues[at];
  if GRAPH_HAS_SLOPE == 1 { ofColumn[i] = vec3i(ofColumn[i].x, columnValues[at + 1], columnValues[at + SURVEYED]); }
}

fn graphLoadPlane(i: i32, first: i32) {
  let at = first + i * LATTICE_STRIDE;
  lowerPlane(i, vec4i(latticeValues[at], latticeValues[at + 1], latticeValues[at + LATTICE], latticeValues[at + LATTICE + 1]), within);
}

fn graphLoadRow(i: i32, first: i32) {
  ofRow[i] = rowValues[first + i * ROW_STRIDE];
}

// Stand-ins, as in stages.wgsl. Each becomes a call for every value: with a loop, the arrays might not stay in registers.
fn graphLoadColumns(first: i32) -> i32 { graphLoadColumn(0, first); return 0; }
fn graphLoadPlanes(first: i32) -> i32 { graphLoadPlane(0, first); return 0; }
fn graphLoadRows(first: i32) -> i32 { graphLoadRow(0, first); return 0; }

fn loadColumn(pick: Pick, cell: vec2i) {
  // The kernel binds these, whatever its graph reads.
  _ = columnValues[0] + latticeValues[0] + rowValues[0];
  within = (cell + 3) & vec2i(3);
  _ = graphLoadColumns(columnValueAt(pick, 0, cell.x + cell.y * SURVEYED));
}

// The plane at that row becomes the one below.
fn loadPlane(pick: Pick, cell: vec2i, plane: i32) {
  let line = dot((cell + 3) >> vec2u(2u), vec2i(1, LATTICE));
  _ = graphLoadPlanes(latticeValueAt(pick, 0, line, (plane >> 2u) - pick.chunk.y * (CHUNK / 4) + 1));
}

fn loadRow(pick: Pick, row: i32, plane: i32) {
  enterRow(row, plane);
  _ = graphLoadRows(rowValueAt(pick, 0, row - pick.chunk.y * CHUNK + 4));
}
