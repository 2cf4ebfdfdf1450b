// Twin of src/meshing/quad.ts, which describes the format. Fields are packed by multiplying, which
// compiles to the same as shifting for a real GPU, and is quicker on a software adapter.
import constants::{FACING_ANY, FACINGS, ID_MASK, LAYER_OPAQUE, LAYER_SHIFT, WALL_GROUP};

fn packCell(cell: vec3u) -> u32 {
  return dot(cell, vec3u(1u, 0x20u, 0x400u));
}

fn packQuadLow(cell: u32, size: u32, shade: u32) -> u32 {
  return cell | (size * 0x8000u) | (shade * 0x40000000u);
}

fn packQuadHigh(voxel: u32, occlusion: u32) -> u32 {
  return (voxel & ID_MASK) | (occlusion * 0x10000u);
}

fn voxelLayer(voxel: u32) -> u32 {
  return (voxel >> LAYER_SHIFT) & 3u;
}

// How far from the sky a face is, going by the voxel in front of it.
fn voxelShade(voxel: u32) -> u32 {
  return select(0u, voxelLayer(voxel), (voxel & ID_MASK) == 0u);
}

fn groupFacing(group: u32) -> u32 {
  return select(group % FACINGS, group - WALL_GROUP, group >= WALL_GROUP);
}

fn groupLayer(group: u32) -> u32 {
  return select(group / FACINGS, u32(LAYER_OPAQUE), group >= WALL_GROUP);
}

// The highest voxel that a quad covers, packed like its lowest.
fn quadFarCell(low: u32, facing: u32) -> u32 {
  let scales = select(select(vec2u(u32(facing != FACING_ANY)), vec2u(1u, 0x20u), facing < 4u), vec2u(0x400u, 1u), facing < 2u);
  return (low & 0x7fffu) + dot(vec2u(low >> 15u) & vec2u(0x1fu, 0x3e0u), scales);
}

fn packPageContent(group: u32, count: u32) -> u32 {
  return group | (count << 5u);
}

fn packPageBounds(lowCell: u32, highCell: u32) -> u32 {
  return lowCell | (highCell << 15u);
}
