// One invocation fills one column of one job with ground, sea and air. It gives what `groundVoxel` and `openVoxel`
// give (src/terrain/classic/land/strata.ts), but in runs, and then under `HOLLOW` adds ores and caves.
import constants::{
  BIOME_SOIL, BIOME_SOIL_DEPTH, LAYER_SHIFT, MAX_CAVE_LEVEL, NOWHERE, PADDED, PADDED_AREA, ROOF_TOP, STRATA_PERIOD,
  T_BELOW_FLOOR, T_FLOOR, T_FLOOR_Y, T_ROOF, T_SEA, T_STRATA,
};
import package::terrain::column::Column;
import package::terrain::height::seaTop;
import package::terrain::kernels::columns::{picks, squareCell};
import package::terrain::kernels::hollows::{carveCaves, cellsOf, placeOres};
import package::terrain::kernels::strips::beginColumn;
import package::terrain::strip::{paint, stripFrom, stripTo};
import package::terrain::table::{headerWord, terrainWord};

fn paint4(y: vec4i, voxels: vec4i) {
  paint(y.x, voxels.x);
  paint(y.y, voxels.y);
  paint(y.z, voxels.z);
  paint(y.w, voxels.w);
}

// Each of these fills from `first` up to `end`. Those that go four at a time repeat the last if fewer are left.

fn fillFloor(level: u32, first: i32, end: i32) {
  let floorY = select(NOWHERE, headerWord(T_FLOOR_Y) >> level, level <= MAX_CAVE_LEVEL);
  let below = headerWord(T_BELOW_FLOOR);
  let floor = headerWord(T_FLOOR);
  for (var y = first; y < end; y++) { paint(y, select(below, floor, y == floorY)); }
}

fn fillStrata(column: Column, size: i32, first: i32, end: i32) {
  if first >= end { return; }
  let lift = (column.top * size) >> 4u;
  var next = first;
  loop {
    let y = min(next + vec4i(0, 1, 2, 3), vec4i(end - 1));
    let word = T_STRATA + ((y * size - lift) & vec4i(STRATA_PERIOD - 1));
    paint4(y, vec4i(headerWord(word.x), headerWord(word.y), headerWord(word.z), headerWord(word.w)));
    continuing {
      next += 4;
      break if next >= end;
    }
  }
}

fn fillSoil(column: Column, size: i32, first: i32, end: i32) {
  for (var y = first; y < end; y++) { paint(y, terrainWord(column.biome + BIOME_SOIL + (column.top - 1 - y) * size)); }
}

fn fillOpen(level: u32, first: i32, end: i32) {
  let sea = seaTop(level);
  let water = headerWord(T_SEA);
  let roof = headerWord(T_ROOF);
  let roofTop = select(NOWHERE, terrainWord(roof + ROOF_TOP) >> level, roof != 0);
  for (var next = first; next < end; next += 4) {
    let y = min(next + vec4i(0, 1, 2, 3), vec4i(end - 1));
    paint4(y, select(select(vec4i(), vec4i(3 << LAYER_SHIFT), y < vec4i(roofTop)), vec4i(water), y < vec4i(sea)));
  }
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= PADDED_AREA { return; }
  let pick = picks[id.y];
  let fromCorner = squareCell(i32(id.x), PADDED);
  let column = beginColumn(pick, fromCorner);
  let level = pick.level;
  let size = 1i << level;
  let surface = clamp(column.top, stripFrom, stripTo);
  // Coarser levels keep their top voxel, even below the floor.
  let floorTop = min((headerWord(T_FLOOR_Y) >> level) + 1, column.top - select(1, 0, level == 0u));
  let rock = clamp(floorTop, stripFrom, surface);
  let soil = clamp(column.top - ((terrainWord(column.biome + BIOME_SOIL_DEPTH) + size - 1) >> level), rock, surface);
  fillFloor(level, stripFrom, rock);
  fillStrata(column, size, rock, soil);
  fillSoil(column, size, soil, surface);
  fillOpen(level, surface, stripTo);
  @if(HOLLOW) {
    let cells = cellsOf(pick.job, fromCorner);
    placeOres(column, cells, rock, soil);
    carveCaves(column, cells, size, rock, surface);
  }
}
