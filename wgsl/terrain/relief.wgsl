// Twin of src/terrain/classic/land/relief.ts: seamless tiles, sampled at random places and again at finer scales.
import constants::{
  BAND_OFFSET_X, BAND_OFFSET_Z, BAND_SALT, BAND_SHIFT, OCTAVE_SHIFT, OCTAVE_WEIGHT, OCTAVE_WORDS, RANGE_OFFSET_X,
  RANGE_OFFSET_Z, RANGE_SALT, RELIEF_CURVE, RELIEF_OCTAVE_COUNT, RELIEF_OCTAVES, RELIEF_RANGE_SHIFT, RELIEF_TILE,
  RELIEF_TILE_COUNT, RELIEF_TILES, T_RELIEF, USUAL_OCTAVE,
};
import package::terrain::hash::hash2;
import package::terrain::noise::noise2;
import package::terrain::table::{curveValue, headerWord, terrainSeed, terrainWord};

// The height, 0 to 32,767, of the tile, offset and turn that `choice` stands for.
fn tileHeight(choice: u32, x: i32, z: i32, shift: u32) -> i32 {
  let relief = headerWord(T_RELIEF);
  let tile = ((i32(choice >> 24u) * terrainWord(relief + RELIEF_TILE_COUNT)) >> 8u) * RELIEF_TILE * RELIEF_TILE;
  let turned = (choice & 0x10000u) != 0u;
  let u = select(x - (x >> 4u) + (z >> 2u), z - (z >> 3u) - (x >> 1u), turned);
  let v = select(z - (z >> 4u) - (x >> 2u), x - (x >> 3u) + (z >> 1u), turned);
  let mask = RELIEF_TILE - 1;
  let at = relief + RELIEF_TILES + tile + (((u >> shift) + i32(choice & 0xffffu)) & mask);
  let row = (v >> shift) + i32(choice >> 8u);
  let north = terrainWord(at + (row & mask) * RELIEF_TILE);
  let south = terrainWord(at + ((row + 1) & mask) * RELIEF_TILE);
  let tu = i32((u32(u) << (32u - shift)) >> 20u);
  let near = (north & 0xffff) + ((((north >> 16u) - (north & 0xffff)) * tu) >> 12u);
  let far = (south & 0xffff) + ((((south >> 16u) - (south & 0xffff)) * tu) >> 12u);
  return near + (((far - near) * i32((u32(v) << (32u - shift)) >> 20u)) >> 12u);
}

// A slow noise is cut into bands. Each band has its own sample, and fades into the next.
fn octaveHeight(octave: i32, x: i32, z: i32, shift: u32) -> i32 {
  let seed = terrainSeed(BAND_SALT + octave);
  let band = noise2(seed, x + BAND_OFFSET_X, z + BAND_OFFSET_Z, shift + BAND_SHIFT);
  let t = clamp((band & 4095) - 1536, 0, 1024);
  var height = 0;
  let share = (t * t * (3072 - 2 * t)) >> 20u;
  if share < 1024 { height += tileHeight(hash2(seed, band >> 12u, 0), x, z, shift) * (1024 - share); }
  if share > 0 { height += tileHeight(hash2(seed, (band >> 12u) + 1, 0), x, z, shift) * share; }
  return height >> 10u;
}

// What relief adds to the ground, in sixteenths, where the layers sum to `sum`.
fn reliefHeight(x: i32, z: i32, level: u32, sum: i32) -> i32 {
  let relief = headerWord(T_RELIEF);
  var height = 0;
  var i = 0;
  let count = terrainWord(relief + RELIEF_OCTAVE_COUNT);
  loop {
    let at = relief + RELIEF_OCTAVES + i * OCTAVE_WORDS;
    let shift = u32(terrainWord(at + OCTAVE_SHIFT));
    var octave = USUAL_OCTAVE;
    if i == 0 || shift > level { octave = octaveHeight(i, x, z, shift); }
    height += octave * terrainWord(at + OCTAVE_WEIGHT);
    continuing {
      i++;
      break if i >= count;
    }
  }
  let rangeShift = u32(terrainWord(relief + RELIEF_RANGE_SHIFT));
  let range = noise2(terrainSeed(RANGE_SALT), x + RANGE_OFFSET_X, z + RANGE_OFFSET_Z, rangeShift);
  // Ranges follow the noise's zero line, and sink toward the open sea.
  let crest = 8192 - ((range * range) >> 8u);
  let full = curveValue(relief + RELIEF_CURVE, max(crest, -12288) + min(min(3 * sum, sum >> 1u), 4096));
  return ((height >> 12u) * full) >> 13u;
}
