// What the kernels hand on about each job's columns.
import constants::SURVEYED;
import package::terrain::trees::TreeSite;

struct ColumnRecord {
  height: i32,
  road: i32,
  biome: i32,
}

// At n: where job n's records lie, and the nth job that must survey its own (src/backend/webgpu/column-cache.ts).
var<storage> columnJobs: array<vec2u>;
// `SURVEYED`² records a place, starting at the corner of a chunk's apron.
var<storage, read_write> columns: array<ColumnRecord>;
// `TREE_CELLS`² sites a job, starting at the first cell that reaches its apron.
var<storage, read_write> sites: array<TreeSite>;

// Coordinates run from -1 to 33.
fn columnIndex(job: u32, cell: vec3i) -> i32 {
  return i32(columnJobs[job].x) * (SURVEYED * SURVEYED) + cell.x + 1 + (cell.z + 1) * SURVEYED;
}

// The lowest cell of the column that an invocation stands for, in a square of this side.
fn columnCell(invocation: u32, side: u32) -> vec3i {
  let row = invocation / side;
  return vec3i(i32(invocation - row * side), 0, i32(row)) - 1;
}
