// Twin of src/terrain/graph/cpu/evaluation/ops.ts: what a step can do. Each takes three operands and its step's numbers.
import constants::{CELLS_SCALE, G_STEPS, SHORT_SHIFT, STEP_P, STEP_Q, STEP_WORDS};
import package::terrain::graph::arithmetic::{lengthOf, mulHigh, splineAt, wrap};
import package::terrain::graph::noise::{cellsAt, noiseAt};
import package::terrain::graph::point::{graphWords, point};
import package::terrain::hash::hash3;
import package::terrain::heightmap::heightmapHeight;
import package::terrain::table::terrainWord;

fn graphNumbersOf(index: i32) -> vec2i {
  return vec2i(graphWords[G_STEPS + index * STEP_WORDS + STEP_P], graphWords[G_STEPS + index * STEP_WORDS + STEP_Q]);
}

fn bandAt(first: i32, period: i32, position: i32) -> i32 {
  return terrainWord(first + select(0, period, point.level > 0u) + wrap(position, period));
}

fn graphNumber(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return numbers.x; }
fn graphVoxel(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return select(numbers.x, numbers.y, point.level > 0u); }
fn graphByLevel(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return terrainWord(numbers.x + i32(point.level)); }
fn graphX(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return point.middle.x; }
fn graphY(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return point.middle.y; }
fn graphZ(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return point.middle.z; }
fn graphDepth(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return point.depth; }
fn graphSlope(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return point.slope; }
fn graphRoll(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return point.roll; }
fn graphScale(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return a * numbers.y; }
fn graphRescale(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return (a >> u32(numbers.x)) * numbers.y; }
fn graphAdd(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return a + b; }
fn graphSub(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return a - b; }
fn graphMul(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return mulHigh(a, b); }
fn graphMulShort(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return (a >> SHORT_SHIFT) * (b >> SHORT_SHIFT); }
fn graphMin(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return min(a, b); }
fn graphMax(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return max(a, b); }
fn graphAbs(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return abs(a); }
fn graphFloor(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return a & -numbers.x; }
fn graphMod(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return wrap(a, numbers.x); }
fn graphLength(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return lengthOf(vec3i(a, b, c)); }
fn graphGreater(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return i32(a > b); }
fn graphEqual(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return i32(a == b); }
fn graphSelect(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return select(c, b, a != 0); }
fn graphSpline(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return splineAt(numbers.x, numbers.y, a); }
fn graphBands(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return bandAt(numbers.x, numbers.y, a); }
fn graphNoise2(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return noiseAt(numbers.x, point.level, vec3i(a, b, c), false); }
fn graphNoise3(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return noiseAt(numbers.x, point.level, vec3i(a, b, c), true); }
fn graphCells(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return cellsAt(numbers.x, vec3i(a, b, c), numbers.y == 3); }
fn graphHash(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return i32(hash3(u32(numbers.x), a, c, b) >> (32 - CELLS_SCALE)); }
fn graphHeightmap(a: i32, b: i32, c: i32, numbers: vec2i) -> i32 { return heightmapHeight(2 * a + 8, 2 * b + 8); }

// Nothing runs it. It has the linker keep every one.
fn everyOp() -> i32 {
  let none = graphNumbersOf(0);
  return graphScale(0, 0, 0, none) + graphMulShort(0, 0, 0, none)
    + graphNumber(0, 0, 0, none) + graphVoxel(0, 0, 0, none) + graphByLevel(0, 0, 0, none) + graphX(0, 0, 0, none)
    + graphY(0, 0, 0, none) + graphZ(0, 0, 0, none) + graphDepth(0, 0, 0, none) + graphSlope(0, 0, 0, none)
    + graphRoll(0, 0, 0, none) + graphRescale(0, 0, 0, none) + graphAdd(0, 0, 0, none) + graphSub(0, 0, 0, none)
    + graphMul(0, 0, 0, none) + graphMin(0, 0, 0, none) + graphMax(0, 0, 0, none) + graphAbs(0, 0, 0, none)
    + graphFloor(0, 0, 0, none) + graphMod(0, 0, 0, none) + graphLength(0, 0, 0, none) + graphGreater(0, 0, 0, none)
    + graphEqual(0, 0, 0, none) + graphSelect(0, 0, 0, none) + graphSpline(0, 0, 0, none) + graphBands(0, 0, 0, none)
    + graphNoise2(0, 0, 0, none) + graphNoise3(0, 0, 0, none) + graphCells(0, 0, 0, none) + graphHash(0, 0, 0, none)
    + graphHeightmap(0, 0, 0, none);
}
