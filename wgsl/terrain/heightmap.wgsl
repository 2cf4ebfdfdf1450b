// Twin of src/terrain/classic/land/heightmap.ts: one heightmap as the whole land, through a Catmull-Rom spline.
import constants::{
  HEIGHTMAP_HEIGHT, HEIGHTMAP_MIRRORED, HEIGHTMAP_SAMPLES, HEIGHTMAP_SHIFT, HEIGHTMAP_STEP, HEIGHTMAP_WIDTH,
  T_HEIGHTMAP, T_HIGHEST, T_LOWEST,
};
import package::terrain::table::{headerWord, terrainWord};

// Rounds down, and never divides a negative number.
fn floorDivide(value: i32, divisor: i32) -> i32 {
  let flip = value >> 31u;
  return ((value ^ flip) / divisor) ^ flip;
}

fn mirrorIndex(index: i32, size: i32) -> i32 {
  let period = 2 * size - 2;
  let along = index - floorDivide(index, period) * period;
  return min(along, period - along);
}

fn heightmapSample(column: i32, row: i32) -> i32 {
  let at = headerWord(T_HEIGHTMAP);
  let width = terrainWord(at + HEIGHTMAP_WIDTH);
  let height = terrainWord(at + HEIGHTMAP_HEIGHT);
  var index = column + row * width;
  if column < 0 || row < 0 || column >= width || row >= height {
    if terrainWord(at + HEIGHTMAP_MIRRORED) == 0 { return 0; }
    index = mirrorIndex(column, width) + mirrorIndex(row, height) * width;
  }
  return (terrainWord(at + HEIGHTMAP_SAMPLES + (index >> 1u)) >> u32((index & 1) * 16)) & 0xffff;
}

// From `p.y` to `p.z` as `t` goes from 0 to 2,048.
fn spline(p: vec4i, t: i32) -> i32 {
  let cubic = ((3 * (p.y - p.z) + p.w - p.x) * t) >> 11u;
  let square = ((cubic + 2 * p.x - 5 * p.y + 4 * p.z - p.w) * t) >> 11u;
  return p.y + (((square + p.z - p.x) * t) >> 12u);
}

fn heightmapRow(column: i32, row: i32, t: i32) -> i32 {
  var samples = vec4i();
  for (var i = 0; i < 4; i++) { samples = vec4i(samples.yzw, heightmapSample(column - 1 + i, row)); }
  return spline(samples, t);
}

// All in sixteenths. The middle sample lies in the middle of block (0, 0).
fn heightmapHeight(x: i32, z: i32) -> i32 {
  let at = headerWord(T_HEIGHTMAP);
  let spacing = terrainWord(at + HEIGHTMAP_STEP);
  let cellX = floorDivide(x - 8, spacing);
  let cellZ = floorDivide(z - 8, spacing);
  let tx = ((x - 8 - cellX * spacing) << 11u) / spacing;
  let column = cellX + (terrainWord(at + HEIGHTMAP_WIDTH) >> 1u);
  let row = cellZ + (terrainWord(at + HEIGHTMAP_HEIGHT) >> 1u);
  var rows = vec4i();
  for (var i = 0; i < 4; i++) { rows = vec4i(rows.yzw, heightmapRow(column, row - 1 + i, tx)); }
  let value = spline(rows, ((z - 8 - cellZ * spacing) << 11u) / spacing);
  let height = headerWord(T_LOWEST) + ((max(value, 0) << u32(terrainWord(at + HEIGHTMAP_SHIFT))) >> 4u);
  return min(height, headerWord(T_HIGHEST));
}
