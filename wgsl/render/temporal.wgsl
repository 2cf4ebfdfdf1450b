// Adds this frame's jittered samples to the picture that the frames before it have built up, at the size that is shown.
// Colours stay encoded, so one bright sample cannot outweigh the rest. Alpha marks where an entity stands or moves.
import package::common::frame::{frame, frameJitter, pixelPoint};
import package::common::gbuffer::{loadDepth, loadSurface};
import package::common::screen::screenCorner;
import package::common::surface::{KIND_FOLIAGE, KIND_GRASS};
import package::render::history::{history, lastPixelOf, unpackMotion};
import package::render::peeled::unpackPeeled;
import package::render::radiance::radiance;

var lastPicture: texture_2d<f32>;
var lastPictureSampler: sampler;
var firstPeeled: texture_2d<u32>;
var motion: texture_2d<u32>;

// A sample's weight falls by e at the root of the inverse of this, in shown pixels.
const FALLOFF = 3.2;
const SKY_DEPTH = 1e6;
// In frames: how much is remembered of what waves or sways.
const RESTLESS_MEMORY = 3.5;

const STANDING = 1.0 / 3.0;
const MOVING = 1.0;

// The 3 × 3 samples around a shown pixel.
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

fn inside(pixel: vec2i) -> vec2i {
  return clamp(pixel, vec2i(), vec2i(frame.pixels) - 1);
}

// Brightness and two colour differences, along which real colours vary most.
fn split(color: vec3f) -> vec3f {
  return vec3f(dot(color, vec3f(0.25, 0.5, 0.25)), color.r - color.b, color.g - 0.5 * (color.r + color.b));
}

fn joined(parts: vec3f) -> vec3f {
  return parts.x + 0.5 * vec3f(parts.y - parts.z, parts.z, -parts.y - parts.z);
}

fn gather(point: vec2f, scale: vec2f) -> Samples {
  let offset = fract(point) - 0.5;
  let across = (vec3f(-1.0, 0.0, 1.0) - offset.x) / scale.x;
  let down = (vec3f(-1.0, 0.0, 1.0) - offset.y) / scale.y;
  let columns = exp(-FALLOFF * across * across);
  let rows = exp(-FALLOFF * down * down);
  var weighted = vec3f();
  var sum = vec3f();
  var squares = vec3f();
  for (var y = 0; y < 3; y++) {
    let first = vec2i(point) + vec2i(-1, y - 1);
    let a = split(textureLoad(radiance, inside(first), 0).rgb);
    let b = split(textureLoad(radiance, inside(first + vec2i(1, 0)), 0).rgb);
    let c = split(textureLoad(radiance, inside(first + vec2i(2, 0)), 0).rgb);
    weighted += mat3x3f(a, b, c) * columns * select(rows.y, select(rows.x, rows.z, y == 2), y != 1);
    sum += a + b + c;
    squares += a * a + b * b + c * c;
  }
  let total = dot(columns, vec3f(1.0)) * dot(rows, vec3f(1.0));
  let mean = sum / 9.0;
  let usual = 3.1415927 / FALLOFF * scale.x * scale.y;
  return Samples(weighted / total, total / usual, mean, sqrt(max(squares / 9.0 - mean * mean, vec3f())));
}

fn tapLast(pixel: vec2f) -> vec4f {
  return textureSampleLevel(lastPicture, lastPictureSampler, pixel / frame.shownPixels, 0.0);
}

// Catmull-Rom without its corners, in five taps. A bilinear one would blur a moving picture more with every frame.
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

// The pixel and the depth of the nearest surface around, so that an outline moves with what it belongs to.
fn nearestAround(pixel: vec2i) -> vec3f {
  var nearest = vec3f(vec2f(pixel), SKY_DEPTH);
  for (var i = 0; i < 4; i++) {
    let other = inside(pixel + vec2i(i & 1, i >> 1u));
    let depth = loadDepth(other);
    if depth > 0.0 && depth < nearest.z { nearest = vec3f(vec2f(other), depth); }
  }
  return nearest;
}

