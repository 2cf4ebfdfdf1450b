// One invocation paints the trees and then the structures that reach one column of one job. Twin of
// src/terrain/graph/cpu/furnish.ts.
import constants::{
  CHUNK, COARSE_TURN, MAX_CANOPY, MODEL_CELLS, MODEL_SINK, MODEL_SIZE, PADDED, PADDED_AREA, ROOT_DEPTH, SCATTER_STRUCTURES,
  SPECIES_FAR_LEAVES, SPECIES_LEAVES, SPECIES_WOOD, TREE_REACH,
};
import package::common::bits::lowestBit;
import package::common::slices::sliceTexel;
import package::terrain::graph::scatter::{cellHash, scattered, scatterOf};
import package::terrain::graph::masks::{hasRow, lowestRow, repaint, softOnes};
import package::terrain::graph::values::softRows;
import package::terrain::hash::hash2;
import package::terrain::kernels::columns::{cornerOf, picks, squareCell};
import package::terrain::strip::{beginStrip, paint, stripFrom, stripTo};
import package::terrain::table::terrainWord;
import package::terrain::trees::stampAt;

// A tree grows through air and plants, and around all else.
fn paintTree(column: vec2i, level: u32, site: vec4i, hash: u32, isWood: bool) {
  let offset = column - site.xz;
  if max(abs(offset.x), abs(offset.y)) > i32(TREE_REACH) >> level { return; }
  let at = stampAt(site.w, hash, offset, level);
  let leaves = u32(terrainWord(at + 1)) | (u32(terrainWord(at + 2)) & hash2(hash, column.x, column.y));
  let voxel = terrainWord(site.w + select(select(SPECIES_FAR_LEAVES, SPECIES_LEAVES, level == 0u), SPECIES_WOOD, isWood));
  for (var left = select(leaves, u32(terrainWord(at)), isWood); left != 0u; left &= left - 1u) {
    let y = site.y - ROOT_DEPTH + lowestBit(left);
    if hasRow(softOnes, y) { repaint(y, voxel); }
  }
}

// A coarse voxel takes the cell at its corner.
fn paintStructure(column: vec2i, level: u32, site: vec4i, hash: u32) {
  let size = vec3i(terrainWord(site.w + MODEL_SIZE), terrainWord(site.w + MODEL_SIZE + 1), terrainWord(site.w + MODEL_SIZE + 2));
  let sink = terrainWord(site.w + MODEL_SINK);
  let turns = i32(hash >> 24u) & 3;
  let offset = column - site.xz;
  let turned = select(offset, vec2i(offset.y, -offset.x), (turns & 1) == 1) * (1 - (turns & 2));
  let cell = (turned << vec2u(level)) + (size.xz >> vec2u(1u));
  if any(cell < vec2i()) || any(cell >= size.xz) { return; }
  let cells = site.w + MODEL_CELLS + (cell.x + cell.y * size.x) * size.y;
  for (var layer = sink & ((1i << level) - 1); layer < size.y; layer += 1i << level) {
    let y = site.y + ((layer - sink) >> level);
    let block = terrainWord(cells + layer);
    if block != 0 && y >= stripFrom && y < stripTo { paint(y, terrainWord(block + select(COARSE_TURN, turns, level == 0u))); }
  }
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= PADDED_AREA { return; }
  let pick = picks[id.y];
  let fromCorner = squareCell(i32(id.x), PADDED);
  let column = cornerOf(pick) + fromCorner;
  beginStrip(sliceTexel(pick.job, vec3i(fromCorner.x, 0, fromCorner.y) - 1), pick.chunk.y * CHUNK - 1);
  lowestRow = stripFrom - MAX_CANOPY;
  softOnes = softRows[pick.job * PADDED_AREA + id.x];
  // Wood, leaves and structures.
  for (var coat = 0; coat < 3; coat++) {
    let kind = coat >> 1u;
    let scatter = scatterOf(pick, kind);
    let first = ((column - scatter.reach) >> vec2u(scatter.shift)) - scatter.first;
    let last = min(((column + scatter.reach) >> vec2u(scatter.shift)) - scatter.first, scatter.cells - 1);
    for (var z = first.y; z <= last.y; z++) {
      let row = scatter.start + z * scatter.cells.x * scatter.bands;
      for (var at = row + first.x * scatter.bands; at < row + (last.x + 1) * scatter.bands; at++) {
        let site = scattered[at];
        if site.w == 0 { continue; }
        let hash = cellHash(kind, site.xz >> vec2u(scatter.shift));
        if kind == SCATTER_STRUCTURES { paintStructure(column, pick.level, site, hash); } else { paintTree(column, pick.level, site, hash, coat == 0); }
      }
    }
  }
}
