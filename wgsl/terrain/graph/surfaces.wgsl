// What a surface adds to a column: blocks that go by its slope, plants in full detail, and from afar a layer of leaves in
// place of trees. Twin of src/terrain/graph/cpu/cover.ts.
import constants::{
  ID_MASK, MAX_CANOPY, MAX_TREE_LEVEL, SLOPE_DEPTH, SPECIES_FAR_LEAVES, SPECIES_HEIGHT, TREE_CELL_SHIFT,
};
import package::terrain::graph::arithmetic::slopeFrom;
import package::terrain::graph::loads::{loadPlane, loadRow};
import package::terrain::graph::masks::{airRows, hasRow, repaint};
import package::terrain::graph::point::{GRAPH_HAS_COVER, GRAPH_HAS_SLOPE, point};
import package::terrain::graph::stages::{graphBlock, graphDensity, graphOpen, graphPlant, graphTree};
import package::terrain::hash::{hash2, hash3};
import package::terrain::kernels::columns::{cornerOf, Pick};
import package::terrain::strip::stripFrom;
import package::terrain::table::{terrainSeed, terrainWord};
import package::terrain::trees::treeHash;

// A crown covers more than its cell. Beyond the level whose voxels are cells, only woods show.
fn canopyRoll(column: vec2i, level: u32) -> i32 {
  let cell = column >> vec2u(TREE_CELL_SHIFT - min(level, TREE_CELL_SHIFT));
  let roll = i32(treeHash(cell.x, cell.y) & 0xffffu);
  return select(roll >> 1u, 0x2400 + (roll >> 3u), level > TREE_CELL_SHIFT);
}

fn canopyRise(species: i32, column: vec2i, level: u32) -> i32 {
  let share = 128 + i32(hash2(0u, column.x, column.y) & 63u);
  return min((((terrainWord(species + SPECIES_HEIGHT) * share) >> 12u) + (point.size >> 2u)) >> level, MAX_CANOPY);
}

// The voxel that covers the surface that has been entered, or 0, and how far it rises.
fn coverOf(column: vec2i, row: i32) -> vec2i {
  if point.level == 0u {
    point.roll = i32(hash3(terrainSeed(410), column.x, row, column.y) & 0xffffu);
    return vec2i(graphPlant(0), 1);
  }
  point.roll = canopyRoll(column, point.level);
  let species = graphTree(0);
  if species == 0 || point.level <= MAX_TREE_LEVEL { return vec2i(); }
  return vec2i(terrainWord(species + SPECIES_FAR_LEAVES), canopyRise(species, column, point.level));
}

// From the surface that has been entered, as far down as its slope counts.
fn paintSoil(pick: Pick, cell: vec2i, surface: i32, solid: vec2u) {
  var row = surface;
  loop {
    loadRow(pick, row, row & ~3);
    repaint(row, graphBlock(0));
    if (row & 3) == 0 && row > stripFrom { loadPlane(pick, cell, row - 4); }
    continuing {
      row--;
      point.depth += point.size;
      break if point.depth >= SLOPE_DEPTH || row < stripFrom || !hasRow(solid, row);
    }
  }
}

fn paintSurface(pick: Pick, cell: vec2i, row: i32, solid: vec2u) {
  let plane = row & ~3;
  loadPlane(pick, cell, plane + 4);
  loadPlane(pick, cell, plane);
  loadRow(pick, row + 1, plane);
  let above = graphDensity(0);
  let isInAir = (graphOpen(0) & ID_MASK) == 0;
  loadRow(pick, row, plane);
  point.depth = 0;
  if GRAPH_HAS_SLOPE == 1 { point.slope = slopeFrom(graphDensity(0), graphDensity(1), graphDensity(2), above); }
  var cover = vec2i();
  if GRAPH_HAS_COVER == 1 && isInAir { cover = coverOf(cornerOf(pick) + cell, row); }
  if GRAPH_HAS_SLOPE == 1 { paintSoil(pick, cell, row, solid); }
  if cover.x == 0 { return; }
  if cover.y == 0 { repaint(row, cover.x); }
  for (var y = row + 1; y <= row + cover.y; y++) {
    if hasRow(airRows, y) { repaint(y, cover.x); }
  }
}
