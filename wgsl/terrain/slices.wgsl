// Draws one chunk's column of slices, a voxel a fragment, from `terrainVoxel` alone. The engine does not
// run it: a test does, on WebGL2, to hold the generator's functions to what translates to GLSL.
import constants::{CHUNK, PADDED};
import package::terrain::voxel::terrainVoxel;

struct Chunk {
  // In chunks of its level.
  place: vec3i,
  level: u32,
}

var<uniform> chunk: Chunk;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index & 2u) * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) u32 {
  let row = i32(position.y);
  let slice = row / PADDED;
  let at = chunk.place * CHUNK - 1 + vec3i(i32(position.x), slice, row - slice * PADDED);
  return u32(terrainVoxel(at.x, at.y, at.z, chunk.level));
}
