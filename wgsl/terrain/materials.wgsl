// Twin of src/terrain/classic/features/materials.ts: patterns in a primitive's own space, in sixteenths of a metre (a block).
import constants::{
  MATERIAL_ACCENT, MATERIAL_BEAM, MATERIAL_BLOCK, MATERIAL_FLOOR, MATERIAL_HEIGHT, MATERIAL_LENGTH,
  MATERIAL_PATTERN, MATERIAL_STAIRS, MATERIAL_WINDOW, PATTERN_BOARDS, PATTERN_FRAME, PATTERN_PLAIN,
  PATTERN_SHINGLES, PRIMITIVE_CORNER, PRIMITIVE_HALF, PRIMITIVE_MATERIAL,
};
import package::terrain::hash::{hash2, hash3};
import package::terrain::table::terrainWord;

// One in four bricks, boards or shingles takes the accent. Each course is set off by half a length.
fn laidVoxel(material: i32, along: i32, up: i32) -> i32 {
  let span = terrainWord(material + MATERIAL_LENGTH);
  let course = up / terrainWord(material + MATERIAL_HEIGHT);
  let piece = (along + (course & 1) * (span >> 1u)) / span;
  var isAccent = (hash2(u32(span), piece, course) & 3u) == 0u;
  if terrainWord(material + MATERIAL_PATTERN) == PATTERN_BOARDS { isAccent = (course & 1) == 1; }
  return terrainWord(material + select(MATERIAL_BLOCK, MATERIAL_ACCENT, isAccent));
}

// The voxel at (u, v, w) from the centre of the primitive at `at`. `isSpanned` if the column has a hollow,
// `lead` is its distance from a joint, and `depth` how far below the top it lies.
fn materialVoxel(at: i32, u: i32, v: i32, w: i32, shift: u32, isSpanned: bool, lead: i32, depth: i32) -> i32 {
  let material = terrainWord(at + PRIMITIVE_MATERIAL);
  let pattern = terrainWord(material + MATERIAL_PATTERN);
  let window = terrainWord(material + MATERIAL_WINDOW);
  let infill = terrainWord(material + MATERIAL_BLOCK);
  if shift > 4u { return select(infill, window, window >= 0 && (hash3(shift, u, v, w) & 7u) == 0u); }
  let up = v + terrainWord(at + PRIMITIVE_HALF + 1);
  let fromX = terrainWord(at + PRIMITIVE_HALF) - abs(u);
  let fromZ = terrainWord(at + PRIMITIVE_HALF + 2) - abs(w);
  if pattern == PATTERN_SHINGLES && shift == 4u && depth <= 16 {
    // The slope is that of the corner slice which the voxel lies deepest in.
    let intoX = terrainWord(at + PRIMITIVE_CORNER) - fromX;
    let intoZ = terrainWord(at + PRIMITIVE_CORNER + 2) - fromZ;
    let side = select(select(3, 2, w > 0), select(1, 0, u > 0), intoX > intoZ);
    let stairs = terrainWord(material + MATERIAL_STAIRS + side);
    if stairs >= 0 && max(intoX, intoZ) >= 16 { return stairs; }
  }
  if isSpanned && terrainWord(material + MATERIAL_FLOOR) >= 0 { return terrainWord(material + MATERIAL_FLOOR); }

  // Along the nearest wall, from its nearest corner.
  let along = max(fromX, fromZ);
  let beam = terrainWord(material + MATERIAL_BEAM);
  if beam >= 0 && !isSpanned && (along < 16 || lead < 16) { return beam; }
  if window >= 0 && (along & 48) == 32 && (up & 48) == 32 { return window; }
  if pattern == PATTERN_PLAIN { return infill; }
  if pattern != PATTERN_FRAME { return laidVoxel(material, along, up); }
  if up % terrainWord(material + MATERIAL_HEIGHT) < 16 { return terrainWord(material + MATERIAL_ACCENT); }
  return select(infill, beam, along % terrainWord(material + MATERIAL_LENGTH) < 16 && beam >= 0);
}
