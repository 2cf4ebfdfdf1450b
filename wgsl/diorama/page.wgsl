// The page that is being made, and its slice texture. Positions are in voxels from its corner, -1 to `side`.
import constants::SLICES_ACROSS;

struct DioramaPage {
  // In voxels.
  origin: vec3i,
  // A block is 2^shift voxels along, and the page `side` voxels.
  shift: u32,
  // The signs along x and z of the way to the viewer.
  toward: vec2i,
  side: i32,
  // Only the slices up to this one are filled, and those from it up are air within the page.
  top: i32,
  // Of the solid image and the transparent one, counted in slots, and the pool's size in slots.
  slots: vec4i,
  pool: vec2i,
}

var<uniform> page: DioramaPage;
var fineSlices: texture_2d<u32>;
// Two texels a column (src/render/diorama/recipe/recipe.ts).
var fineColumns: texture_2d<u32>;

fn sliceCorner(y: i32) -> vec2i {
  return vec2i((y + 1) & (SLICES_ACROSS - 1), (y + 1) >> 4u) * (page.side + 2);
}

fn loadVoxel(at: vec3i) -> u32 {
  return textureLoad(fineSlices, sliceCorner(at.y) + at.xz + 1, 0).x;
}

fn loadColumn(at: vec2i, half: i32) -> vec4u {
  return textureLoad(fineColumns, vec2i(2 * at.x + 2 + half, at.y + 1), 0);
}
