// Twin of src/terrain/graph/cpu/ops.ts: what a step can do. Each takes three operands and its step's index, by which it
// finds its numbers.
import constants::{CELLS_SCALE, G_STEPS, STEP_P, STEP_Q, STEP_WORDS};
import package::terrain::graph::arithmetic::{lengthOf, mulHigh, splineAt, wrap};
import package::terrain::graph::noise::{cellsAt, noiseAt};
import package::terrain::graph::point::{graphWords, point};
import package::terrain::hash::hash3;
import package::terrain::heightmap::heightmapHeight;
import package::terrain::table::terrainWord;

fn numberOf(index: i32, field: i32) -> i32 {
  return graphWords[G_STEPS + index * STEP_WORDS + field];
}

fn bandAt(first: i32, period: i32, position: i32) -> i32 {
  return terrainWord(first + select(0, period, point.level > 0u) + wrap(position, period));
}

fn graphNumber(a: i32, b: i32, c: i32, n: i32) -> i32 { return numberOf(n, STEP_P); }
fn graphVoxel(a: i32, b: i32, c: i32, n: i32) -> i32 { return select(numberOf(n, STEP_P), numberOf(n, STEP_Q), point.level > 0u); }
fn graphByLevel(a: i32, b: i32, c: i32, n: i32) -> i32 { return terrainWord(numberOf(n, STEP_P) + i32(point.level)); }
fn graphX(a: i32, b: i32, c: i32, n: i32) -> i32 { return point.middle.x; }
fn graphY(a: i32, b: i32, c: i32, n: i32) -> i32 { return point.middle.y; }
fn graphZ(a: i32, b: i32, c: i32, n: i32) -> i32 { return point.middle.z; }
fn graphDepth(a: i32, b: i32, c: i32, n: i32) -> i32 { return point.depth; }
fn graphSlope(a: i32, b: i32, c: i32, n: i32) -> i32 { return point.slope; }
fn graphRoll(a: i32, b: i32, c: i32, n: i32) -> i32 { return point.roll; }
fn graphRescale(a: i32, b: i32, c: i32, n: i32) -> i32 { return (a >> u32(numberOf(n, STEP_P))) * numberOf(n, STEP_Q); }
fn graphAdd(a: i32, b: i32, c: i32, n: i32) -> i32 { return a + b; }
fn graphSub(a: i32, b: i32, c: i32, n: i32) -> i32 { return a - b; }
fn graphMul(a: i32, b: i32, c: i32, n: i32) -> i32 { return mulHigh(a, b); }
fn graphMin(a: i32, b: i32, c: i32, n: i32) -> i32 { return min(a, b); }
fn graphMax(a: i32, b: i32, c: i32, n: i32) -> i32 { return max(a, b); }
fn graphAbs(a: i32, b: i32, c: i32, n: i32) -> i32 { return abs(a); }
fn graphFloor(a: i32, b: i32, c: i32, n: i32) -> i32 { return a & -numberOf(n, STEP_P); }
fn graphMod(a: i32, b: i32, c: i32, n: i32) -> i32 { return wrap(a, numberOf(n, STEP_P)); }
fn graphLength(a: i32, b: i32, c: i32, n: i32) -> i32 { return lengthOf(vec3i(a, b, c)); }
fn graphGreater(a: i32, b: i32, c: i32, n: i32) -> i32 { return i32(a > b); }
fn graphEqual(a: i32, b: i32, c: i32, n: i32) -> i32 { return i32(a == b); }
fn graphSelect(a: i32, b: i32, c: i32, n: i32) -> i32 { return select(c, b, a != 0); }
fn graphSpline(a: i32, b: i32, c: i32, n: i32) -> i32 { return splineAt(numberOf(n, STEP_P), numberOf(n, STEP_Q), a); }
fn graphBands(a: i32, b: i32, c: i32, n: i32) -> i32 { return bandAt(numberOf(n, STEP_P), numberOf(n, STEP_Q), a); }
fn graphNoise2(a: i32, b: i32, c: i32, n: i32) -> i32 { return noiseAt(numberOf(n, STEP_P), point.level, vec3i(a, b, c), false); }
fn graphNoise3(a: i32, b: i32, c: i32, n: i32) -> i32 { return noiseAt(numberOf(n, STEP_P), point.level, vec3i(a, b, c), true); }
fn graphCells(a: i32, b: i32, c: i32, n: i32) -> i32 { return cellsAt(numberOf(n, STEP_P), vec3i(a, b, c), numberOf(n, STEP_Q) == 3); }
fn graphHash(a: i32, b: i32, c: i32, n: i32) -> i32 { return i32(hash3(u32(numberOf(n, STEP_P)), a, c, b) >> (32 - CELLS_SCALE)); }
fn graphHeightmap(a: i32, b: i32, c: i32, n: i32) -> i32 { return heightmapHeight(2 * a + 8, 2 * b + 8); }

// Nothing runs it. It has the linker keep every one.
fn everyOp() -> i32 {
  return graphNumber(0, 0, 0, 0) + graphVoxel(0, 0, 0, 0) + graphByLevel(0, 0, 0, 0) + graphX(0, 0, 0, 0)
    + graphY(0, 0, 0, 0) + graphZ(0, 0, 0, 0) + graphDepth(0, 0, 0, 0) + graphSlope(0, 0, 0, 0)
    + graphRoll(0, 0, 0, 0) + graphRescale(0, 0, 0, 0) + graphAdd(0, 0, 0, 0) + graphSub(0, 0, 0, 0)
    + graphMul(0, 0, 0, 0) + graphMin(0, 0, 0, 0) + graphMax(0, 0, 0, 0) + graphAbs(0, 0, 0, 0)
    + graphFloor(0, 0, 0, 0) + graphMod(0, 0, 0, 0) + graphLength(0, 0, 0, 0) + graphGreater(0, 0, 0, 0)
    + graphEqual(0, 0, 0, 0) + graphSelect(0, 0, 0, 0) + graphSpline(0, 0, 0, 0) + graphBands(0, 0, 0, 0)
    + graphNoise2(0, 0, 0, 0) + graphNoise3(0, 0, 0, 0) + graphCells(0, 0, 0, 0) + graphHash(0, 0, 0, 0)
    + graphHeightmap(0, 0, 0, 0);
}
