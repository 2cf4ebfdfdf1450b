// Twin of src/terrain/classic/land/height.ts.
import constants::{
  NOISE_RIDGED, NOISE_SHIFT, NOISE_WEIGHT, NOISE_WORDS, NOWHERE, T_CURVE, T_HAS_GROUND, T_LAYER_COUNT, T_LAYERS,
  T_LIFT, T_NOISE_BIAS, T_SEA_LEVEL,
};
import package::terrain::hash::scramble;
import package::terrain::heightmap::heightmapHeight;
import package::terrain::noise::noise2;
import package::terrain::relief::reliefHeight;
import package::terrain::table::{curveValue, headerWord, terrainSeed};

// The sum of the layers, ±32,768, at a position in sixteenths. Layers too fine for the level are left out.
fn layerSum(x: i32, z: i32, level: u32) -> i32 {
  // Every other layer is turned by about 30°, and each is shifted, so that their grids never line up.
  let turnedX = x - (x >> 3u) + (z >> 1u);
  let turnedZ = z - (z >> 3u) - (x >> 1u);
  var sum = 0;
  var i = 0;
  let count = headerWord(T_LAYER_COUNT);
  // Testing at the end spares a software adapter one idle round. A layer that is not there has a shift of 0.
  loop {
    let at = T_LAYERS + i * NOISE_WORDS;
    let shift = u32(headerWord(at + NOISE_SHIFT));
    if shift < level + 5u { continue; }
    let seed = terrainSeed(i);
    let offset = scramble(seed);
    let turned = (i & 1) == 1;
    var value = noise2(
      seed,
      select(x, turnedX, turned) + i32(offset & 0xfffffu),
      select(z, turnedZ, turned) + i32(offset >> 12u),
      shift,
    );
    if headerWord(at + NOISE_RIDGED) == 1 { value = 5120 - 2 * abs(value); }
    sum += value * headerWord(at + NOISE_WEIGHT);
    continuing {
      i++;
      break if i >= count;
    }
  }
  return (sum >> 10u) + headerWord(T_NOISE_BIAS);
}

// The height of the land before roads grade it, all in sixteenths. The conditions say which sections the table has.
fn groundHeight(x: i32, z: i32, level: u32) -> i32 {
  @if(HEIGHTMAP) let height = heightmapHeight(x, z);
  @if(!HEIGHTMAP) let sum = layerSum(x, z, level);
  @if(!HEIGHTMAP) var height = curveValue(T_CURVE, sum);
  @if(RELIEF) { height += reliefHeight(x, z, level, sum); }
  return height + headerWord(T_LIFT);
}

// The first voxel above the sea, counted at this level.
fn seaTop(level: u32) -> i32 {
  return ((headerWord(T_SEA_LEVEL) - 1) >> level) + 1;
}

fn isUnderSea(height: i32) -> bool {
  return ((height + 8) >> 4u) < headerWord(T_SEA_LEVEL);
}

// The first voxel above ground of this height. Rounding never moves a column across the shore.
fn roundedTop(height: i32, level: u32) -> i32 {
  if headerWord(T_HAS_GROUND) == 0 { return NOWHERE; }
  let top = (height + (8i << level)) >> (level + 4u);
  let sea = seaTop(level);
  return select(max(top, sea), min(top, sea - 1), isUnderSea(height));
}
