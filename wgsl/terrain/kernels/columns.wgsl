// What the kernels hand on about the ground under each chunk. Chunks above each other share one place in these
// buffers (src/backend/webgpu/geometry/column-cache.ts).
import constants::{CACHED_COLUMNS, CHUNK, MAX_BATCH, PLACE_RECORDS, SURVEYED, TREE_CELLS};
import package::terrain::trees::{firstTreeCell, TreeSite};

// A job that has work in this dispatch, which has a row of workgroups for each.
struct Pick {
  // In chunks of the level.
  chunk: vec3i,
  level: u32,
  job: u32,
  place: i32,
}

struct ColumnRecord {
  height: i32,
  road: i32,
  biome: i32,
}

const GRID_RECORDS = SURVEYED * SURVEYED;

var<storage> picks: array<Pick, MAX_BATCH>;
// A place holds `SURVEYED`² records from the corner of the chunk's apron. Then come three for each tree cell: its
// trunk's column, and those to the east and south.
var<storage, read_write> columns: array<ColumnRecord, CACHED_COLUMNS * PLACE_RECORDS>;
// A place holds a square of `treeCells` sites a side, from the first cell that reaches the apron.
var<storage, read_write> sites: array<TreeSite, CACHED_COLUMNS * TREE_CELLS * TREE_CELLS>;

// The first column of the chunk's apron.
fn cornerOf(pick: Pick) -> vec2i {
  return pick.chunk.xz * CHUNK - 1;
}

// The nth cell of a square, row by row. Exact for sides up to 35 and n below 1,600, without a division.
fn squareCell(n: i32, side: i32) -> vec2i {
  let row = i32((f32(n) + 0.5) / f32(side));
  return vec2i(n - row * side, row);
}

fn firstCellOf(pick: Pick) -> vec2i {
  let corner = cornerOf(pick);
  return vec2i(firstTreeCell(corner.x, pick.level), firstTreeCell(corner.y, pick.level));
}

// A voxel's place from the chunk's corner as one word: x, and from bit 16 z. Both are positive for any trunk in reach.
fn siteSpot(fromCorner: vec2i) -> i32 {
  return dot(fromCorner + CHUNK, vec2i(1, 0x10000));
}
