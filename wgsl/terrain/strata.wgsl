// Twin of src/terrain/classic/strata.ts: what a column holds from the sky down to the floor.
import constants::{
  BIOME_SOIL, BIOME_SOIL_DEPTH, LAYER_SHIFT, MAX_CAVE_LEVEL, MAX_SOIL, ROOF_TOP, STRATA_PERIOD, T_BELOW_FLOOR,
  T_FLOOR, T_FLOOR_Y, T_ROOF, T_SEA, T_STRATA,
};
import package::terrain::caves::{caveReach, isCave};
import package::terrain::column::Column;
import package::terrain::height::seaTop;
import package::terrain::ores::oreVoxel;
import package::terrain::table::{headerWord, terrainWord};

fn openVoxel(y: i32, level: u32) -> i32 {
  if y < seaTop(level) { return headerWord(T_SEA); }
  let roof = headerWord(T_ROOF);
  return select(0, 3 << LAYER_SHIFT, roof != 0 && y < (terrainWord(roof + ROOF_TOP) >> level));
}

// The voxel at `y` below the column's top, given its `caveLid`, and the blended cave noises and ore vein there.
fn groundVoxel(column: Column, y: i32, lid: i32, cave: i32, vein: i32) -> i32 {
  let level = column.level;
  // Multiplying is quicker than shifting on a software adapter, and the same elsewhere.
  let size = 1i << level;
  let blockY = y * size;
  let depth = (column.top - 1 - y) * size;
  if blockY <= headerWord(T_FLOOR_Y) && (depth > 0 || level == 0u) {
    let isFloor = level <= MAX_CAVE_LEVEL && y == (headerWord(T_FLOOR_Y) >> level);
    return select(headerWord(T_BELOW_FLOOR), headerWord(T_FLOOR), isFloor);
  }
  if level <= MAX_CAVE_LEVEL && depth >= lid && isCave(cave, caveReach(blockY)) {
    return min(depth >> 2u, 3) << LAYER_SHIFT;
  }
  if depth < MAX_SOIL && depth < terrainWord(column.biome + BIOME_SOIL_DEPTH) {
    return terrainWord(column.biome + BIOME_SOIL + depth);
  }
  if vein != 0 {
    let ore = oreVoxel(vein, column.x, y, column.z);
    if ore != 0 { return ore; }
  }
  // Strata rise and fall a little with the ground above them.
  return headerWord(T_STRATA + ((blockY - ((column.top * size) >> 4u)) & (STRATA_PERIOD - 1)));
}
