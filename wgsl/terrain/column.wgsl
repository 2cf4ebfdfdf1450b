// Twin of src/terrain/classic/land/column.ts: what lies on a column's ground, apart from trees and structures.
import constants::{
  BIOME_PLANT_COUNT, BIOME_TREE_COUNT, IS_BRIDGED, IS_EDGE, IS_PAVED, IS_PIER, MAX_PRIMITIVE_LEVEL, PAVING_DECK,
  PAVING_DECK_STEP, PAVING_PIER, PAVING_RAIL, PAVING_STEP, PAVING_SURFACE, PAVING_WORDS, PAVING_WORN, ROAD_KINDS,
  ROOF_CRYSTAL, ROOF_CRYSTAL_CHANCE, ROOF_TOP, ROOF_UNDERSIDE, STRATA_PERIOD, T_LOWEST, T_ROAD_GRID, T_ROOF,
  T_SEA_LEVEL, T_STRATA,
};
import package::terrain::biomes::plantAt;
import package::terrain::hash::hash2;
import package::terrain::height::{isUnderSea, roundedTop};
import package::terrain::noise::noise2;
import package::terrain::strip::{paint, paintRun, stripFrom, stripTo};
import package::terrain::table::{headerWord, terrainSeed, terrainWord, voxelMiddle};

struct Column {
  // In voxels of `level`.
  x: i32,
  z: i32,
  level: u32,
  top: i32,
  // As surveyed.
  height: i32,
  road: i32,
  // Where its biome's record starts.
  biome: i32,
}

// Blocks of ground that caves leave under the sea and its shore, and under what stands or grows.
const LID = 6;

fn caveLid(column: Column) -> i32 {
  let isGrown = terrainWord(column.biome + BIOME_PLANT_COUNT) + terrainWord(column.biome + BIOME_TREE_COUNT) > 0;
  return select(0, LID, isGrown || column.road != 0 || (column.top << column.level) < headerWord(T_SEA_LEVEL) + LID);
}

// Half steps are slabs, so that a road can be walked without a jump.
fn paintPaving(column: Column) {
  let road = column.road;
  if ((road & IS_PAVED) == 0) { return; }
  let kind = headerWord(T_ROAD_GRID) + ((road & 3) - ROAD_KINDS) * PAVING_WORDS;
  let y = roundedTop(road >> 8u, column.level);
  let isHalf = column.level == 0u && ((road >> 8u) & 15) >= 4 && ((road >> 8u) & 15) < 12;
  let slab = road >> 12u;
  if ((road & IS_BRIDGED) == 0) {
    let isWorn = column.level == 0u && (hash2(terrainSeed(430), column.x, column.z) & 7u) == 0u;
    paintRun(column.top - 1, column.top, terrainWord(kind + select(PAVING_SURFACE, PAVING_WORN, isWorn)));
    if isHalf { paintRun(slab, slab + 1, terrainWord(kind + PAVING_STEP)); }
  } else if ((road & IS_PIER) != 0) {
    paintRun(column.top, y + 1, terrainWord(kind + PAVING_PIER));
  } else if column.level <= MAX_PRIMITIVE_LEVEL {
    paintRun(y - 1, y, terrainWord(kind + PAVING_DECK));
    if ((road & IS_EDGE) != 0 && terrainWord(kind + PAVING_RAIL) != 0) {
      paintRun(y, y + 1, terrainWord(kind + PAVING_RAIL));
    } else if isHalf {
      paintRun(slab, slab + 1, terrainWord(kind + PAVING_DECK_STEP));
    }
  }
}

// The roof comes down where the ground rises, and the two meet in pillars.
fn paintRoof(column: Column) {
  let level = column.level;
  let roof = headerWord(T_ROOF);
  let px = voxelMiddle(column.x, level);
  let pz = voxelMiddle(column.z, level);
  let vault = noise2(terrainSeed(440), px, pz, 10u) >> 5u;
  let drip = max(noise2(terrainSeed(441), px + (pz >> 1u), pz - (px >> 1u), 7u) - 1800, 0) >> 4u;
  let underside = terrainWord(roof + ROOF_UNDERSIDE) * 16 - (column.height - headerWord(T_LOWEST)) + vault - drip;
  let last = terrainWord(roof + ROOF_TOP) >> level;
  let first = max(min(underside >> (level + 4u), last - 1), column.top);
  for (var y = max(first, stripFrom); y < min(last, stripTo); y++) {
    paint(y, headerWord(T_STRATA + ((y << level) & (STRATA_PERIOD - 1))));
  }
  let seed = terrainSeed(442);
  if i32(hash2(seed, px >> 6u, pz >> 6u) & 0xffffu) >= terrainWord(roof + ROOF_CRYSTAL_CHANCE) { return; }
  let hanging = i32(((hash2(seed, column.x, column.z) & 3u) + (1u << level) - 1u) >> level);
  paintRun(max(first - hanging, column.top), first, terrainWord(roof + ROOF_CRYSTAL));
}

fn paintPlant(column: Column) {
  if ((column.road & IS_PAVED) != 0 || isUnderSea(column.height)) { return; }
  let plant = plantAt(column.biome, column.x, column.z);
  if plant != 0 && column.top >= stripFrom && column.top < stripTo { paint(column.top, plant); }
}
