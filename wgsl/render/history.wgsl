// How this frame relates to those before it. "Shown" pixels are the screen's, and all others are those that are drawn.

struct History {
  // From camera space to the last frame's (shown pixel × apparent depth, depth, 1), with no jitter.
  lastPixelFromCamera: mat4x4f,
  lastApparent: vec2f,
  // How many frames' worth of weight the history has: 0 if there is none.
  memory: f32,
  // 1 if nothing has changed since the history began, so that none of it is out of date.
  isStill: u32,
  // In camera space: the box of an edit. It is inside out if there is none.
  editLow: vec3f,
  hasEntities: u32,
  editHigh: vec3f,
}

var<uniform> history: History;

// Steps of a motion to a shown pixel.
const MOTION_STEPS = 16.0;

fn lastPixelOf(position: vec3f) -> vec2f {
  let last = history.lastPixelFromCamera * vec4f(position, 1.0);
  return last.xy / max(history.lastApparent.x * last.z + history.lastApparent.y, 1e-6);
}

// Never 0.
fn packMotion(motion: vec2f) -> u32 {
  let steps = vec2u(clamp(motion * MOTION_STEPS + 32768.5, vec2f(1.0), vec2f(65535.0)));
  return steps.x | (steps.y << 16u);
}

fn unpackMotion(bits: u32) -> vec2f {
  return (vec2f(vec2u(bits & 0xffffu, bits >> 16u)) - 32768.0) / MOTION_STEPS;
}