fn loadMotion(pixel: vec2i) -> u32 {
  if history.hasEntities == 0u { return 0u; }
  return textureLoad(motion, inside(pixel), 0).x;
}

// Whether an entity has left a pixel. The outline of one that stands trembles with the jitter, so there it must be gone
// from all around.
fn isUncovered(pixel: vec2i, mark: f32) -> bool {
  var isGone = mark > 0.05;
  for (var i = 0; i < 25 && isGone && mark < STANDING + 0.02; i++) {
    isGone = loadMotion(pixel + vec2i(i % 5, i / 5) - 2) == 0u;
  }
  return isGone;
}

// Whether the way to a point leads through the edit, or ends beside it.
fn meetsEdit(start: vec3f, end: vec3f) -> bool {
  if history.editLow.x > history.editHigh.x { return false; }
  let a = (history.editLow - start) / (end - start + 1e-9);
  let b = (history.editHigh - start) / (end - start + 1e-9);
  let entries = min(a, b);
  let exits = max(a, b);
  return max(max(entries.x, entries.y), max(entries.z, 0.0)) <= min(min(exits.x, exits.y), min(exits.z, 1.0));
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let scale = frame.pixels / frame.shownPixels;
  let point = at.xy * scale + frame.jitter;
  let samples = gather(point, scale);
  // Ten bits would stop short of a slow change. Noise of one step lets it arrive.
  let noise = (frameJitter(at.xy) - 0.5) / 1023.0;
  var memory = history.memory;
  if history.isStill == 1u {
    let last = split(textureLoad(lastPicture, vec2i(at.xy), 0).rgb);
    let share = select(samples.weight / (samples.weight + memory), 1.0, memory == 0.0);
    return vec4f(joined(last * (1.0 - share) + samples.color * share), select(0.0, STANDING, loadMotion(vec2i(point)) != 0u));
  }

  let nearest = nearestAround(vec2i(floor(point - 0.5)));
  let pixel = inside(vec2i(nearest.xy));
  var depth = nearest.z;
  if frame.peeledLayers > 0 {
    let front = unpackPeeled(textureLoad(firstPeeled, pixel, 0).xy);
    if front.depth > 0.0 { memory = min(memory, RESTLESS_MEMORY); }
    if front.isFluid { depth = front.depth; }
  }
  if depth * frame.pixelAngle < frame.swayingPixel {
    let kind = loadSurface(pixel).kind;
    if kind == KIND_FOLIAGE || kind == KIND_GRASS { memory = min(memory, RESTLESS_MEMORY); }
  }
  let position = pixelPoint(point, depth);
  var last = lastPixelOf(position);
  let entity = loadMotion(pixel);
  var mark = 0.0;
  if entity != 0u {
    mark = select(STANDING, MOVING, distance(at.xy + unpackMotion(entity), last) > 0.2);
    last = at.xy + unpackMotion(entity);
  }

  // Each move of the history blurs it a little.
  memory *= 1.0 - 0.55 * smoothstep(0.3, 2.5, distance(last, at.xy));
  let stored = sampleLast(last);
  let isNew = any(last < vec2f()) || any(last > frame.shownPixels) || isUncovered(vec2i(point), select(0.0, stored.a, entity == 0u));
  if isNew || meetsEdit(pixelPoint(point, 0.0), position) { memory = 0.0; }
  // What is remembered is drawn in to the colours that are there now. The farther off it was, the less it counts.
  let off = split(stored.rgb) - samples.mean;
  let spans = abs(off) / (samples.deviation * 1.5 + 0.004);
  let excess = max(max(spans.x, spans.y), max(spans.z, 1.0));
  memory /= 1.0 + 0.25 * (excess - 1.0) * (excess - 1.0);
  let color = mix(samples.mean + off / excess, samples.color, samples.weight / (samples.weight + memory));
  return vec4f(joined(color) + noise, mark);
}
