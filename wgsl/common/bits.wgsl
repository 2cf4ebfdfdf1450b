// Bit fields by masks and multiplications. Compiled for a real GPU they take no more instructions than shifts, and a
// software adapter shifts six times as slowly.

fn lowestBit(bits: u32) -> i32 {
  return i32(firstTrailingBit(bits));
}

// Fields of a word as numbers. `masks` lie below bit 31, and `units` are their lowest bits.
fn fields(bits: u32, masks: vec3u, units: vec3f) -> vec3f {
  return vec3f(vec3i(vec3u(bits) & masks)) * (1.0 / units);
}

// A quad's lowest voxel, from its low word, or a page's, from its bounds.
fn lowCell(bits: u32) -> vec3f {
  return fields(bits, vec3u(0x1fu, 0x3e0u, 0x7c00u), vec3f(1.0, 32.0, 1024.0));
}

// The next three fields: a quad's width and height less one, or a page's highest voxel.
fn highCell(bits: u32) -> vec3f {
  return fields(bits, vec3u(0xf8000u, 0x1f00000u, 0x3e000000u), vec3f(32768.0, 1048576.0, 33554432.0));
}

// The low three bytes, from 0 to 1.
fn byteColor(bits: u32) -> vec3f {
  return vec3f((vec3u(bits) >> vec3u(0u, 8u, 16u)) & vec3u(255u)) / 255.0;
}

// The width of a voxel in blocks.
fn voxelSize(level: u32) -> f32 {
  return bitcast<f32>((level + 127u) * 0x800000u);
}

// Of facings 0 to 5: the direction of u, of v and of the axis that they lie across (src/meshing/quad.ts).
fn facingAxes(facing: u32) -> mat3x3f {
  let across = vec3f(vec3u(facing & 6u) == vec3u(0u, 2u, 4u));
  return mat3x3f(vec3f(1.0 - across.x, 0.0, across.x), vec3f(0.0, 1.0 - across.y, across.y), across);
}
