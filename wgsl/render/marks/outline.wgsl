// Draws the twelve edges of a box as pale lines with dark borders, which show on any ground.
import constants::NEAR;
import package::common::frame::{apparentDepth, frame};
import package::common::gbuffer::loadDepth;

// In camera space.
struct Outline {
  low: vec3f,
  high: vec3f,
}

var<uniform> outline: Outline;

struct Varyings {
  @builtin(position) clip: vec4f,
  // From -1 to 1 across the line and then 1, both times clip w, which undoes the perspective. Then the depth.
  @location(0) across: vec3f,
}

// Clip x and y, and depth.
fn project(corner: vec3f) -> vec3f {
  let point = (frame.pixelFromCamera * vec4f(mix(outline.low, outline.high, corner), 1.0)).xyz;
  return vec3f((point.xy * 2.0 / frame.pixels - apparentDepth(point.z) * (1.0 + frame.jitter * 2.0 / frame.pixels)) * vec2f(1.0, -1.0), point.z);
}

fn inFront(end: vec3f, other: vec3f) -> vec3f {
  if end.z >= NEAR { return end; }
  return mix(end, other, (NEAR - end.z) / (other.z - end.z));
}

fn halfWidthPixels() -> f32 {
  return max(frame.shownPixels.y / 450.0, 1.5);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
  let edge = index / 6u;
  let along = vec3f(vec3u(edge >> 2u) == vec3u(0u, 1u, 2u));
  let start = along.zxy * f32(edge & 1u) + along.yzx * f32((edge >> 1u) & 1u);
  let first = project(start);
  let second = project(start + along);
  if max(first.z, second.z) <= NEAR { return Varyings(vec4f(2.0, 2.0, 2.0, 1.0), vec3f()); }
  let a = inFront(first, second);
  let b = inFront(second, first);

  // Corners 0, 1, 2 and 1, 2, 3 of a strip.
  let corner = index % 3u + (index / 3u) % 2u;
  let side = f32(corner & 1u) * 2.0 - 1.0;
  let end = select(a, b, corner >= 2u);
  let direction = normalize((b.xy / apparentDepth(b.z) - a.xy / apparentDepth(a.z)) * frame.pixels + vec2f(0.0001, 0.0));
  let offset = vec2f(-direction.y, direction.x) * (side * 2.0 * halfWidthPixels()) / frame.shownPixels;
  let w = apparentDepth(end.z);
  return Varyings(vec4f(end.xy + offset * w, 0.5 * w, w), vec3f(side * w, w, end.z));
}

fn farthest(pixel: vec2f) -> f32 {
  let depth = loadDepth(vec2i(clamp(pixel * frame.pixels / frame.shownPixels + frame.jitter, vec2f(), frame.pixels - 1.0)));
  return select(depth, 1e9, depth == 0.0);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  // The line lies on a surface, half of which is nearer than it, so the far side of the line decides.
  let reach = halfWidthPixels() * frame.shownPixels.y / frame.pixels.y;
  let sideways = max(farthest(in.clip.xy + vec2f(reach, 0.0)), farthest(in.clip.xy - vec2f(reach, 0.0)));
  let upright = max(farthest(in.clip.xy + vec2f(0.0, reach)), farthest(in.clip.xy - vec2f(0.0, reach)));
  if in.across.z > max(sideways, upright) + in.across.y * 0.004 + 0.01 { discard; }
  let away = abs(in.across.x / in.across.y);
  let alpha = 0.85 * (1.0 - smoothstep(0.6, 1.0, away));
  return vec4f(vec3f(alpha * (1.0 - smoothstep(0.25, 0.65, away))), alpha);
}
