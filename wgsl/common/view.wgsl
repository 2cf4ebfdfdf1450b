// A camera or a shadow cascade. "Camera space" has the world's axes, with the camera at its origin.

struct View {
  clipFromCamera: mat4x4f,
  // Facing inward.
  planes: array<vec4f, 6>,
  // Where faces are seen from: (0, 0, 0, 1) for the camera itself, or a direction and 0.
  eye: vec4f,
  // The camera's position in the world is their sum.
  cameraBlock: vec3i,
  switches: u32,
  cameraFraction: vec3f,
  // Radians by which opaque quads are grown.
  growth: f32,
  // What a pixel spans at a depth of one block.
  pixelAngle: f32,
  // How far fluid textures have moved, in tiles.
  flow: f32,
  // Of the wind, wrapping at a whole number of turns.
  windPhase: f32,
  windStrength: f32,
  // No plant is drawn beyond this many blocks.
  floraDistance: f32,
}

var<uniform> view: View;
