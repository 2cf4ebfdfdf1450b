// One invocation fills one column of one job in the slice texture with ground, sea and air. It gives what
// `groundVoxel` and `openVoxel` give, but in runs: it lays the strata, and then visits only the lattice cells that
// may hold an ore or a cave. Under `BARE` the world has one biome.
import constants::{
  BIOME_SOIL, BIOME_SOIL_DEPTH, CHUNK, LATTICE, LAYER_SHIFT, MAX_CAVE_LEVEL, NOWHERE, PADDED, PADDED_AREA, ROOF_TOP,
  STRATA_PERIOD, SURVEYED, T_BELOW_FLOOR, T_BIOMES, T_CAVE_MAX_Y, T_CAVE_MIN_Y, T_FLOOR, T_FLOOR_Y, T_ORES, T_ROOF,
  T_SEA, T_STRATA,
};
import package::common::job::jobs;
import package::common::slices::sliceTexel;
import package::terrain::biomes::biomeAt;
import package::terrain::column::{caveLid, Column};
import package::terrain::height::{roundedTop, seaTop};
import package::terrain::kernels::columns::{columnCell, columnIndex, columns};
import package::terrain::kernels::grid::{caveRadii, caveShape, lattice, lines, lowestCell, PLANE};
import package::terrain::survey::slopeOf;
import package::terrain::table::terrainWord;

var slices: texture_storage_2d<r32uint, write>;
// Where the column's y = 0 would lie in the texture.
var<private> origin: vec2i;

fn store(y: i32, voxel: i32) {
  textureStore(slices, origin + vec2i(0, y * PADDED), vec4u(u32(voxel)));
}

fn store4(y: vec4i, voxels: vec4i) {
  store(y.x, voxels.x);
  store(y.y, voxels.y);
  store(y.z, voxels.z);
  store(y.w, voxels.w);
}

// The two cave noises where the column crosses a plane of the lattice.
fn latticePlane(at: i32, weights: vec4i) -> vec2i {
  let corners = vec4i(lattice[at].x, lattice[at + 1].x, lattice[at + LATTICE].x, lattice[at + LATTICE + 1].x);
  let blended = dot(corners, weights);
  return vec2i(blended & 0xffff, blended >> 16u);
}

// Each of these fills from `first` up to `end`. Those that go four at a time repeat the last if fewer are left.

fn fillFloor(level: u32, first: i32, end: i32) {
  let floorY = select(NOWHERE, terrainWord(T_FLOOR_Y) >> level, level <= MAX_CAVE_LEVEL);
  let below = terrainWord(T_BELOW_FLOOR);
  let floor = terrainWord(T_FLOOR);
  for (var y = first; y < end; y++) { store(y, select(below, floor, y == floorY)); }
}

fn fillStrata(column: Column, size: i32, first: i32, end: i32) {
  if first >= end { return; }
  let lift = (column.top * size) >> 4u;
  var next = first;
  loop {
    let y = min(next + vec4i(0, 1, 2, 3), vec4i(end - 1));
    let word = T_STRATA + ((y * size - lift) & vec4i(STRATA_PERIOD - 1));
    store4(y, vec4i(terrainWord(word.x), terrainWord(word.y), terrainWord(word.z), terrainWord(word.w)));
    continuing {
      next += 4;
      break if next >= end;
    }
  }
}

fn fillSoil(column: Column, size: i32, first: i32, end: i32) {
  for (var y = first; y < end; y++) { store(y, terrainWord(column.biome + BIOME_SOIL + (column.top - 1 - y) * size)); }
}

fn fillOpen(level: u32, first: i32, end: i32) {
  let sea = seaTop(level);
  let water = terrainWord(T_SEA);
  let roof = terrainWord(T_ROOF);
  let roofTop = select(NOWHERE, terrainWord(roof + ROOF_TOP) >> level, roof != 0);
  for (var next = first; next < end; next += 4) {
    let y = min(next + vec4i(0, 1, 2, 3), vec4i(end - 1));
    store4(y, select(select(vec4i(), vec4i(3 << LAYER_SHIFT), y < vec4i(roofTop)), vec4i(water), y < vec4i(sea)));
  }
}

// The column's lattice cell: its line, its lowest point, and that point's height in voxels.
struct Cells {
  line: i32,
  point: i32,
  y: i32,
}

// A bit for each of the column's cells that has a voxel from `first` up to `end`.
fn cellsBetween(cells: Cells, first: i32, end: i32) -> u32 {
  let range = (2u << u32((end - 1 - cells.y) >> 2u)) - (1u << u32((first - cells.y) >> 2u));
  return select(0u, range, first < end);
}

