// One invocation fills one column of one job in the slice texture with ground, sea and air. It gives what
// `groundVoxel` and `openVoxel` give, but for the four voxels of a lattice cell at once, and with one read of the table
// for each. Under `BARE` it surveys the column itself, since no biome needs the slope.
import constants::{
  BIOME_SOIL, BIOME_SOIL_DEPTH, CHUNK, LATTICE, LAYER_SHIFT, MAX_CAVE_LEVEL, NOWHERE, PADDED, PADDED_AREA, ROOF_TOP,
  STRATA_PERIOD, SURVEYED, T_BELOW_FLOOR, T_BIOMES, T_CAVE_MAX_Y, T_CAVE_MIN_Y, T_CAVE_RADIUS, T_CAVERN_GAIN,
  T_CAVERN_Y, T_FLOOR, T_FLOOR_Y, T_ORES, T_ROOF, T_SEA, T_STRATA,
};
import package::common::job::jobs;
import package::common::slices::sliceTexel;
import package::terrain::biomes::biomeAt;
import package::terrain::column::{caveLid, Column};
import package::terrain::height::{roundedTop, seaTop};
import package::terrain::kernels::columns::{columnCell, columnIndex, columns};
import package::terrain::survey::{slopeOf, surveyColumn};
import package::terrain::table::terrainWord;

const PLANE = LATTICE * LATTICE;

var<storage> lattice: array<vec2i>;
var slices: texture_storage_2d<r32uint, write>;

// The two cave noises where the column crosses a plane of the lattice.
fn latticePlane(at: i32, weights: vec4i) -> vec2i {
  let corners = vec4i(lattice[at].x, lattice[at + 1].x, lattice[at + LATTICE].x, lattice[at + LATTICE + 1].x);
  let blended = dot(corners, weights);
  return vec2i(blended & 0xffff, blended >> 16u);
}

fn where4(condition: vec4<bool>) -> vec4i {
  return select(vec4i(0), vec4i(-1), condition);
}

// `mask` has all bits set or none, in each component.
fn choose4(otherwise: vec4i, chosen: vec4i, mask: vec4i) -> vec4i {
  return otherwise ^ ((otherwise ^ chosen) & mask);
}

