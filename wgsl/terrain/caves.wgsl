// Twin of src/terrain/classic/caves.ts. A tunnel runs where two noises are both near zero. They are sampled on a
// lattice of four voxels and kept as two 9-bit fields of one word, so one multiplication blends both.
import constants::{T_CAVE_MAX_Y, T_CAVE_MIN_Y, T_CAVE_RADIUS, T_CAVE_SHIFT, T_CAVERN_GAIN, T_CAVERN_Y};
import package::terrain::noise::noise3;
import package::terrain::table::{headerWord, terrainSeed};

fn caveField(salt: i32, x: i32, y: i32, z: i32) -> i32 {
  let noise = noise3(terrainSeed(salt), x, y, z, u32(headerWord(T_CAVE_SHIFT)));
  return clamp((noise >> 4u) + 256, 0, 511);
}

// Both noises at a lattice point. Height counts double, which makes tunnels wider than they are tall.
fn cavePoint(x: i32, y: i32, z: i32, level: u32) -> i32 {
  let px = x << (level + 6u);
  let py = y << (level + 7u);
  let pz = z << (level + 6u);
  return caveField(100, px, py + 173, pz) | (caveField(101, px + 347, py + 661, pz + 593) << 16u);
}

// Blends two samples, `quarters` of the way. The result is four times as large.
fn caveBlend(a: i32, b: i32, quarters: i32) -> i32 {
  return a * (4 - quarters) + b * quarters;
}

// The squared radius of tunnels at a height in blocks: 0 where there are none.
fn caveReach(y: i32) -> i32 {
  if y < headerWord(T_CAVE_MIN_Y) || y > headerWord(T_CAVE_MAX_Y) { return 0; }
  let radius = (headerWord(T_CAVE_RADIUS) + max(headerWord(T_CAVERN_Y) - y, 0) * headerWord(T_CAVERN_GAIN)) >> 1u;
  return radius * radius;
}

// `blended` has been through `caveBlend` along all three axes.
fn isCave(blended: i32, reach: i32) -> bool {
  let a = (blended & 0xffff) - 16384;
  let b = (blended >> 16u) - 16384;
  return a * a + b * b < reach;
}
