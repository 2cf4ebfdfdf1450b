// What the screen-space passes know of the frame. Positions are in camera space (view.wgsl).
import constants::{FX_ORTHO, FX_PLACEHOLDER, ORTHO_DEPTH};

struct Frame {
  // The ray through a pixel is `forward + x * right + y * up`, with x and y from -1 to 1.
  right: vec3f,
  viewDistance: f32,
  up: vec3f,
  debugView: u32,
  forward: vec3f,
  // The camera in the world, with x and z wrapped by `NOISE_WRAP`.
  camera: vec3f,
  // Seconds, wrapped so that all that moves by it repeats.
  time: f32,
  pixels: vec2f,
  // What a pixel spans at a depth of one block.
  pixelAngle: f32,
  // Above the camera.
  seaHeight: f32,
  // 1 if the camera is in a transparent fluid.
  submerged: u32,
  peeledLayers: i32,
  ssaoSamples: i32,
  ssaoRadius: f32,
  bounceSamples: i32,
  reflectionSamples: i32,
  shaftSamples: i32,
  bloomStrength: f32,
  // What is this many times too dim to bloom does so all the same.
  bloomGain: f32,
  exposure: f32,
  saturation: f32,
}

var<uniform> frame: Frame;

// Known when the shader is compiled, so the code of an effect that is off is dropped.
fn isOn(effect: u32) -> bool {
  return (effect & FX_PLACEHOLDER) != 0u;
}

// Its part along the view is 1, so a point at some linear depth is that times the ray.
fn pixelRay(pixel: vec2f) -> vec3f {
  if isOn(FX_ORTHO) { return frame.forward; }
  let at = pixel / frame.pixels * 2.0 - 1.0;
  return frame.forward + at.x * frame.right - at.y * frame.up;
}

// The point at a pixel and a linear depth. Under `FX_ORTHO`, `right` and `up` reach to the picture's edges.
fn pixelPoint(pixel: vec2f, depth: f32) -> vec3f {
  if !isOn(FX_ORTHO) { return pixelRay(pixel) * depth; }
  let at = pixel / frame.pixels * 2.0 - 1.0;
  return frame.forward * (depth - ORTHO_DEPTH) + at.x * frame.right - at.y * frame.up;
}

fn depthOf(position: vec3f) -> f32 {
  return dot(position, frame.forward) + select(0.0, f32(ORTHO_DEPTH), isOn(FX_ORTHO));
}

// The pixel that a point falls on, and its linear depth.
fn projectPoint(position: vec3f) -> vec3f {
  let depth = depthOf(position);
  let x = dot(position, frame.right) / dot(frame.right, frame.right);
  let y = dot(position, frame.up) / dot(frame.up, frame.up);
  return vec3f((vec2f(x, -y) / select(depth, 1.0, isOn(FX_ORTHO)) * 0.5 + 0.5) * frame.pixels, depth);
}

fn isOnScreen(pixel: vec2f) -> bool {
  return all(pixel >= vec2f()) && all(pixel < frame.pixels);
}

// From 0 to 1, and unlike that of any pixel nearby.
fn pixelJitter(pixel: vec2f) -> f32 {
  return fract(dot(floor(pixel), vec2f(0.7548777, 0.5698403)));
}

// The nth of `count` points that cover the unit disc evenly.
fn discPoint(n: i32, count: i32, turn: f32) -> vec2f {
  let angle = f32(n) * 2.3999632 + turn * 6.2831853;
  return vec2f(cos(angle), sin(angle)) * sqrt((f32(n) + 0.5) / f32(count));
}