// From `first` up to `end`. `origin` is where the column's y = 0 would lie in the texture, and `points` is its
// lattice cell in the plane at or below `first`.
fn fillGround(column: Column, first: i32, end: i32, origin: vec2i, points: i32) {
  let level = column.level;
  let size = 1i << level;
  let hasCaves = level <= MAX_CAVE_LEVEL;
  let floorY = terrainWord(T_FLOOR_Y);
  let floorVoxelY = select(NOWHERE, floorY >> level, hasCaves);
  let floorDepth = select(1, 0, level == 0u);
  let soilDepth = terrainWord(column.biome + BIOME_SOIL_DEPTH);
  let strataLift = (column.top * size) >> 4u;
  let lid = caveLid(column);
  let caveFrom = terrainWord(T_CAVE_MIN_Y);
  let caveTo = select(NOWHERE, terrainWord(T_CAVE_MAX_Y), hasCaves);
  let cavernY = terrainWord(T_CAVERN_Y);
  let caveRadius = terrainWord(T_CAVE_RADIUS);
  let cavernGain = terrainWord(T_CAVERN_GAIN);
  let quarter = vec2i(column.x & 3, column.z & 3);
  let weights = vec2i(4 - quarter.x, quarter.x).xyxy * vec2i(4 - quarter.y, quarter.y).xxyy;
  let hasOres = level == 0u && quarter.x != 3 && quarter.y != 3;
  let veinBits = select(0, 1i << u32(quarter.x + 3 * quarter.y), hasOres) * vec4i(1, 1 << 9u, 1 << 18u, 0);

  var at = points;
  var y = (first & ~3) + vec4i(0, 1, 2, 3);
  var above = latticePlane(at, weights);
  loop {
    let vein = lattice[at].y;
    at += PLANE;
    let below = above;
    above = latticePlane(at, weights);
    let blockY = y * size;
    let depth = (column.top - 1 - y) * size;

    var word = T_STRATA + ((blockY - strataLift) & vec4i(STRATA_PERIOD - 1));
    word = choose4(word, vec4i(T_ORES + 4 * (vein >> 27u)), where4((vec4i(vein) & veinBits) != vec4i()));
    word = choose4(word, column.biome + BIOME_SOIL + depth, where4(vec4u(depth) < vec4u(u32(soilDepth))));
    let isFloor = where4(blockY <= vec4i(floorY)) & where4(depth >= vec4i(floorDepth));
    word = choose4(word, T_BELOW_FLOOR + (T_FLOOR - T_BELOW_FLOOR) * vec4i(y == vec4i(floorVoxelY)), isFloor);
    var voxel = vec4i(terrainWord(word.x), terrainWord(word.y), terrainWord(word.z), terrainWord(word.w));

    let a = below.x * vec4i(4, 3, 2, 1) + above.x * vec4i(0, 1, 2, 3) - 16384;
    let b = below.y * vec4i(4, 3, 2, 1) + above.y * vec4i(0, 1, 2, 3) - 16384;
    let radius = (caveRadius + max(cavernY - blockY, vec4i()) * cavernGain) >> vec4u(1u);
    let inRange = where4(blockY >= vec4i(caveFrom)) & where4(blockY <= vec4i(caveTo)) & where4(depth >= vec4i(lid));
    let sky = min(depth & vec4i(~3), vec4i(12)) * (1 << (LAYER_SHIFT - 2));
    voxel = choose4(voxel, sky, where4(a * a + b * b < radius * radius) & inRange & ~isFloor);

    let texel = origin + vec2i(0, y.x * PADDED);
    if y.x >= first && y.x < end { textureStore(slices, texel, vec4u(u32(voxel.x))); }
    if y.y >= first && y.y < end { textureStore(slices, texel + vec2i(0, PADDED), vec4u(u32(voxel.y))); }
    if y.z >= first && y.z < end { textureStore(slices, texel + vec2i(0, 2 * PADDED), vec4u(u32(voxel.z))); }
    if y.w < end { textureStore(slices, texel + vec2i(0, 3 * PADDED), vec4u(u32(voxel.w))); }
    continuing {
      y += 4;
      break if y.x >= end;
    }
  }
}

fn fillOpen(level: u32, first: i32, end: i32, origin: vec2i) {
  let sea = seaTop(level);
  let water = terrainWord(T_SEA);
  let roof = terrainWord(T_ROOF);
  let roofTop = select(NOWHERE, terrainWord(roof + ROOF_TOP) >> level, roof != 0);
  for (var y = first; y < end; y++) {
    let voxel = select(select(0, 3 << LAYER_SHIFT, y < roofTop), water, y < sea);
    textureStore(slices, origin + vec2i(0, y * PADDED), vec4u(u32(voxel)));
  }
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.y];
  if id.x >= PADDED_AREA || job.uploaded == 1u { return; }
  let cell = columnCell(id.x, PADDED);
  let start = job.chunk * CHUNK + cell;
  var column = Column(start.x, start.z, job.level, 0, 0, 0, terrainWord(T_BIOMES));
  @if(BARE) {
    column.height = surveyColumn(start.x, start.z, job.level).height;
  }
  @if(!BARE) {
    let at = columnIndex(id.y, cell);
    column.height = columns[at].height;
    column.road = columns[at].road;
    let slope = slopeOf(column.height, columns[at + 1].height, columns[at + SURVEYED].height, job.level);
    column.biome = biomeAt(start.x, start.z, job.level, column.height, slope);
    columns[at].biome = column.biome;
  }
  column.top = roundedTop(column.height, job.level);

  let origin = sliceTexel(id.y, cell) - vec2i(0, start.y * PADDED);
  let surface = clamp(column.top, start.y, start.y + PADDED);
  let points = i32(id.y) * PLANE * LATTICE + (cell.x >> 2u) + 1 + ((cell.z >> 2u) + 1) * LATTICE;
  fillGround(column, start.y, surface, origin, points);
  fillOpen(job.level, surface, start.y + PADDED, origin);
}