fn placeOres(column: Column, cells: Cells, first: i32, end: i32) {
  let quarter = vec2i(column.x & 3, column.z & 3);
  if column.level != 0u || any(quarter == vec2i(3)) { return; }
  let bits = (1i << u32(quarter.x + 3 * quarter.y)) * vec3i(1, 1 << 9u, 1 << 18u);
  for (var left = lines[cells.line].veins & cellsBetween(cells, first, end); left != 0u; left &= left - 1u) {
    let cell = lowestCell(left);
    let vein = lattice[cells.point + cell * PLANE].y;
    let ore = terrainWord(T_ORES + 4 * (vein >> 27u));
    let y = cells.y + 4 * cell + vec3i(0, 1, 2);
    let isOre = ((vec3i(vein) & bits) != vec3i()) & (y >= vec3i(first)) & (y < vec3i(end));
    if isOre.x { store(y.x, ore); }
    if isOre.y { store(y.y, ore); }
    if isOre.z { store(y.z, ore); }
  }
}

// A cell has no cave if one noise is too high at all of its eight corners, or too low.
fn openCells(line: i32) -> u32 {
  let points = lines[line].closed & lines[line + 1].closed & lines[line + LATTICE].closed & lines[line + LATTICE + 1].closed;
  let closed = (points.x & (points.x >> 1u)) | (points.y & (points.y >> 1u));
  return ~(closed | (closed >> 16u));
}

fn carveCaves(column: Column, cells: Cells, size: i32, groundFrom: i32, groundEnd: i32) {
  let level = column.level;
  if level > MAX_CAVE_LEVEL { return; }
  let first = max(groundFrom, (terrainWord(T_CAVE_MIN_Y) + size - 1) >> level);
  let lid = (caveLid(column) + size - 1) >> level;
  let end = min(groundEnd, min((terrainWord(T_CAVE_MAX_Y) >> level) + 1, column.top - lid));
  let quarter = vec2i(column.x & 3, column.z & 3);
  let weights = vec2i(4 - quarter.x, quarter.x).xyxy * vec2i(4 - quarter.y, quarter.y).xxyy;
  let shape = caveShape();
  var left = openCells(cells.line) & cellsBetween(cells, first, end);
  if left == 0u { return; }
  loop {
    let cell = lowestCell(left);
    let below = latticePlane(cells.point + cell * PLANE, weights);
    let above = latticePlane(cells.point + (cell + 1) * PLANE, weights);
    let y = cells.y + 4 * cell + vec4i(0, 1, 2, 3);
    let a = 4 * below.x - 16384 + (above.x - below.x) * vec4i(0, 1, 2, 3);
    let b = 4 * below.y - 16384 + (above.y - below.y) * vec4i(0, 1, 2, 3);
    let radius = caveRadii(shape, y * size);
    let isCave = (a * a + b * b < radius * radius) & (y >= vec4i(first)) & (y < vec4i(end));
    let air = min(((column.top - 1 - y) * size) & vec4i(~3), vec4i(12)) * (1 << (LAYER_SHIFT - 2));
    if isCave.x { store(y.x, air.x); }
    if isCave.y { store(y.y, air.y); }
    if isCave.z { store(y.z, air.z); }
    if isCave.w { store(y.w, air.w); }
    continuing {
      left &= left - 1u;
      break if left == 0u;
    }
  }
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.y];
  if id.x >= PADDED_AREA || job.uploaded == 1u { return; }
  let cell = columnCell(id.x, PADDED);
  let start = job.chunk * CHUNK + cell;
  var column = Column(start.x, start.z, job.level, 0, 0, 0, terrainWord(T_BIOMES));
  let at = columnIndex(id.y, cell);
  column.height = columns[at].height;
  @if(!BARE) {
    column.road = columns[at].road;
    let slope = slopeOf(column.height, columns[at + 1].height, columns[at + SURVEYED].height, job.level);
    column.biome = biomeAt(start.x, start.z, job.level, column.height, slope);
    columns[at].biome = column.biome;
  }
  column.top = roundedTop(column.height, job.level);

  origin = sliceTexel(id.y, cell) - vec2i(0, start.y * PADDED);
  let level = job.level;
  let size = 1i << level;
  let surface = clamp(column.top, start.y, start.y + PADDED);
  // Coarser levels keep their top voxel, even below the floor.
  let floorTop = min((terrainWord(T_FLOOR_Y) >> level) + 1, column.top - select(1, 0, level == 0u));
  let rock = clamp(floorTop, start.y, surface);
  let soil = clamp(column.top - ((terrainWord(column.biome + BIOME_SOIL_DEPTH) + size - 1) >> level), rock, surface);
  let line = (cell.x >> 2u) + 1 + ((cell.z >> 2u) + 1) * LATTICE;
  let cells = Cells(i32(id.y) * PLANE + line, i32(id.y) * PLANE * LATTICE + line, start.y - 3);
  fillFloor(level, start.y, rock);
  fillStrata(column, size, rock, soil);
  placeOres(column, cells, rock, soil);
  fillSoil(column, size, soil, surface);
  carveCaves(column, cells, size, rock, surface);
  fillOpen(level, surface, start.y + PADDED);
}
