// Twin of src/backend/webgl2/visibility.ts. Boxes are in camera space.
import package::common::view::view;

fn isInFrustum(low: vec3f, high: vec3f) -> bool {
  for (var i = 0; i < 6; i++) {
    let plane = view.planes[i];
    if dot(plane.xyz, select(low, high, plane.xyz > vec3f())) + plane.w < 0.0 { return false; }
  }
  return true;
}

// Whether any face of that facing, on the voxels of the box, shows its front. `size` is a voxel's.
fn facesEye(low: vec3f, high: vec3f, size: f32, facing: u32) -> bool {
  let isNegative = (facing & 1u) == 1u;
  let ahead = select(view.eye.xyz - (low + size) * view.eye.w, (high - size) * view.eye.w - view.eye.xyz, isNegative);
  return ahead[facing >> 1u] > 0.0;
}
