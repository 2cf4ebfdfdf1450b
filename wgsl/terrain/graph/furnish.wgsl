// One invocation paints the trees, or under STRUCTURES the structures, that reach one column of one job. Twin of
// src/terrain/graph/cpu/furnish.ts.
import constants::{
  CHUNK, COARSE_TURN, MAX_CANOPY, MODEL_CELLS, MODEL_SINK, MODEL_SIZE, PADDED, PADDED_AREA, ROOT_DEPTH,
  SCATTER_STRUCTURES, SCATTER_TREES, SPECIES_FAR_LEAVES, SPECIES_LEAVES, SPECIES_WOOD,
};
import package::common::slices::sliceTexel;
import package::terrain::graph::masks::{lowestRow, softOnes};
import package::terrain::graph::scatter::{cellHash, scattered, scatterOf};
import package::terrain::graph::values::softRows;
import package::terrain::hash::hash2;
import package::terrain::kernels::columns::{cornerOf, picks, squareCell};
import package::terrain::strip::{beginStrip, paint, stripFrom, stripTo};
import package::terrain::table::terrainWord;
import package::terrain::trees::stampAt;

// Wood also grows through the leaves of other trees.
var<private> openToWood: vec2u;

// A stamp's mask as rows of the strip, which lie from bit `MAX_CANOPY` on.
fn rowsOf(mask: u32, site: vec4i) -> vec2u {
  let up = site.y - ROOT_DEPTH - lowestRow - vec2i(0, 32);
  let moved = select(vec2u(mask) >> vec2u(-up), vec2u(mask) << vec2u(up), up >= vec2i());
  return select(vec2u(), moved, abs(up) < vec2i(32)) & vec2u(~((1u << MAX_CANOPY) - 1u), (1u << (PADDED + MAX_CANOPY - 32)) - 1u);
}

// A tree grows through air and plants, and around all else.
@if(!STRUCTURES)
fn paintSite(column: vec2i, level: u32, site: vec4i, hash: u32) {
  let at = stampAt(site.w, hash, column - site.xz, level);
  let wood = rowsOf(u32(terrainWord(at)), site) & openToWood;
  let crown = u32(terrainWord(at + 1)) | (u32(terrainWord(at + 2)) & hash2(hash, column.x, column.y));
  let voxels = vec2i(terrainWord(site.w + SPECIES_WOOD), terrainWord(site.w + select(SPECIES_FAR_LEAVES, SPECIES_LEAVES, level == 0u)));
  var left = wood | (rowsOf(crown, site) & softOnes);
  openToWood &= ~wood;
  softOnes &= ~left;
  loop {
    let bit = select(left & (0u - left), vec2u(left.x & (0u - left.x), 0u), left.x != 0u);
    let y = lowestRow + i32(firstTrailingBit(bit.x | bit.y)) + select(32, 0, left.x != 0u);
    if any(bit != vec2u()) { paint(y, select(voxels.y, voxels.x, any((bit & wood) != vec2u()))); }
    left ^= bit;
    continuing {
      break if all(left == vec2u());
    }
  }
}

// A coarse voxel takes the cell at its corner.
@if(STRUCTURES)
fn paintSite(column: vec2i, level: u32, site: vec4i, hash: u32) {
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
  openToWood = softOnes;
  var kind = SCATTER_TREES;
  @if(STRUCTURES) { kind = SCATTER_STRUCTURES; }
  let scatter = scatterOf(pick, kind);
  let first = ((column - scatter.reach) >> vec2u(scatter.shift)) - scatter.first;
  let last = ((column + scatter.reach) >> vec2u(scatter.shift)) - scatter.first;
  let span = (last.x - first.x + 1) * scatter.bands;
  var start = scatter.start + (first.x + first.y * scatter.cells.x) * scatter.bands;
  var rows = last.y - first.y + 1;
  var at = start;
  loop {
    // A short loop passes over the sites that are empty, so that neighbours reach the costly part together.
    var found = -1;
    loop {
      found = select(-1, at, scattered[at].w != 0);
      at++;
      if at == start + span {
        start += scatter.cells.x * scatter.bands;
        at = start;
        rows--;
      }
      continuing {
        break if found >= 0 || rows == 0;
      }
    }
    let site = scattered[max(found, 0)];
    if found >= 0 && all(abs(column - site.xz) <= vec2i(scatter.reach)) {
      paintSite(column, pick.level, site, cellHash(kind, site.xz >> vec2u(scatter.shift)));
    }
    continuing {
      break if rows == 0;
    }
  }
}
