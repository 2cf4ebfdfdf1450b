// Twin of src/terrain/trees.ts. A cell's hash picks its tree's place, species, variant and turn.
import constants::{
  BIOME_TREE_COUNT, BIOME_TREES, FINE_STAMP_WORDS, IS_CLEARED, ROOT_DEPTH, SPECIES_FAR_LEAVES, SPECIES_HEIGHT,
  SPECIES_LEAVES, SPECIES_STAMPS, SPECIES_WOOD, TREE_CELL_SHIFT, TREE_REACH, VARIANT_WORDS,
};
import package::terrain::biomes::{biomeAt, speciesFor};
import package::terrain::hash::{hash2, scramble};
import package::terrain::height::{isUnderSea, roundedTop};
import package::terrain::strip::{paint, painted, paintRun, stripFrom, stripTo};
import package::terrain::structures::isNearStructure;
import package::terrain::survey::surveySlope;
import package::terrain::table::{terrainSeed, terrainWord, voxelMiddle};

struct TreeSite {
  // The ground's height at the trunk, in sixteenths.
  height: i32,
  // Where its species' record starts: 0 if the cell has no tree.
  species: i32,
}

fn treeHash(cellX: i32, cellZ: i32) -> u32 {
  return hash2(terrainSeed(420), cellX, cellZ);
}

// The trunk's block along one axis. It avoids the cell's last block, so no two trunks touch.
fn trunkAt(cell: i32, bits: u32) -> i32 {
  return (cell << TREE_CELL_SHIFT) + i32(((bits & 15u) * 7u) >> 4u);
}

fn findTree(cellX: i32, cellZ: i32) -> TreeSite {
  let hash = treeHash(cellX, cellZ);
  let x = trunkAt(cellX, hash >> 16u);
  let z = trunkAt(cellZ, hash >> 20u);
  let ground = surveySlope(x, z, 0u);
  if ((ground.y & IS_CLEARED) != 0 || isUnderSea(ground.x) || isNearStructure(voxelMiddle(x, 0u), voxelMiddle(z, 0u))) {
    return TreeSite(ground.x, 0);
  }
  return TreeSite(ground.x, speciesFor(biomeAt(x, z, 0u, ground.x, ground.z), i32(hash & 0xffffu)));
}

// The first and last cell whose tree may reach a column of voxels, along one axis.
fn firstTreeCell(position: i32, level: u32) -> i32 {
  return (position - (i32(TREE_REACH) >> level)) >> (TREE_CELL_SHIFT - level);
}

fn lastTreeCell(position: i32, level: u32) -> i32 {
  return (position + (i32(TREE_REACH) >> level)) >> (TREE_CELL_SHIFT - level);
}

// Paints one tree into a column of voxels, from `open` up. Leaves never cover wood, which gives in one turn what
// the twin gives by painting all leaves first.
fn paintTree(x: i32, z: i32, level: u32, open: i32, cellX: i32, cellZ: i32, site: TreeSite) {
  let hash = treeHash(cellX, cellZ);
  let reach = i32(TREE_REACH) >> level;
  var u = x - (trunkAt(cellX, hash >> 16u) >> level);
  var v = z - (trunkAt(cellZ, hash >> 20u) >> level);
  if max(abs(u), abs(v)) > reach { return; }
  if ((hash & 0x1000000u) != 0u) { u = -u; }
  if ((hash & 0x2000000u) != 0u) { v = -v; }
  let side = 2 * reach + 1;
  let place = select(v + reach + (u + reach) * side, u + reach + (v + reach) * side, (hash & 0x4000000u) != 0u);
  let variant = site.species + SPECIES_STAMPS + i32(hash >> 28u) * VARIANT_WORDS;
  let at = variant + i32(level) * FINE_STAMP_WORDS + 3 * place;
  let base = roundedTop(site.height, level) - ROOT_DEPTH;
  let first = max(max(open, stripFrom) - base, 0);
  let end = min(stripTo - base, 32);
  if first >= end { return; }
  let woodMask = u32(terrainWord(at));
  let leafMask = u32(terrainWord(at + 1)) | (u32(terrainWord(at + 2)) & hash2(hash, x, z));
  let wood = terrainWord(site.species + SPECIES_WOOD);
  let leaves = terrainWord(site.species + select(SPECIES_FAR_LEAVES, SPECIES_LEAVES, level == 0u));
  var mask = (woodMask | leafMask) & (0xffffffffu << u32(first)) & (0xffffffffu >> u32(32 - end));
  while mask != 0u {
    let bit = mask & (~mask + 1u);
    mask ^= bit;
    // The exponent of a power of two is exact, and GLSL has no other way to find the lowest bit.
    let y = base + i32(bitcast<u32>(f32(bit)) >> 23u) - 127;
    let isWood = (woodMask & bit) != 0u;
    if isWood || painted[y - stripFrom] >= 0 { paint(y, select(leaves, -wood - 2, isWood)); }
  }
}

// From afar a wood is a layer of leaves on the ground, as rough as the level can show.
fn paintCanopy(x: i32, z: i32, level: u32, height: i32, biome: i32) {
  let count = terrainWord(biome + BIOME_TREE_COUNT);
  if count == 0 { return; }
  let density = terrainWord(biome + BIOME_TREES + 2 * count - 1);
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
