// The depth of geometry that is not pages. With perspective, WebGL2 draws pages into two halves of the depth buffer,
// and its back end binds these (src/backend/webgl2/device/depth.ts).
@if(WEBGL) import package::common::view::view;

// In each half, depth is `x / distance + y`.
struct DepthHalves {
  near: vec2f,
  far: vec2f,
}

@if(WEBGL) var<uniform> depthHalves: DepthHalves;

// For a vertex that lies within the near half.
fn fitNearDepth(clip: vec4f) -> vec4f {
  @if(!WEBGL) return clip;
  @if(WEBGL) return vec4f(clip.xy, mix(clip.z, depthHalves.near.x + depthHalves.near.y * clip.w, view.eye.w), clip.w);
}

// For a fragment at any distance along the view. `unsplit` is the depth that the rasteriser gave it.
@if(WEBGL)
fn splitDepth(distance: f32, unsplit: f32) -> f32 {
  let near = depthHalves.near.x / distance + depthHalves.near.y;
  let split = select(depthHalves.far.x / distance + depthHalves.far.y, near, near >= 0.5);
  return select(unsplit, split, view.eye.w == 1.0);
}
