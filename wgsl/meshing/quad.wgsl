// Twin of src/meshing/quad.ts, which describes the format. Fields are packed by multiplying, which
// is quicker than shifting on a software adapter.
import constants::{FACING_ANY, FACINGS, ID_MASK, LAYER_OPAQUE, LAYER_SHIFT, WALL_GROUP};

fn packCell(cell: vec3u) -> u32 {
  return dot(cell, vec3u(1u, 0x20u, 0x400u));
}

fn unpackCell(bits: u32) -> vec3u {
  return vec3u(bits, bits >> 5u, bits >> 10u) & vec3u(31u);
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

// The highest voxel that a quad covers.
fn quadFarCell(low: u32, facing: u32) -> vec3u {
  let cell = unpackCell(low);
  if facing == FACING_ANY { return cell; }
  let size = unpackCell(low >> 15u);
  if facing < 2u { return cell + vec3u(0u, size.y, size.x); }
  if facing < 4u { return cell + vec3u(size.x, 0u, size.y); }
  return cell + vec3u(size.xy, 0u);
}

fn packPageContent(group: u32, count: u32) -> u32 {
  return group | (count << 5u);
}

fn packPageBounds(lowCell: u32, highCell: u32) -> u32 {
  return lowCell | (highCell << 15u);
}
