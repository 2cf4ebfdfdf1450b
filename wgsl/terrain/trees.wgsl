// Twin of src/terrain/classic/features/trees.ts. A cell's hash picks its tree's place, species, variant and turn.
import constants::{
  BIOME_TREE_COUNT, BIOME_TREES, FINE_STAMP_WORDS, IS_CLEARED, ROOT_DEPTH, SPECIES_FAR_LEAVES, SPECIES_HEIGHT,
  SPECIES_LEAVES, SPECIES_STAMPS, SPECIES_WOOD, STAND_CHANCE, STAND_WORDS, TREE_CELL_SHIFT, TREE_REACH, VARIANT_WORDS,
};
import package::terrain::biomes::speciesFor;
import package::common::bits::lowestBit;
import package::terrain::hash::{hash2, scramble};
import package::terrain::height::{isUnderSea, roundedTop};
import package::terrain::strip::{paint, paintRun, stripFrom, stripTo};
import package::terrain::structures::isNearStructure;
import package::terrain::table::{terrainSeed, terrainWord, voxelMiddle};

struct TreeSite {
  // The ground's height at the trunk, in sixteenths.
  height: i32,
  // Where its species' record starts: 0 if the cell has no tree.
  species: i32,
  // Its trunk's `siteSpot`, or 0.
  spot: i32,
}

fn treeHash(cellX: i32, cellZ: i32) -> u32 {
  return hash2(terrainSeed(420), cellX, cellZ);
}

// The trunk's block along one axis. It avoids the cell's last block, so no two trunks touch.
fn trunkAt(cell: i32, bits: u32) -> i32 {
  return (cell << TREE_CELL_SHIFT) + i32(((bits & 15u) * 7u) >> 4u);
}

// The block that a cell's trunk stands in.
fn trunkOf(cell: vec2i) -> vec2i {
  let hash = treeHash(cell.x, cell.y);
  return vec2i(trunkAt(cell.x, hash >> 16u), trunkAt(cell.y, hash >> 20u));
}

// The rest of `findTree`, once the trunk's column is surveyed: where its species' record starts, or 0 for no tree.
fn speciesAt(cell: vec2i, height: i32, road: i32, biome: i32) -> i32 {
  let trunk = trunkOf(cell);
  if ((road & IS_CLEARED) != 0 || isUnderSea(height)) { return 0; }
  if isNearStructure(voxelMiddle(trunk.x, 0u), voxelMiddle(trunk.y, 0u)) { return 0; }
  return speciesFor(biome, i32(treeHash(cell.x, cell.y) & 0xffffu));
}

// The first cell whose tree may reach a column of voxels, along one axis.
fn firstTreeCell(position: i32, level: u32) -> i32 {
  return (position - (i32(TREE_REACH) >> level)) >> (TREE_CELL_SHIFT - level);
}

// Where the masks start of a column at that offset from the trunk, within its reach.
fn stampAt(species: i32, hash: u32, offset: vec2i, level: u32) -> i32 {
  let reach = i32(TREE_REACH) >> level;
  let cell = select(offset, -offset, (vec2u(hash) & vec2u(0x1000000u, 0x2000000u)) != vec2u()) + reach;
  let side = 2 * reach + 1;
  let place = select(cell.y + cell.x * side, cell.x + cell.y * side, (hash & 0x4000000u) != 0u);
  return species + SPECIES_STAMPS + i32(hash >> 28u) * VARIANT_WORDS + i32(level) * FINE_STAMP_WORDS + 3 * place;
}

// Paints one tree's wood or leaves into a column of voxels, from `open` up. Returns whether it has wood there.
fn paintTree(x: i32, z: i32, level: u32, open: i32, cell: vec2i, site: TreeSite, isWood: bool) -> bool {
  let hash = treeHash(cell.x, cell.y);
  let reach = i32(TREE_REACH) >> level;
  let offset = vec2i(x - (trunkAt(cell.x, hash >> 16u) >> level), z - (trunkAt(cell.y, hash >> 20u) >> level));
  if max(abs(offset.x), abs(offset.y)) > reach { return false; }
  let at = stampAt(site.species, hash, offset, level);
  let base = roundedTop(site.height, level) - ROOT_DEPTH;
  let first = max(max(open, stripFrom) - base, 0);
  let end = min(stripTo - base, 32);
  if first >= end { return false; }
  let within = (0xffffffffu << u32(first)) & (0xffffffffu >> u32(32 - end));
  let wood = u32(terrainWord(at)) & within;
  let leaves = (u32(terrainWord(at + 1)) | (u32(terrainWord(at + 2)) & hash2(hash, x, z))) & within;
  let kind = select(select(SPECIES_FAR_LEAVES, SPECIES_LEAVES, level == 0u), SPECIES_WOOD, isWood);
  let voxel = terrainWord(site.species + kind);
  var left = select(leaves, wood, isWood);
  loop {
    if left != 0u { paint(base + lowestBit(left), voxel); }
    continuing {
      left &= left - 1u;
      break if left == 0u;
    }
  }
  return wood != 0u;
}

// From afar a wood is a layer of leaves on the ground, as rough as the level can show.
fn paintCanopy(x: i32, z: i32, level: u32, height: i32, biome: i32) {
  let count = terrainWord(biome + BIOME_TREE_COUNT);
  if count == 0 { return; }
  let density = terrainWord(biome + BIOME_TREES + (count - 1) * STAND_WORDS + STAND_CHANCE);
  let isWood = density >= 0x5000;
  let cellShift = TREE_CELL_SHIFT - min(level, TREE_CELL_SHIFT);
  let hash = treeHash(x >> cellShift, z >> cellShift);
  var roll = i32(hash & 0xffffu);
  var share = 160 + i32(scramble(hash) & 63u);
  if level > TREE_CELL_SHIFT {
    if !isWood { return; }
    roll = (i32(treeHash(x >> 1u, z >> 1u) & 0x7fffu) * density) >> 15u;
  } else if cellShift > 0u {
    let isTrunk = (trunkAt(x >> 1u, hash >> 16u) >> level) == x && (trunkAt(z >> 1u, hash >> 20u) >> level) == z;
    if !isTrunk && !isWood { return; }
    share += select(-i32(hash2(hash, x, z) & 63u), 32, isTrunk);
  }
  let species = speciesFor(biome, roll);
  if species == 0 { return; }
  let crown = roundedTop(height + ((terrainWord(species + SPECIES_HEIGHT) * share) >> 8u), level);
  paintRun(roundedTop(height, level) - 1, crown, terrainWord(species + SPECIES_FAR_LEAVES));
}
