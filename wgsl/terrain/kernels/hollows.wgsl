// Ores and caves in one column, from its job's lattice. Only the cells that may hold one are visited.
import constants::{LATTICE, LAYER_SHIFT, ORE_VOXEL, ORE_WORDS, T_CAVE_MAX_Y, T_CAVE_MIN_Y, T_ORES};
import package::common::bits::lowestBit;
import package::terrain::column::{caveLid, Column};
import package::terrain::kernels::grid::{caveRadii, caveShape, lattice, lines, PLANE};
import package::terrain::strip::{paint, stripFrom};
import package::terrain::table::headerWord;

// The two cave noises where the column crosses a plane of the lattice.
fn latticePlane(at: i32, weights: vec4i) -> vec2i {
  let corners = vec4i(lattice[at].x, lattice[at + 1].x, lattice[at + LATTICE].x, lattice[at + LATTICE + 1].x);
  let blended = dot(corners, weights);
  return vec2i(blended & 0xffff, blended >> 16u);
}

// The column's lattice cell: its line, its lowest point, and that point's height in voxels.
struct Cells {
  line: i32,
  point: i32,
  y: i32,
}

fn cellsOf(job: u32, fromCorner: vec2i) -> Cells {
  let line = dot((fromCorner + 3) >> vec2u(2u), vec2i(1, LATTICE));
  return Cells(i32(job) * PLANE + line, i32(job) * PLANE * LATTICE + line, stripFrom - 3);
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
    let cell = lowestBit(left);
    let vein = lattice[cells.point + cell * PLANE].y;
    let ore = headerWord(T_ORES + (vein >> 27u) * ORE_WORDS + ORE_VOXEL);
    let y = cells.y + 4 * cell + vec3i(0, 1, 2);
    let isOre = ((vec3i(vein) & bits) != vec3i()) & (y >= vec3i(first)) & (y < vec3i(end));
    if isOre.x { paint(y.x, ore); }
    if isOre.y { paint(y.y, ore); }
    if isOre.z { paint(y.z, ore); }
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
  let first = max(groundFrom, (headerWord(T_CAVE_MIN_Y) + size - 1) >> level);
  let lid = (caveLid(column) + size - 1) >> level;
  let end = min(groundEnd, min((headerWord(T_CAVE_MAX_Y) >> level) + 1, column.top - lid));
  let quarter = vec2i(column.x & 3, column.z & 3);
  let weights = vec2i(4 - quarter.x, quarter.x).xyxy * vec2i(4 - quarter.y, quarter.y).xxyy;
  let shape = caveShape();
  var left = openCells(cells.line) & cellsBetween(cells, first, end);
  if left == 0u { return; }
  loop {
    let cell = lowestBit(left);
    let below = latticePlane(cells.point + cell * PLANE, weights);
    let above = latticePlane(cells.point + (cell + 1) * PLANE, weights);
    let y = cells.y + 4 * cell + vec4i(0, 1, 2, 3);
    let a = 4 * below.x - 16384 + (above.x - below.x) * vec4i(0, 1, 2, 3);
    let b = 4 * below.y - 16384 + (above.y - below.y) * vec4i(0, 1, 2, 3);
    let radius = caveRadii(shape, y * size);
    let isCave = (a * a + b * b < radius * radius) & (y >= vec4i(first)) & (y < vec4i(end));
    let air = min(((column.top - 1 - y) * size) & vec4i(~3), vec4i(12)) * (1 << (LAYER_SHIFT - 2));
    if isCave.x { paint(y.x, air.x); }
    if isCave.y { paint(y.y, air.y); }
    if isCave.z { paint(y.z, air.z); }
    if isCave.w { paint(y.w, air.w); }
    continuing {
      left &= left - 1u;
      break if left == 0u;
    }
  }
}
