// One invocation paints one column of one job: first every voxel from the top down, and then what few of them need.
// Twin of src/terrain/graph/cpu/ground.ts.
import constants::{CHUNK, G_DEPTH, G_ROCK_ROWS, G_SKY_ROWS, MAX_CANOPY, PADDED, PADDED_AREA};
import package::common::slices::sliceTexel;
import package::terrain::graph::loads::{loadColumn, loadPlane, loadRow};
import package::terrain::graph::masks::{fromHigher, highestRow, lowestRow, noteVoxel, rowBit, softOnes, withRowBelow};
import package::terrain::graph::ores::placeOres;
import package::terrain::graph::point::{
  beginGraph, GRAPH_HAS_COVER, GRAPH_HAS_ORES, GRAPH_HAS_SLOPE, graphWords, point, rowsAbove,
};
import package::terrain::graph::stages::{graphBlock, graphDensity, graphNumbers, graphOpen};
import package::terrain::graph::surfaces::paintSurface;
import package::terrain::graph::values::softRows;
import package::terrain::kernels::columns::{cornerOf, Pick, picks, squareCell};
import package::terrain::strip::{beginStrip, paint, stripFrom, stripTo};

var<private> solid: vec2u;

fn paintNext(row: i32, voxel: i32, isSolid: bool) {
  if row >= stripFrom && row < stripTo { paint(row, voxel); }
  if GRAPH_HAS_COVER == 1 { noteVoxel(voxel); }
  solid = withRowBelow(solid, isSolid);
  point.depth = select(0, min(point.depth + point.size, graphWords[G_DEPTH]), isSolid);
}

// From `top` down to `bottom`, with no slope. Rows that are known to be rock need no density.
fn paintRows(pick: Pick, cell: vec2i, top: i32, bottom: i32, areRock: bool) {
  if top < bottom { return; }
  var row = top;
  loadPlane(pick, cell, (top & ~3) + 4);
  loop {
    let plane = row & ~3;
    loadPlane(pick, cell, plane);
    loop {
      loadRow(pick, row, plane);
      if areRock {
        paintNext(row, graphBlock(0), true);
      } else {
        let isSolid = graphDensity(0) > 0;
        paintNext(row, select(graphOpen(0), graphBlock(0), isSolid), isSolid);
      }
      continuing {
        row--;
        break if (row & 3) == 3 || row < bottom;
      }
    }
    continuing {
      break if row < bottom;
    }
  }
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= PADDED_AREA { return; }
  let pick = picks[id.y];
  let cell = squareCell(i32(id.x), PADDED);
  let base = pick.chunk.y * CHUNK;
  beginGraph(pick.level);
  beginStrip(sliceTexel(pick.job, vec3i(cell.x, 0, cell.y) - 1), base - 1);
  _ = graphNumbers(0);
  loadColumn(pick, cell);
  lowestRow = stripFrom - GRAPH_HAS_COVER * MAX_CANOPY;
  let top = base + CHUNK + rowsAbove();
  let sky = clamp(graphWords[G_SKY_ROWS + pick.level], lowestRow, top + 1);
  let rock = clamp(graphWords[G_ROCK_ROWS + pick.level], lowestRow, sky);
  // The row over the top counts as solid, and as deep.
  solid = vec2u(1u, 0u);
  point.depth = graphWords[G_DEPTH];
  for (var row = top; row >= sky; row--) { paintNext(row, 0, false); }
  paintRows(pick, cell, sky - 1, rock, false);
  paintRows(pick, cell, rock - 1, lowestRow, true);

  var surfaces = solid & ~fromHigher(solid, 1u) & ~rowBit(top + 1);
  if GRAPH_HAS_COVER + GRAPH_HAS_SLOPE > 0 && any(surfaces != vec2u()) {
    loop {
      paintSurface(pick, cell, highestRow(surfaces), solid);
      continuing {
        surfaces ^= rowBit(highestRow(surfaces));
        break if all(surfaces == vec2u());
      }
    }
  }
  if GRAPH_HAS_ORES == 1 && pick.level == 0u { placeOres(cornerOf(pick) + cell, base, solid); }
  if GRAPH_HAS_COVER == 1 { softRows[pick.job * PADDED_AREA + id.x] = softOnes; }
}
