// One invocation samples the cave noises and the ore veins up one line of one job's lattice.
import constants::{
  LATTICE, ORE_CHANCE, ORE_MAX_Y, ORE_MIN_Y, ORE_WORDS, T_CAVE_MAX_Y, T_CAVE_MIN_Y, T_ORE_COUNT, T_ORES,
};
import package::common::bits::lowestBit;
import package::terrain::hash::hash3;
import package::terrain::kernels::columns::{picks, squareCell};
import package::terrain::kernels::grid::{lattice, Line, lines, PLANE};
import package::terrain::kernels::line::caveLine;
import package::terrain::ores::oreVein;
import package::terrain::table::{headerWord, terrainSeed};

// A vein without the blocks that lie outside its ore's heights. `y` is that of the cell's lowest blocks.
fn trimmedVein(vein: i32, y: i32) -> i32 {
  let at = T_ORES + (vein >> 27u) * ORE_WORDS;
  let heights = y + vec3i(0, 1, 2);
  let isOutside = vec3i(heights < vec3i(headerWord(at + ORE_MIN_Y)))
    | vec3i(heights > vec3i(headerWord(at + ORE_MAX_Y)));
  return vein & ~dot(isOutside, vec3i(0x1ff, 0x1ff << 9u, 0x1ff << 18u));
}

// A bit for each cell from `start` up that has a vein. Few do. The last ore's threshold is the sum of all chances.
fn veinCells(start: vec3i) -> u32 {
  let count = headerWord(T_ORE_COUNT);
  let threshold = select(0, headerWord(T_ORES + (count - 1) * ORE_WORDS + ORE_CHANCE), count > 0);
  let seed = terrainSeed(200);
  var veins = 0u;
  for (var i = LATTICE - 2; i >= 0; i--) {
    veins += veins + u32(i32(hash3(seed, start.x, start.y + i, start.z) & 0xffffu) < threshold);
  }
  return veins;
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= PLANE { return; }
  let pick = picks[id.y];
  let cell = squareCell(i32(id.x), LATTICE);
  let start = pick.chunk * 8 - 1 + vec3i(cell.x, 0, cell.y);
  let line = i32(pick.job * (PLANE * LATTICE) + id.x);
  // Points where no cave can be keep what they held, and decide nothing.
  let first = max((headerWord(T_CAVE_MIN_Y) >> (pick.level + 2u)) - start.y, 0);
  let end = min((headerWord(T_CAVE_MAX_Y) >> (pick.level + 2u)) + 2 - start.y, LATTICE);
  let step = 64i << pick.level;
  let low = (start + vec3i(0, first, 0)) * vec3i(step, 2 * step, step);
  let blockY = (start.y + first) * (step / 16);
  let open = vec2u(
    caveLine(100, low + vec3i(0, 173, 0), pick.level, blockY, end - first, line + first * PLANE),
    caveLine(101, low + vec3i(347, 661, 593), pick.level, blockY, end - first, line + first * PLANE),
  );
  var veins = 0u;
  if pick.level == 0u { veins = veinCells(start); }
  for (var left = veins; left != 0u; left &= left - 1u) {
    let i = lowestBit(left);
    lattice[line + i * PLANE].y = trimmedVein(oreVein(start.x, start.y + i, start.z), 4 * (start.y + i));
  }
  lines[pick.job * PLANE + id.x] = Line(~(open << vec2u(u32(first))), veins);
}
