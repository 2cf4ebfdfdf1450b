// The sites of trees or structures that can reach a chunk. Twin of src/terrain/graph/cpu/sites.ts.
import constants::{
  BAND_START, CHUNK, G_SCATTERS, MAX_BATCH, MAX_SITES, SCATTER_CELL_SHIFT, SCATTER_HEIGHT, SCATTER_LEVELS, SCATTER_REACH,
  SCATTER_SINK, SCATTER_WORDS,
};
import package::terrain::graph::point::graphWords;
import package::terrain::hash::hash2;
import package::terrain::kernels::columns::{cornerOf, Pick};
import package::terrain::table::terrainSeed;

// A job's sites of each scatter, with bands running fastest, then x, then z. Each has the first voxel over the ground,
// and where the record of its species or model starts: 0 if there is none.
var<storage, read_write> scattered: array<vec4i, MAX_BATCH * 2 * MAX_SITES>;

struct Scatter {
  first: vec2i,
  // 0 at a level that does not show it.
  cells: vec2i,
  firstBand: i32,
  bands: i32,
  // The lowest surface from which anything reaches the chunk.
  lowest: i32,
  // In voxels, and log2 of a cell's.
  reach: i32,
  shift: u32,
  start: i32,
}

fn scatterOf(pick: Pick, scatter: i32) -> Scatter {
  let at = G_SCATTERS + scatter * SCATTER_WORDS;
  let blocks = vec3i(graphWords[at + SCATTER_REACH], graphWords[at + SCATTER_HEIGHT], graphWords[at + SCATTER_SINK]);
  let extent = (blocks + vec3i(0, 1, 1) * ((1i << pick.level) - 1)) >> vec3u(pick.level);
  let shift = u32(max(graphWords[at + SCATTER_CELL_SHIFT] - i32(pick.level), 0));
  let first = (cornerOf(pick) - extent.x) >> vec2u(shift);
  let last = (cornerOf(pick) + CHUNK + 1 + extent.x) >> vec2u(shift);
  let bands = pick.chunk.y + ((vec2i(-extent.y, CHUNK + extent.z) - 1 - BAND_START) >> vec2u(5u));
  let cells = select(vec2i(), last - first + 1, i32(pick.level) < graphWords[at + SCATTER_LEVELS]);
  return Scatter(first, cells, bands.x, bands.y - bands.x + 1, pick.chunk.y * CHUNK - extent.y - 1, extent.x, shift, (2 * i32(pick.job) + scatter) * MAX_SITES);
}

fn cellHash(scatter: i32, cell: vec2i) -> u32 {
  return hash2(terrainSeed(420 + 2 * scatter), cell.x, cell.y);
}
