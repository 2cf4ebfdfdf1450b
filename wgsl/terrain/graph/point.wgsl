// Where a graph is being evaluated, and what earlier stages have found there. The build keeps every name that starts
// with `graph` or `GRAPH_`, since src/terrain/graph/kernel-text.ts writes or replaces them.
import constants::{G_DEPTH, GRAPH_MAX_X, GRAPH_MAX_Y, GRAPH_WORDS};
import package::terrain::graph::arithmetic::middleOf;
import package::terrain::table::{headerWord, terrainWord};

const GRAPH_COLUMN_VALUES = 1;
const GRAPH_LINE_VALUES = 1;
const GRAPH_LATTICE_VALUES = 1;
const GRAPH_ROW_VALUES = 1;
// 0 or 1. Cover is plants, trees or structures.
const GRAPH_HAS_SLOPE = 1;
const GRAPH_HAS_COVER = 1;
const GRAPH_HAS_ORES = 1;

struct Point {
  // In half blocks.
  middle: vec3i,
  level: u32,
  size: i32,
  // In voxels: how far a graph reaches up and down, and how far the row lies above its plane of the lattice.
  limit: i32,
  rise: i32,
  depth: i32,
  slope: i32,
  roll: i32,
}

// The start of the terrain table. With a known length, a word at a known place needs no check of its index.
var<storage> graphWords: array<i32, GRAPH_WORDS>;
var<private> point: Point;
// Each vector is for a column, and for its neighbours to the east and to the south. That is what `side` counts.
var<private> ofColumn: array<vec3i, GRAPH_COLUMN_VALUES>;
var<private> planeBelow: array<vec3i, GRAPH_LATTICE_VALUES>;
var<private> planeAbove: array<vec3i, GRAPH_LATTICE_VALUES>;
var<private> ofLine: array<i32, GRAPH_LINE_VALUES>;
var<private> ofRow: array<i32, GRAPH_ROW_VALUES>;
// The results of the last stage that has several.
var<private> kept: array<i32, GRAPH_COLUMN_VALUES + GRAPH_LINE_VALUES + GRAPH_LATTICE_VALUES + GRAPH_ROW_VALUES>;

fn graphColumnValue(i: i32, side: i32) -> i32 { return ofColumn[i][side]; }
fn graphLineValue(i: i32) -> i32 { return ofLine[i]; }
fn graphRowValue(i: i32) -> i32 { return ofRow[i]; }
fn graphKeep(i: i32, value: i32) { kept[i] = value; }

fn graphLatticeValue(i: i32, side: i32) -> i32 {
  return 4 * planeBelow[i][side] + (planeAbove[i][side] - planeBelow[i][side]) * point.rise;
}

fn beginGraph(level: u32) {
  // Every kernel binds these, whatever its graph reads.
  _ = headerWord(0) + terrainWord(0) + graphWords[0];
  point.level = level;
  point.size = 1i << level;
  point.limit = i32(GRAPH_MAX_Y) >> level;
}

fn enterColumn(column: vec2i) {
  let limit = i32(GRAPH_MAX_X) >> point.level;
  point.middle.x = middleOf(column.x, point.size, limit);
  point.middle.z = middleOf(column.y, point.size, limit);
}

// `plane` is the row of the lattice's plane below, at most four lower.
fn enterRow(row: i32, plane: i32) {
  point.middle.y = middleOf(row, point.size, point.limit);
  point.rise = row - plane;
}

// How many rows over a voxel its depth depends on.
fn rowsAbove() -> i32 {
  return (graphWords[G_DEPTH] + point.size - 1) >> point.level;
}
