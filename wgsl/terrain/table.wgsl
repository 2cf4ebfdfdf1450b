// The generator's only way to its data (src/terrain/layout.ts).
import constants::T_SEED;
import package::common::table::tableTexel;

@if(!WEBGL) var<storage> terrain: array<i32>;
@if(WEBGL) var terrain: texture_2d<u32>;

fn terrainWord(index: i32) -> i32 {
  @if(!WEBGL) return terrain[index];
  @if(WEBGL) return i32(textureLoad(terrain, tableTexel(u32(index)), 0).x);
}

// A seed of its own for each use of noise.
fn terrainSeed(salt: i32) -> u32 {
  return u32(terrainWord(T_SEED)) + u32(salt) * 0x61c88647u;
}
