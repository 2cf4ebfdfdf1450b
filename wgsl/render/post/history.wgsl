// How this frame relates to those before it. "Shown" pixels are the screen's, and all others are those that are drawn.
import package::common::frame::frame;

struct History {
  // From camera space to the last frame's (shown pixel × apparent depth, depth, 1), with no jitter.
  lastPixelFromCamera: mat4x4f,
  lastApparent: vec2f,
  // How many frames' worth of weight the history has: 0 if there is none.
  memory: f32,
  // In blocks: land that is farther off may just have changed its level.
  fadeFrom: f32,
  // In camera space: the box of an edit. It is inside out if there is none.
  editLow: vec3f,
  hasEntities: u32,
  editHigh: vec3f,
  // Its strength, and its phase now and in the last frame.
  wind: f32,
  windPhases: vec2f,
}

// A texel of `reprojection`.
struct Reprojection {
  // In shown pixels, back to the last frame.
  motion: vec2f,
  // The share of the usual memory.
  memory: f32,
  // 0, or what an entity does here.
  mark: f32,
  // The last picture is kept however unlike the new one it is, so that one fades into the other.
  isFading: bool,
}

var<uniform> history: History;
// Of entities alone.
var motion: texture_2d<u32>;

const STANDING = 1.0 / 3.0;
const MOVING = 1.0;
// In shown pixels. Nothing is remembered of what has moved farther.
const LONGEST_MOTION = 256.0;

// Steps of a motion to a shown pixel.
const MOTION_STEPS = 16.0;

fn lastPixelOf(position: vec3f) -> vec2f {
  let last = history.lastPixelFromCamera * vec4f(position, 1.0);
  return last.xy / max(history.lastApparent.x * last.z + history.lastApparent.y, 1e-6);
}

// Never 0.
fn packMotion(way: vec2f) -> u32 {
  let steps = vec2u(clamp(way * MOTION_STEPS + 32768.5, vec2f(1.0), vec2f(65535.0)));
  return steps.x | (steps.y << 16u);
}

fn unpackMotion(bits: u32) -> vec2f {
  return (vec2f(vec2u(bits & 0xffffu, bits >> 16u)) - 32768.0) / MOTION_STEPS;
}

fn loadMotion(pixel: vec2i) -> u32 {
  if history.hasEntities == 0u { return 0u; }
  return textureLoad(motion, clamp(pixel, vec2i(), vec2i(frame.pixels) - 1), 0).x;
}

// A motion is kept as its root, in 13 bits along each axis, so a slow one is exact to a hundredth of a pixel.
fn packReprojection(given: Reprojection) -> u32 {
  let size = abs(given.motion) / LONGEST_MOTION;
  let steps = vec2u(sign(given.motion) * sqrt(min(size, vec2f(1.0))) * 4095.0 + 4096.5);
  let memory = select(u32(given.memory * 7.0 + 0.5), 0u, max(size.x, size.y) > 1.0);
  return steps.x | (steps.y << 13u) | (memory << 26u) | (u32(given.mark * 3.0 + 0.5) << 29u) | (u32(given.isFading) << 31u);
}

fn unpackReprojection(bits: u32) -> Reprojection {
  let parts = vec4f(vec4i(vec4u(bits) & vec4u(0x1fffu, 0x3ffe000u, 0x1c000000u, 0x60000000u)));
  let root = (parts.xy * vec2f(1.0, 1.0 / 8192.0) - 4096.0) / 4095.0;
  return Reprojection(root * abs(root) * LONGEST_MOTION, parts.z / 0x1c000000, parts.w / 0x60000000, bits >= 0x80000000u);
}
