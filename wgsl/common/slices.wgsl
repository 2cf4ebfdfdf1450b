import constants::PADDED;

// Where a job's voxel lies in the slice texture. Coordinates run from -1 to 32.
fn sliceTexel(job: u32, cell: vec3i) -> vec2i {
  return vec2i(i32(job) * PADDED + cell.x + 1, (cell.y + 1) * PADDED + cell.z + 1);
}
