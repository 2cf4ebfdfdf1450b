// Twin of src/backend/webgl2/geometry/visibility.ts. Boxes are in camera space.
import package::common::bits::facingAxes;
import package::common::view::view;

fn reachesPlane(plane: vec4f, low: vec3f, high: vec3f) -> bool {
  return dot(max(plane.xyz * low, plane.xyz * high), vec3f(1.0)) + plane.w >= 0.0;
}

fn isInFrustum(low: vec3f, high: vec3f) -> bool {
  return reachesPlane(view.planes[0], low, high) && reachesPlane(view.planes[1], low, high)
    && reachesPlane(view.planes[2], low, high) && reachesPlane(view.planes[3], low, high)
    && reachesPlane(view.planes[4], low, high) && reachesPlane(view.planes[5], low, high);
}

fn nearestDepth(low: vec3f, high: vec3f) -> f32 {
  return dot(min(view.depthPlane.xyz * low, view.depthPlane.xyz * high), vec3f(1.0)) + view.depthPlane.w;
}

// Whether any face of that facing, on the voxels of the box, shows its front. `size` is a voxel's.
fn facesEye(low: vec3f, high: vec3f, size: f32, facing: u32) -> bool {
  let isNegative = (facing & 1u) == 1u;
  let ahead = select(view.eye.xyz - (low + size) * view.eye.w, (high - size) * view.eye.w - view.eye.xyz, isNegative);
  return dot(ahead, facingAxes(facing)[2]) > 0.0;
}
