// Twin of src/terrain/graph/cpu/cover.ts: plants in full detail, and from afar a layer of leaves in place of trees.
import constants::{ID_MASK, MAX_CANOPY, MAX_TREE_LEVEL, SPECIES_FAR_LEAVES, SPECIES_HEIGHT, TREE_CELL_SHIFT};
import package::terrain::graph::column::openAbove;
import package::terrain::graph::point::point;
import package::terrain::graph::soft::paintOverAir;
import package::terrain::graph::stages::{graphPlant, graphTree};
import package::terrain::hash::{hash2, hash3};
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

// Of the surface that has been entered, before its own voxel is painted. Returns what that is to be.
fn paintCover(column: vec2i, row: i32, ground: i32) -> i32 {
  var voxel = 0;
  var rise = 1;
  if point.level == 0u {
    point.roll = i32(hash3(terrainSeed(410), column.x, row, column.y) & 0xffffu);
    voxel = graphPlant(0);
  } else if point.level > MAX_TREE_LEVEL {
    point.roll = canopyRoll(column, point.level);
    let species = graphTree(0);
    if species == 0 { return ground; }
    voxel = terrainWord(species + SPECIES_FAR_LEAVES);
    rise = canopyRise(species, column, point.level);
  }
  if voxel == 0 { return ground; }
  if (openAbove(row) & ID_MASK) != 0 { return ground; }
  for (var up = 1; up <= rise; up++) { paintOverAir(row + up, row + 1, voxel); }
  return select(ground, voxel, rise == 0);
}
