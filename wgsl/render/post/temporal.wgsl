// Adds this frame's jittered samples to the picture that the frames before it have built up, at the size that is shown.
// Colours stay encoded, so one bright sample cannot outweigh the rest. Alpha marks where an entity stands or moves.
// Under STILL nothing has changed since the picture began, so all of it holds.
import package::common::frame::{frame, frameJitter};
import package::common::screen::screenCorner;
import package::render::post::history::{history, loadMotion, STANDING, unpackReprojection};
import package::render::lights::radiance::{radiance, radianceSampler};

var lastPicture: texture_2d<f32>;
@if(!STILL) var lastPictureSampler: sampler;
@if(!STILL) var reprojection: texture_2d<u32>;

// A sample's weight falls by e at the root of the inverse of this, in shown pixels.
const FALLOFF = 3.8;

// The samples around a shown pixel.
struct Samples {
  color: vec3f,
  // Their weight, where 1 is the mean over all jitters.
  weight: f32,
  mean: vec3f,
  deviation: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

// Brightness and two colour differences, along which real colours vary most.
fn split(color: vec3f) -> vec3f {
  return vec3f(dot(color, vec3f(0.25, 0.5, 0.25)), color.r - color.b, color.g - 0.5 * (color.r + color.b));
}

fn joined(parts: vec3f) -> vec3f {
  return parts.x + 0.5 * vec3f(parts.y - parts.z, parts.z, -parts.y - parts.z);
}

fn tap(place: vec2f) -> vec3f {
  return textureSampleLevel(radiance, radianceSampler, place, 0.0).rgb;
}

// The four nearest make the colour, since any other would weigh next to nothing. Two more tell how the colours vary.
fn gather(point: vec2f, scale: vec2f) -> Samples {
  let offset = fract(point) - 0.5;
  let texel = 1.0 / frame.pixels;
  let place = (point - offset) * texel;
  let step = select(-texel, texel, offset > vec2f());
  let own = offset / scale;
  let next = (1.0 - abs(offset)) / scale;
  let weights = exp(-FALLOFF * vec4f(own * own, next * next));
  let centre = tap(place);
  let beside = tap(place + vec2f(step.x, 0.0));
  let above = tap(place + vec2f(0.0, step.y));
  let corner = tap(place + step);
  let weighted = (centre * weights.x + beside * weights.z) * weights.y + (above * weights.x + corner * weights.z) * weights.w;
  let total = (weights.x + weights.z) * (weights.y + weights.w);
  let near = mat3x3f(split(centre), split(beside), split(above));
  let far = mat3x3f(split(corner), split(tap(place - vec2f(step.x, 0.0))), split(tap(place - vec2f(0.0, step.y))));
  let mean = (near[0] + near[1] + near[2] + far[0] + far[1] + far[2]) / 6.0;
  let squares = near[0] * near[0] + near[1] * near[1] + near[2] * near[2] + far[0] * far[0] + far[1] * far[1] + far[2] * far[2];
  let usual = 3.1415927 / FALLOFF * scale.x * scale.y;
  return Samples(split(weighted / total), total / usual, mean, sqrt(max(squares / 6.0 - mean * mean, vec3f())));
}

@if(!STILL)
fn tapLast(pixel: vec2f) -> vec4f {
  return textureSampleLevel(lastPicture, lastPictureSampler, pixel / frame.shownPixels, 0.0);
}

// Catmull-Rom without its corners, in five taps. A bilinear one would blur a moving picture more with every frame.
@if(!STILL)
fn sampleLast(pixel: vec2f) -> vec4f {
  let first = floor(pixel - 0.5) + 0.5;
  let t = pixel - first;
  let before = -0.5 * t * (1.0 - t) * (1.0 - t);
  let after = -0.5 * t * t * (1.0 - t);
  let between = 1.0 - before - after;
  let middle = first + t * (0.5 + t * (2.0 - 1.5 * t)) / between;
  let centre = tapLast(middle);
  let sum = centre * between.x * between.y
    + (tapLast(vec2f(first.x - 1.0, middle.y)) * before.x + tapLast(vec2f(first.x + 2.0, middle.y)) * after.x) * between.y
    + (tapLast(vec2f(middle.x, first.y - 1.0)) * before.y + tapLast(vec2f(middle.x, first.y + 2.0)) * after.y) * between.x;
  return vec4f(sum.rgb / (between.x + between.y - between.x * between.y), centre.a);
}

// Whether an entity has left a pixel. The outline of one that stands trembles with the jitter, so there it must be gone
// from all around.
@if(!STILL)
fn isUncovered(pixel: vec2i, mark: f32) -> bool {
  var isGone = mark > 0.05;
  for (var i = 0; i < 25 && isGone && mark < STANDING + 0.02; i++) {
    isGone = loadMotion(pixel + vec2i(i % 5, i / 5) - 2) == 0u;
  }
  return isGone;
}

@if(STILL) @fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let scale = frame.pixels / frame.shownPixels;
  let point = at.xy * scale + frame.jitter;
  let samples = gather(point, scale);
  let last = split(textureLoad(lastPicture, vec2i(at.xy), 0).rgb);
  let share = select(samples.weight / (samples.weight + history.memory), 1.0, history.memory == 0.0);
  return vec4f(joined(last * (1.0 - share) + samples.color * share), select(0.0, STANDING, loadMotion(vec2i(point)) != 0u));
}

@if(!STILL) @fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let scale = frame.pixels / frame.shownPixels;
  let point = at.xy * scale + frame.jitter;
  let samples = gather(point, scale);
  let found = unpackReprojection(textureLoad(reprojection, vec2i(clamp(point - 0.5, vec2f(), frame.pixels - 1.0)), 0).x);
  let last = at.xy + found.motion;
  let stored = sampleLast(last);
  let isNew = any(last < vec2f()) || any(last > frame.shownPixels) || isUncovered(vec2i(point), select(0.0, stored.a, found.mark == 0.0));
  // What is remembered is drawn in to the colours that are there now. The farther off it was, the less it counts.
  let off = split(stored.rgb) - samples.mean;
  let spans = abs(off) / (samples.deviation * 1.7 + select(0.004, 1.0, found.isFading));
  let excess = max(max(spans.x, spans.y), max(spans.z, 1.0));
  let memory = select(history.memory * found.memory, 0.0, isNew) / (1.0 + 0.25 * (excess - 1.0) * (excess - 1.0));
  let color = mix(samples.mean + off / excess, samples.color, samples.weight / (samples.weight + memory));
  // Ten bits would stop short of a slow change. Noise of one step lets it arrive.
  return vec4f(joined(color) + (frameJitter(at.xy) - 0.5) / 1023.0, found.mark);
}
