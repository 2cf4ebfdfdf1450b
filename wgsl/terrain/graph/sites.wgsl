// One invocation looks for the site of one cell and band of one job. Twin of src/terrain/graph/cpu/surfaces.ts and sites.ts.
import constants::{
  BAND_START, CHUNK, CLEARANCE, G_ROCK_ROWS, G_SCATTERS, G_SKY_ROWS, ID_MASK, MAX_SITES, SCATTER_ROLLS, SCATTER_TREES,
  SCATTER_WORDS,
};
import package::terrain::graph::arithmetic::slopeFrom;
import package::terrain::graph::column::lowerPlane;
import package::terrain::graph::point::{
  beginGraph, enterColumn, enterRow, GRAPH_COLUMN_VALUES, GRAPH_LATTICE_VALUES, GRAPH_LINE_VALUES, GRAPH_HAS_SLOPE,
  graphWords, kept, ofColumn, ofLine, point,
};
import package::terrain::graph::scatter::{cellHash, scattered, scatterOf};
import package::terrain::graph::stages::{
  graphColumns, graphDensity, graphLattice, graphLines, graphOpen, graphStructure, graphTree,
};
import package::terrain::kernels::columns::picks;
import package::terrain::trees::trunkAt;

// For the four lines around the column.
var<private> ofLines: array<array<i32, GRAPH_LINE_VALUES>, 4>;

// In blocks. A structure keeps to the middle half of its cell, so small ones never meet.
fn anchorAt(scatter: i32, cell: i32, bits: u32) -> i32 {
  return select(32 * cell + 8 + i32(bits & 15u), trunkAt(cell, bits), scatter == SCATTER_TREES);
}

fn surveyColumn(column: vec2i) {
  var sides: array<array<i32, GRAPH_COLUMN_VALUES>, 3>;
  for (var side = 0; side <= 2 * GRAPH_HAS_SLOPE; side++) {
    enterColumn(column + vec2i(side & 1, side >> 1u));
    _ = graphColumns(0);
    for (var i = 0; i < GRAPH_COLUMN_VALUES; i++) { sides[side][i] = kept[i]; }
  }
  for (var i = 0; i < GRAPH_COLUMN_VALUES; i++) { ofColumn[i] = vec3i(sides[0][i], sides[1][i], sides[2][i]); }
  for (var line = 0; line < 4; line++) {
    enterColumn((column & vec2i(~3)) + 4 * vec2i(line & 1, line >> 1u));
    _ = graphLines(0);
    for (var i = 0; i < GRAPH_LINE_VALUES; i++) { ofLines[line][i] = kept[i]; }
  }
}

fn surveyPlane(column: vec2i, plane: i32) {
  var corners: array<array<i32, GRAPH_LATTICE_VALUES>, 4>;
  enterRow(plane, plane);
  var line = 0;
  loop {
    ofLine = ofLines[line];
    _ = graphLattice(0);
    for (var i = 0; i < GRAPH_LATTICE_VALUES; i++) { corners[line][i] = kept[i] >> 6u; }
    continuing {
      line++;
      break if line == 4;
    }
  }
  for (var i = 0; i < GRAPH_LATTICE_VALUES; i++) {
    lowerPlane(i, vec4i(corners[0][i], corners[1][i], corners[2][i], corners[3][i]), column & vec2i(3));
  }
}

// The row of the band's highest surface with room over it, its density and that above. Below the band if there is none
// down to `lowest`.
fn findSurface(column: vec2i, first: i32, lowest: i32) -> vec3i {
  let clearance = max(i32(CLEARANCE) >> point.level, 1);
  let top = first + CHUNK - 1 + clearance;
  var room = 0;
  var above = 0;
  var row = (top | 3) + 4;
  loop {
    let plane = row & ~3;
    surveyPlane(column, plane);
    row = min(row, max(top, plane));
    loop {
      enterRow(row, plane);
      let density = graphDensity(0);
      if row <= top && density > 0 && room >= clearance { return vec3i(row, density, above); }
      room = select(room + 1, 0, density > 0 || row > top);
      above = density;
      continuing {
        row--;
        break if (row & 3) == 3;
      }
    }
    continuing {
      break if row < max(first, lowest);
    }
  }
  return vec3i(first - 1);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let pick = picks[id.y];
  let kind = i32(id.x / MAX_SITES);
  let scatter = scatterOf(pick, kind);
  // Neighbouring invocations take the same band, since they are then likely to end together.
  let area = scatter.cells.x * scatter.cells.y;
  let n = i32(id.x % MAX_SITES);
  if n >= area * scatter.bands { return; }
  let cell = scatter.first + vec2i(n % scatter.cells.x, n % area / scatter.cells.x);
  let hash = cellHash(kind, cell);
  let column = vec2i(anchorAt(kind, cell.x, hash >> 16u), anchorAt(kind, cell.y, hash >> 20u)) >> vec2u(pick.level);
  let first = (scatter.firstBand + n / area) * CHUNK + BAND_START;
  let at = scatter.start + n % area * scatter.bands + n / area;
  scattered[at] = vec4i();
  if i32(hash & 0xffffu) >= graphWords[G_SCATTERS + kind * SCATTER_WORDS + SCATTER_ROLLS] { return; }
  if first >= graphWords[G_SKY_ROWS + pick.level] || first + CHUNK < graphWords[G_ROCK_ROWS + pick.level] { return; }
  beginGraph(pick.level);
  surveyColumn(column);
  let surface = findSurface(column, first, scatter.lowest);
  var record = 0;
  if surface.x >= first {
    if GRAPH_HAS_SLOPE == 1 { point.slope = slopeFrom(surface.y, graphDensity(1), graphDensity(2), surface.z); }
    point.roll = i32(hash & 0xffffu);
    if kind == SCATTER_TREES { record = graphTree(0); } else { record = graphStructure(0); }
    enterRow(surface.x + 1, surface.x & ~3);
    if (graphOpen(0) & ID_MASK) != 0 { record = 0; }
  }
  scattered[at] = vec4i(column.x, surface.x + 1, column.y, record);
}
