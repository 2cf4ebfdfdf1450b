// Twin of src/terrain/classic/land/survey.ts: the height of a column once roads are graded into the land.
import constants::{
  IS_BRIDGED, IS_CLEARED, IS_EDGE, IS_PAVED, IS_PIER, MAX_ROAD_LENGTH, ROAD_BANK, ROAD_DIRECTION_X,
  ROAD_DIRECTION_Z, ROAD_KIND, ROAD_LENGTH, ROAD_LEVELLED, ROAD_PAVED, ROAD_RISE, ROAD_X, ROAD_Y, ROAD_Z,
  T_ROAD_GRID,
};
import package::terrain::height::isUnderSea;
import package::terrain::table::{gridList, headerWord, terrainWord};

struct Survey {
  // In sixteenths.
  height: i32,
  // What roads do here (src/terrain/classic/table/layout.ts): 0 if nothing.
  road: i32,
}

// Roads nearby vote on the height, the nearest the most, so junctions and bends have no step.
fn gradeRoads(x: i32, z: i32, level: u32, height: i32) -> Survey {
  var votes = 0;
  var weights = 0;
  var hold = 0;
  var nearest = 0x10000;
  var flags = 0;
  for (var list = gridList(headerWord(T_ROAD_GRID), x, z); terrainWord(list) != 0; list++) {
    let at = terrainWord(list);
    let dx = x - terrainWord(at + ROAD_X);
    let dz = z - terrainWord(at + ROAD_Z);
    if max(abs(dx), abs(dz)) > 2 * MAX_ROAD_LENGTH { continue; }
    let span = terrainWord(at + ROAD_LENGTH);
    let along = (dx * terrainWord(at + ROAD_DIRECTION_X) + dz * terrainWord(at + ROAD_DIRECTION_Z)) >> 12u;
    let across = abs(dx * terrainWord(at + ROAD_DIRECTION_Z) - dz * terrainWord(at + ROAD_DIRECTION_X)) >> 12u;
    let within = clamp(along, 0, span);
    let beyond = abs(along - within);
    let away = max(max(across, beyond), ((across + beyond) * 181) >> 8u);
    let reach = terrainWord(at + ROAD_LEVELLED) + ROAD_BANK;
    if away >= reach { continue; }

    let closeness = ((reach - away) << 8u) / reach;
    let squared = (closeness * closeness) >> 8u;
    let weight = ((squared * squared) >> 5u) + 1;
    let y = terrainWord(at + ROAD_Y) + ((terrainWord(at + ROAD_RISE) * ((within << 10u) / span)) >> 10u);
    votes += clamp(y - height + 16384, 0, 32767) * weight;
    weights += weight;
    hold = max(hold, min(reach - away, ROAD_BANK));

    if away < terrainWord(at + ROAD_LEVELLED) + 96 { flags |= IS_CLEARED; }
    // A road stays a voxel wide for as long as that is not absurd.
    let gap = away - max(terrainWord(at + ROAD_PAVED), 8i << min(level, 3u));
    if gap >= nearest || gap > 0 { continue; }
    nearest = gap;
    flags = IS_CLEARED | IS_PAVED | terrainWord(at + ROAD_KIND);
    if gap > -16 && level == 0u { flags |= select(IS_EDGE, IS_EDGE | IS_PIER, (along & 0x70) == 0); }
  }
  if weights == 0 { return Survey(height, 0); }
  let change = votes / weights - 16384;
  let road = flags | ((height + change) << 8u);
  if isUnderSea(height) { return Survey(height, road | IS_BRIDGED); }
  return Survey(height + ((change * ((hold * hold * (768 - 2 * hold)) >> 16u)) >> 8u), road);
}

// Sixteenths of rise a block, from the heights of a column and of its neighbours to the east and south.
fn slopeOf(height: i32, east: i32, south: i32, level: u32) -> i32 {
  let a = abs(east - height);
  let b = abs(south - height);
  return max(max(a, b), ((a + b) * 181) >> 8u) >> level;
}
