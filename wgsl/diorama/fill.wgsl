// One instance fills one slice of the page with its apron, and one pixel one voxel.
import constants::SLICES_ACROSS;
import package::diorama::page::{page, sliceCorner};
import package::diorama::quad::{clipFromShare, unitCorner};
import package::diorama::voxel::fineVoxel;

struct Varyings {
  @builtin(position) clip: vec4f,
  // The texel of the voxel at x = z = 0, and the slice's y.
  @location(0) @interpolate(flat, either) slice: vec3i,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let y = i32(instance) - 1;
  let padded = page.side + 2;
  let size = vec2i(SLICES_ACROSS, (padded + SLICES_ACROSS - 1) / SLICES_ACROSS) * padded;
  let texel = vec2f(sliceCorner(y)) + unitCorner(index) * f32(padded);
  return Varyings(clipFromShare(texel / vec2f(size), 0.0), vec3i(sliceCorner(y) + 1, y));
}

@fragment
fn fragment(in: Varyings) -> @location(0) u32 {
  let at = vec2i(in.clip.xy) - in.slice.xy;
  return fineVoxel(vec3i(at.x, in.slice.z, at.y));
}
