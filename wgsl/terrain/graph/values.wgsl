// What a graph's kernels hand on. Chunks above each other share their columns' values
// (src/backend/webgpu/geometry/column-cache.ts).
import constants::{LATTICE, MAX_BATCH, MAX_PLANES, MAX_ROWS, PADDED_AREA, SURVEYED};
import package::terrain::graph::point::{GRAPH_COLUMN_VALUES, GRAPH_LATTICE_VALUES, GRAPH_ROW_VALUES};
import package::terrain::kernels::columns::Pick;

var<storage, read_write> columnValues: array<i32>;
// Less their lowest six bits.
var<storage, read_write> latticeValues: array<i32>;
var<storage, read_write> rowValues: array<i32>;
// Each column's `softOnes`.
var<storage, read_write> softRows: array<vec2u, MAX_BATCH * PADDED_AREA>;

// From one value to the next of the same column, row or point.
const COLUMN_STRIDE = SURVEYED * SURVEYED;
const ROW_STRIDE = MAX_ROWS;
const LATTICE_STRIDE = MAX_PLANES * LATTICE * LATTICE;

fn columnValueAt(pick: Pick, i: i32, column: i32) -> i32 {
  return (pick.place * GRAPH_COLUMN_VALUES + i) * COLUMN_STRIDE + column;
}

// Rows, lines and planes count from four voxels before the chunk.
fn rowValueAt(pick: Pick, i: i32, row: i32) -> i32 {
  return (i32(pick.job) * GRAPH_ROW_VALUES + i) * ROW_STRIDE + row;
}

fn latticeValueAt(pick: Pick, i: i32, line: i32, plane: i32) -> i32 {
  return (i32(pick.job) * GRAPH_LATTICE_VALUES + i) * LATTICE_STRIDE + plane * (LATTICE * LATTICE) + line;
}
