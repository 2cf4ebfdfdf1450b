// The generator's only way to its data (src/terrain/classic/table/layout.ts).
import constants::{CURVE_STEPS, GRID_CELLS, GRID_SHIFT, T_SEED, TERRAIN_WORDS};

var<storage> terrain: array<i32>;
// The same buffer. With a known length, a word at a known place needs no check of its index.
var<storage> terrainHeader: array<i32, TERRAIN_WORDS>;

fn terrainWord(index: i32) -> i32 {
  return terrain[index];
}

fn headerWord(index: i32) -> i32 {
  return terrainHeader[index];
}

// A seed of its own for each use of noise.
fn terrainSeed(salt: i32) -> u32 {
  return u32(headerWord(T_SEED)) + u32(salt) * 0x61c88647u;
}

// The curve that starts at `at`, for a noise of ±32,768.
fn curveValue(at: i32, noise: i32) -> i32 {
  let along = clamp(noise + CURVE_STEPS * 512, 0, CURVE_STEPS * 1024 - 1);
  let low = terrainWord(at + (along >> 10u));
  return low + (((terrainWord(at + (along >> 10u) + 1) - low) * (along & 1023)) >> 10u);
}

// Where a lookup grid's list for a position in sixteenths starts.
fn gridList(grid: i32, x: i32, z: i32) -> i32 {
  let mask = GRID_CELLS - 1;
  return terrainWord(grid + ((x >> GRID_SHIFT) & mask) + ((z >> GRID_SHIFT) & mask) * GRID_CELLS);
}

// The middle of a voxel, in sixteenths.
fn voxelMiddle(position: i32, level: u32) -> i32 {
  return (position << (level + 4u)) + (8i << level);
}
