// A camera or a shadow cascade. src/render/camera/view.ts defines camera space, depth and apparent depth.

struct View {
  clipFromCamera: mat4x4f,
  // Facing inward.
  planes: array<vec4f, 6>,
  // These five are only the camera's.
  pixelFromCamera: mat4x4f,
  cameraFromPixel: mat4x4f,
  depthPlane: vec4f,
  apparent: vec2f,
  recession: vec2f,
  // Where faces are seen from: (0, 0, 0, 1) with perspective, or a direction and 0.
  eye: vec4f,
  // The camera's position in the world is their sum.
  cameraBlock: vec3i,
  // `CULL_` bits.
  culling: u32,
  cameraFraction: vec3f,
  // Radians by which opaque quads are grown.
  growth: f32,
  // What a pixel of the screen spans at an apparent depth of one block.
  pixelAngle: f32,
  // Pixels that are drawn for one of those, along each side.
  scale: f32,
  // Varies the noise from frame to frame.
  phase: f32,
  // The depth from which cubes are too small to show a texture.
  distantFrom: f32,
  // How far fluid textures have moved, in tiles.
  flow: f32,
  // Seconds, for animated tiles.
  time: f32,
  // Of the wind, wrapping at a whole number of turns.
  windPhase: f32,
  windStrength: f32,
  // No plant is drawn beyond this many blocks.
  floraDistance: f32,
}

var<uniform> view: View;

fn viewDepth(position: vec3f) -> f32 {
  return dot(view.depthPlane.xyz, position) + view.depthPlane.w;
}

fn apparentViewDepth(depth: f32) -> f32 {
  return view.apparent.x * depth + view.apparent.y;
}

fn viewPoint(pixel: vec2f, depth: f32) -> vec3f {
  return (view.cameraFromPixel * vec4f(pixel * apparentViewDepth(depth), depth, 1.0)).xyz;
}

// To a point, from where the eye is or seems to be.
fn fromEye(position: vec3f) -> vec3f {
  return position * view.eye.w - view.eye.xyz;
}

// Moves a vertex away by a small share of its apparent depth, for the depth test only.
fn recede(clip: vec4f, share: f32) -> vec4f {
  return vec4f(clip.xy, clip.z - share * dot(clip.zw, view.recession), clip.w);
}
