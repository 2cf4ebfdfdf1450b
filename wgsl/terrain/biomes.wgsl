// Twin of src/terrain/classic/land/biomes.ts: which biome a column is in, and what grows there.
import constants::{
  BIOME_PLANT_COUNT, BIOME_PLANTS, BIOME_RANGES, BIOME_TREE_COUNT, BIOME_TREES, BIOME_WORDS, PLANT_CHANCE,
  PLANT_PATCHY, PLANT_VOXEL, PLANT_WORDS, STAND_CHANCE, STAND_SPECIES, STAND_WORDS, T_BIOME_BASE, T_BIOME_COUNT,
  T_BIOMES, T_CLIMATE_SHIFT,
};
import package::terrain::hash::{hash2, hash3};
import package::terrain::noise::noise2;
import package::terrain::table::{headerWord, terrainSeed, terrainWord, voxelMiddle};

// Whether each value lies in its own of the four ranges from `at` on.
fn isWithin(at: i32, values: vec4i) -> bool {
  let low = vec4i(terrainWord(at), terrainWord(at + 2), terrainWord(at + 4), terrainWord(at + 6));
  let high = vec4i(terrainWord(at + 1), terrainWord(at + 3), terrainWord(at + 5), terrainWord(at + 7));
  return all(max(low, values) == min(high, values));
}

// Where the record starts of the first biome that takes this column of voxels. There must be two or more.
fn biomeAt(x: i32, z: i32, level: u32, height: i32, slope: i32) -> i32 {
  let px = voxelMiddle(x, level);
  let pz = voxelMiddle(z, level);
  let shift = u32(headerWord(T_CLIMATE_SHIFT));
  // One small noise frays every border: the snow line, the beach, the edge of a wood.
  let fray = noise2(terrainSeed(400), px + (pz >> 1u), pz - (px >> 1u), max(level + 6u, 9u));
  let heat = noise2(terrainSeed(401), px + 7919, pz + 50021, shift) + (fray >> 5u);
  let moisture = noise2(terrainSeed(402), px + (pz >> 1u), pz - (px >> 1u), shift - 3u) + (fray >> 3u) - (heat >> 1u);
  var above = height - headerWord(T_BIOME_BASE);
  above += ((above >> 3u) * ((fray + heat) >> 3u)) >> 10u;
  var at = headerWord(T_BIOMES);
  let last = at + (headerWord(T_BIOME_COUNT) - 1) * BIOME_WORDS;
  // Workaround: letInContinuing.
  var holds = false;
  loop {
    holds = isWithin(at + BIOME_RANGES, vec4i(above, slope, heat, moisture));
    continuing {
      at += select(BIOME_WORDS, 0, holds);
      break if holds || at == last;
    }
  }
  return at;
}

// The plant on a block, or 0.
fn plantAt(biome: i32, x: i32, z: i32) -> i32 {
  let seed = terrainSeed(410);
  let roll = i32(hash2(seed, x, z) & 0xffffu);
  let count = terrainWord(biome + BIOME_PLANT_COUNT);
  var i = 0;
  while i < count && roll >= terrainWord(biome + BIOME_PLANTS + i * PLANT_WORDS + PLANT_CHANCE) { i++; }
  if i == count { return 0; }
  let at = biome + BIOME_PLANTS + i * PLANT_WORDS;
  let isBare = terrainWord(at + PLANT_PATCHY) == 1
    && (hash3(seed, (x + (z >> 1u)) >> 3u, i, (z - (x >> 1u)) >> 3u) & 7u) != 0u;
  return select(terrainWord(at + PLANT_VOXEL), 0, isBare);
}

// Where the record starts of the species that a roll of 0 to 65,535 picks: 0 for no tree.
fn speciesFor(biome: i32, roll: i32) -> i32 {
  for (var i = 0; i < terrainWord(biome + BIOME_TREE_COUNT); i++) {
    let at = biome + BIOME_TREES + i * STAND_WORDS;
    if roll < terrainWord(at + STAND_CHANCE) { return terrainWord(at + STAND_SPECIES); }
  }
  return 0;
}
