import package::common::view::view;

// Merged quads meet at T-junctions, where rounding leaves pinholes. This is how far a corner moves outward along
// u and v so that both of its edges move on screen by the same small angle, however steeply they are seen.
// `corner` is as `fromEye` gives it, along u, v and the normal. `size` is a voxel's.
fn cornerGrowth(corner: vec3f, size: f32) -> vec2f {
  let height = max(abs(corner.z), 0.0001);
  let toEdges = sqrt(corner.xy * corner.xy + height * height);
  return min(toEdges * (view.growth * length(corner) / height), vec2f(0.5 * size));
}
