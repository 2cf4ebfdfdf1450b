// Twin of src/terrain/classic/features/ores.ts. A lattice cell holds at most one vein, in its low 3 × 3 × 3 blocks.
import constants::{ORE_CHANCE, ORE_WORDS, T_ORE_COUNT, T_ORES};
import package::terrain::hash::{hash3, scramble};
import package::terrain::table::{headerWord, terrainSeed};

// A cell's vein: a bit for each of its 27 blocks, and above them which ore. 0 if it has none.
fn oreVein(x: i32, y: i32, z: i32) -> i32 {
  let hash = hash3(terrainSeed(200), x, y, z);
  for (var i = 0; i < headerWord(T_ORE_COUNT); i++) {
    let chance = headerWord(T_ORES + i * ORE_WORDS + ORE_CHANCE);
    if i32(hash & 0xffffu) < chance { return i32(scramble(hash) & 0x7ffffffu) | (i << 27u); }
  }
  return 0;
}
