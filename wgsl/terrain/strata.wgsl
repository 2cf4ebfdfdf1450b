// Twin of src/terrain/strata.ts: what a column holds from the sky down to the floor.
import constants::{
  LAYER_SHIFT, MAX_CAVE_LEVEL, STRATA_PERIOD, T_BELOW_FLOOR, T_FLOOR, T_FLOOR_Y, T_SEA, T_SEA_LEVEL, T_SOIL,
  T_SOIL_DEPTH, T_STRATA,
};
import package::terrain::caves::{caveReach, isCave};
import package::terrain::height::seaTop;
import package::terrain::ores::oreVoxel;
import package::terrain::table::terrainWord;

// Blocks of ground that caves leave under the sea and its shore.
const SEABED = 6;

fn openVoxel(y: i32, level: u32) -> i32 {
  return select(0, terrainWord(T_SEA), y < seaTop(level));
}

// The voxel at `y < top`, given the blended cave noises and the ore vein there.
fn groundVoxel(x: i32, y: i32, z: i32, level: u32, top: i32, cave: i32, vein: i32) -> i32 {
  // Multiplying is quicker than shifting on a software adapter, and the same elsewhere.
  let size = 1i << level;
  let blockY = y * size;
  let depth = (top - 1 - y) * size;
  if blockY <= terrainWord(T_FLOOR_Y) && (depth > 0 || level == 0u) {
    let isFloor = level <= MAX_CAVE_LEVEL && y == (terrainWord(T_FLOOR_Y) >> level);
    return select(terrainWord(T_BELOW_FLOOR), terrainWord(T_FLOOR), isFloor);
  }
  if level <= MAX_CAVE_LEVEL && isCave(cave, caveReach(blockY)) {
    if depth >= SEABED || top * size >= terrainWord(T_SEA_LEVEL) + SEABED { return min(depth >> 2u, 3) << LAYER_SHIFT; }
  }
  if depth < terrainWord(T_SOIL_DEPTH) { return terrainWord(T_SOIL + depth); }
  if vein != 0 {
    let ore = oreVoxel(vein, x, y, z);
    if ore != 0 { return ore; }
  }
  // Strata rise and fall a little with the ground above them.
  return terrainWord(T_STRATA + ((blockY - ((top * size) >> 4u)) & (STRATA_PERIOD - 1)));
}
