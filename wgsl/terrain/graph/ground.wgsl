// One invocation goes down one column of one job, and paints its ground, its ores and what covers and fills it. Twin of
// src/terrain/graph/cpu/ground.ts.
import constants::{
  CHUNK, G_DEPTH, LATTICE, MAX_CANOPY, ORE_DEPTH, ORE_MAX_Y, ORE_MIN_Y, ORE_VOXEL, ORE_WORDS, PADDED, PADDED_AREA,
  SURVEYED, T_ORES,
};
import package::common::slices::sliceTexel;
import package::terrain::graph::column::{lowerPlane, slopeAt};
import package::terrain::graph::cover::paintCover;
import package::terrain::graph::point::{
  beginGraph, enterRow, GRAPH_COLUMN_VALUES, GRAPH_COVER_VALUES, GRAPH_LATTICE_VALUES, GRAPH_SLOPE_VALUES, graphWords,
  ofColumn, point, rowsAbove,
};
import package::terrain::graph::soft::{paintNext, softOnes};
import package::terrain::graph::stages::{graphBlock, graphDensity, graphOpen};
import package::terrain::graph::values::{columnValueAt, columnValues, latticeValueAt, latticeValues, softRows};
import package::terrain::kernels::columns::{cornerOf, Pick, picks, squareCell};
import package::terrain::ores::oreVein;
import package::terrain::strip::{beginStrip, stripFrom, stripTo};
import package::terrain::table::headerWord;

fn loadColumn(pick: Pick, fromCorner: vec2i) {
  for (var i = 0; i < GRAPH_COLUMN_VALUES; i++) {
    let at = columnValueAt(pick, i, fromCorner.x + fromCorner.y * SURVEYED);
    ofColumn[i].x = columnValues[at];
    if GRAPH_SLOPE_VALUES != 0 { ofColumn[i] = vec3i(ofColumn[i].x, columnValues[at + 1], columnValues[at + SURVEYED]); }
  }
}

fn loadPlane(pick: Pick, fromCorner: vec2i, plane: i32) {
  let line = dot((fromCorner + 3) >> vec2u(2u), vec2i(1, LATTICE));
  for (var i = 0; i < GRAPH_LATTICE_VALUES; i++) {
    let at = latticeValueAt(pick, i, line, plane);
    let corners = vec4i(latticeValues[at], latticeValues[at + 1], latticeValues[at + LATTICE], latticeValues[at + LATTICE + 1]);
    lowerPlane(i, corners, (fromCorner + 3) & vec2i(3));
  }
}

// A cell's vein with only the bits of one column, which are 9 apart.
fn veinOf(column: vec2i, cellY: i32) -> i32 {
  let within = column & vec2i(3);
  if point.level != 0u || any(within == vec2i(3)) { return 0; }
  let vein = oreVein(column.x >> 2u, cellY, column.y >> 2u);
  let bits = (vein >> u32(within.x + 3 * within.y)) & 0x40201;
  return select(0, bits | (vein & 0x78000000), bits != 0);
}

fn withOre(voxel: i32, vein: i32, row: i32) -> i32 {
  let at = T_ORES + (vein >> 27u) * ORE_WORDS;
  let isWithin = row >= headerWord(at + ORE_MIN_Y) && row <= headerWord(at + ORE_MAX_Y);
  let isOre = isWithin && (((vein & 0x40201) >> u32(9 * (row & 3))) & 1) == 1;
  return select(voxel, headerWord(at + ORE_VOXEL), isOre);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= PADDED_AREA { return; }
  let pick = picks[id.y];
  let fromCorner = squareCell(i32(id.x), PADDED);
  let column = cornerOf(pick) + fromCorner;
  let base = pick.chunk.y * CHUNK;
  beginGraph(pick.level);
  beginStrip(sliceTexel(pick.job, vec3i(fromCorner.x, 0, fromCorner.y) - 1), base - 1);
  loadColumn(pick, fromCorner);

  let deep = graphWords[G_DEPTH];
  let top = base + CHUNK + rowsAbove();
  let bottom = stripFrom - select(0, select(MAX_CANOPY, 1, pick.level == 0u), GRAPH_COVER_VALUES != 0);
  var above = 0;
  point.depth = deep;
  loadPlane(pick, fromCorner, ((top - base) >> 2u) + 2);
  for (var plane = top & ~3; plane + 3 >= bottom; plane -= 4) {
    loadPlane(pick, fromCorner, ((plane - base) >> 2u) + 1);
    let vein = veinOf(column, plane >> 2u);
    for (var row = min(plane + 3, top); row >= max(plane, bottom); row--) {
      enterRow(row, plane);
      let density = graphDensity(0);
      var voxel = 0;
      if density > 0 {
        if GRAPH_SLOPE_VALUES != 0 && point.depth == 0 { point.slope = slopeAt(density, above); }
        if point.depth == deep { point.slope = 0; }
        if row < stripTo {
          voxel = graphBlock(0);
          if vein != 0 && point.depth >= ORE_DEPTH { voxel = withOre(voxel, vein, row); }
          if GRAPH_COVER_VALUES != 0 && point.depth == 0 { voxel = paintCover(column, row, voxel); }
        }
        point.depth = min(point.depth + point.size, deep);
      } else {
        voxel = graphOpen(0);
        point.depth = 0;
      }
      above = density;
      if row >= stripFrom && row < stripTo { paintNext(row, voxel); }
    }
  }
  softRows[pick.job * PADDED_AREA + id.x] = softOnes;
}
