// What the screen-space passes know of the frame. src/render/camera/view.ts defines camera space, depth and apparent depth.

struct Frame {
  // Between camera space and (pixel × apparent depth, depth, 1).
  pixelFromCamera: mat4x4f,
  cameraFromPixel: mat4x4f,
  apparent: vec2f,
  viewDistance: f32,
  debugView: u32,
  // The camera in the world, with x and z wrapped by `NOISE_WRAP`.
  camera: vec3f,
  // Seconds, wrapped so that all that moves by it repeats.
  time: f32,
  pixels: vec2f,
  // The screen's, which can be more.
  shownPixels: vec2f,
  // How far this frame is moved, in pixels.
  jitter: vec2f,
  // Varies the noise from frame to frame.
  phase: f32,
  // In blocks: where pixels are smaller than this, plants are seen to sway.
  swayingPixel: f32,
  // What a pixel spans at an apparent depth of one block.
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
  // Scales the slopes of water.
  waves: f32,
  cloudSamples: i32,
  beamSamples: i32,
  bloomStrength: f32,
  // What is this many times too dim to bloom does so all the same.
  bloomGain: f32,
  exposure: f32,
  saturation: f32,
}

var<uniform> frame: Frame;

// The `FX_` bits that the fragment shader is compiled for, so the code of an effect that is off is dropped. For GLSL
// the build takes the declaration out, and the name is a macro.
@if(!WEBGL) @id(0) override VARIANT: u32 = 0u;
@if(WEBGL) var<private> VARIANT: u32;

fn isOn(effect: u32) -> bool {
  return (effect & VARIANT) != 0u;
}

fn apparentDepth(depth: f32) -> f32 {
  return frame.apparent.x * depth + frame.apparent.y;
}

// In blocks.
fn pixelSize(depth: f32) -> f32 {
  return apparentDepth(depth) * frame.pixelAngle;
}

// How far a pixel's point moves for each block of depth.
fn pixelRay(pixel: vec2f) -> vec3f {
  return (frame.cameraFromPixel * vec4f(pixel * frame.apparent.x, 1.0, 0.0)).xyz;
}

fn pixelPoint(pixel: vec2f, depth: f32) -> vec3f {
  return (frame.cameraFromPixel * vec4f(pixel * apparentDepth(depth), depth, 1.0)).xyz;
}

fn depthOf(position: vec3f) -> f32 {
  return (frame.pixelFromCamera * vec4f(position, 1.0)).z;
}

fn isOnScreen(pixel: vec2f) -> bool {
  return all(pixel >= vec2f()) && all(pixel < frame.pixels);
}

// Where a pixel lies in a target of half the size, from 0 to 1.
fn atHalfSize(pixel: vec2f) -> vec2f {
  return pixel / (2.0 * ceil(frame.pixels * 0.5));
}

// From 0 to 1, and unlike that of any pixel nearby.
fn pixelJitter(pixel: vec2f) -> f32 {
  return fract(dot(floor(pixel), vec2f(0.7548777, 0.5698403)));
}

// The same, and unlike that of the last few frames where they add up to a picture.
fn frameJitter(pixel: vec2f) -> f32 {
  return fract(pixelJitter(pixel) + frame.phase);
}

// The nth of `count` points that cover the unit disc evenly.
fn discPoint(n: i32, count: i32, turn: f32) -> vec2f {
  let angle = f32(n) * 2.3999632 + turn * 6.2831853;
  return vec2f(cos(angle), sin(angle)) * sqrt((f32(n) + 0.5) / f32(count));
}

// The directions of those points, one from the other, for loops that cannot afford a sine on each trip.
fn firstSpoke(turn: f32) -> vec2f {
  return vec2f(cos(turn * 6.2831853), sin(turn * 6.2831853));
}

fn nextSpoke(spoke: vec2f) -> vec2f {
  return mat2x2f(-0.7373689, 0.6754903, -0.6754903, -0.7373689) * spoke;
}
