import constants::{MAX_BATCH, PADDED_AREA};

// 32 voxels in a line, one bit each. A job's first 34² rows run along x, at `y * 34 + z`. Its second 34² run
// along z, at `y * 34 + x`. Both count from the apron.
struct Row {
  opaque: u32,
  // Opaque or clear.
  cubes: u32,
  fluid: u32,
  // Shapes, and transparent cubes that are not fluid: whether they hide a face takes a look at both voxels.
  odd: u32,
  // The voxel equals the one before it in the row.
  same: u32,
  // Whether the apron is opaque: bit 0 before the row, and bit 31 after it.
  ends: u32,
}

const JOB_ROWS = 2 * PADDED_AREA;

@if(!BUILD_ROWS) var<storage> rows: array<Row, MAX_BATCH * JOB_ROWS>;
@if(BUILD_ROWS) var<storage, read_write> rows: array<Row, MAX_BATCH * JOB_ROWS>;
