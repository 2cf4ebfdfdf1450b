// What the kernels hand on about each job's columns.
import constants::SURVEYED;
import package::terrain::trees::TreeSite;

struct ColumnRecord {
  height: i32,
  road: i32,
  biome: i32,
}

// `SURVEYED`² records a job, starting at the corner of its apron.
var<storage, read_write> columns: array<ColumnRecord>;
// `TREE_CELLS`² sites a job, starting at the first cell that reaches its apron.
var<storage, read_write> sites: array<TreeSite>;

// Coordinates run from -1 to 33.
fn columnIndex(job: u32, cell: vec3i) -> i32 {
  return i32(job) * (SURVEYED * SURVEYED) + cell.x + 1 + (cell.z + 1) * SURVEYED;
}

// The lowest cell of the column that an invocation stands for, in a square of this side.
fn columnCell(invocation: u32, side: u32) -> vec3i {
  let row = invocation / side;
  return vec3i(i32(invocation - row * side), 0, i32(row)) - 1;
}
