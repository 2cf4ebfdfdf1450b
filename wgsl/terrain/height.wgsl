// Twin of src/terrain/height.ts.
import constants::{CURVE_STEPS, NOWHERE, T_CURVE, T_HAS_GROUND, T_LAYER_COUNT, T_LAYERS, T_SEA_LEVEL};
import package::terrain::hash::scramble;
import package::terrain::noise::noise2;
import package::terrain::table::{terrainSeed, terrainWord};

// The ground's height at a position, all in sixteenths. Layers too fine for the level are left out.
fn groundHeight(x: i32, z: i32, level: u32) -> i32 {
  // Every other layer is turned by about 30°, and each is shifted, so that their grids never line up.
  let turnedX = x - (x >> 3u) + (z >> 1u);
  let turnedZ = z - (z >> 3u) - (x >> 1u);
  var sum = 0;
  for (var i = 0; i < terrainWord(T_LAYER_COUNT); i++) {
    let at = T_LAYERS + 3 * i;
    let shift = u32(terrainWord(at));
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
    if terrainWord(at + 2) == 1 { value = 5120 - 2 * abs(value); }
    sum += value * terrainWord(at + 1);
  }
  let along = clamp((sum >> 10u) + CURVE_STEPS * 512, 0, CURVE_STEPS * 1024 - 1);
  let low = terrainWord(T_CURVE + (along >> 10u));
  return low + (((terrainWord(T_CURVE + (along >> 10u) + 1) - low) * (along & 1023)) >> 10u);
}

// The first voxel above the sea, counted at this level.
fn seaTop(level: u32) -> i32 {
  return ((terrainWord(T_SEA_LEVEL) - 1) >> level) + 1;
}

// The first voxel above the ground in a column of voxels. Rounding never moves a column across the shore.
fn columnTop(x: i32, z: i32, level: u32) -> i32 {
  if terrainWord(T_HAS_GROUND) == 0 { return NOWHERE; }
  let halfVoxel = 8i << level;
  let height = groundHeight((x << (level + 4u)) + halfVoxel, (z << (level + 4u)) + halfVoxel, level);
  let top = (height + halfVoxel) >> (level + 4u);
  let sea = seaTop(level);
  return select(max(top, sea), min(top, sea - 1), ((height + 8) >> 4u) < terrainWord(T_SEA_LEVEL));
}
