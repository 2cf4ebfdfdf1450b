// Twin of src/terrain/graph/cpu/ores.ts.
import constants::{CHUNK, ORE_CHANCE, ORE_DEPTH, ORE_MAX_Y, ORE_MIN_Y, ORE_VOXEL, ORE_WORDS, T_ORE_COUNT, T_ORES};
import package::common::bits::lowestBit;
import package::terrain::graph::masks::{fromHigher, hasRow, repaint};
import package::terrain::hash::hash3;
import package::terrain::ores::oreVein;
import package::terrain::table::{headerWord, terrainSeed};

// A bit for each cell from `first` up that has a vein. Few do. The last ore's threshold is the sum of all chances.
fn cellsWithVeins(first: vec3i) -> u32 {
  let count = headerWord(T_ORE_COUNT);
  let threshold = select(0, headerWord(T_ORES + (count - 1) * ORE_WORDS + ORE_CHANCE), count > 0);
  let seed = terrainSeed(200);
  var cells = 0u;
  for (var i = CHUNK / 4; i >= 0; i--) {
    cells += cells + u32(i32(hash3(seed, first.x, first.y + i, first.z) & 0xffffu) < threshold);
  }
  return cells;
}

// `base` is the chunk's row 0. A vein lies in the low three voxels of its cell along each axis.
fn placeOres(column: vec2i, base: i32, solid: vec2u) {
  let within = column & vec2i(3);
  let first = vec3i(column.x, base, column.y) >> vec3u(2u);
  var deep = solid;
  for (var up = 1u; up <= ORE_DEPTH; up++) { deep &= fromHigher(solid, up); }
  var left = select(cellsWithVeins(first), 0u, any(within == vec2i(3)));
  if left == 0u { return; }
  loop {
    let cell = first.y + lowestBit(left);
    let vein = oreVein(first.x, cell, first.z);
    let at = T_ORES + (vein >> 27u) * ORE_WORDS;
    for (var up = 0; up < 3; up++) {
      let y = 4 * cell + up;
      let isWithin = y >= headerWord(at + ORE_MIN_Y) && y <= headerWord(at + ORE_MAX_Y) && hasRow(deep, y);
      if isWithin && ((vein >> u32(within.x + 3 * within.y + 9 * up)) & 1) == 1 { repaint(y, headerWord(at + ORE_VOXEL)); }
    }
    continuing {
      left &= left - 1u;
      break if left == 0u;
    }
  }
}
