// What the screen-space passes know of the frame. Positions are in camera space (view.wgsl).

struct Frame {
  // The ray through a pixel is `forward + x * right + y * up`, with x and y from -1 to 1.
  right: vec3f,
  viewDistance: f32,
  up: vec3f,
  debugView: u32,
  forward: vec3f,
  pixels: vec2f,
}

var<uniform> frame: Frame;

// Its part along the view is 1, so a point at some linear depth is that times the ray.
fn pixelRay(pixel: vec2f) -> vec3f {
  let at = pixel / frame.pixels * 2.0 - 1.0;
  return frame.forward + at.x * frame.right - at.y * frame.up;
}
