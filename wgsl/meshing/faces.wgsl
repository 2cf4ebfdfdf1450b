// Twin of src/meshing/faces.ts: which faces a neighbour hides.
import constants::{COVERS_SHIFT, LAYER_TRANSPARENT, PADDED};
import package::meshing::quad::voxelLayer;

// Read as storage, which takes a software adapter half the time.
var slices: texture_storage_2d<r32uint, read>;

fn loadVoxel(texel: vec2i) -> u32 {
  return textureLoad(slices, texel).x;
}

// The step in the slice texture toward a facing.
fn facingStride(facing: u32) -> vec2i {
  let stride = vec2i(select(0, 1, facing < 2u), select(select(1, PADDED, facing < 4u), 0, facing < 2u));
  return stride * (1 - 2 * i32(facing & 1u));
}

// Whether the neighbour on that facing fills the side between them.
fn isCovered(neighbour: u32, facing: u32) -> bool {
  return ((neighbour >> (COVERS_SHIFT + (facing ^ 1u))) & 1u) == 1u;
}

// Transparent blocks of one kind join into one body, with no faces inside.
fn isHidden(voxel: u32, neighbour: u32, facing: u32) -> bool {
  return isCovered(neighbour, facing) || (voxel == neighbour && voxelLayer(voxel) == LAYER_TRANSPARENT);
}
