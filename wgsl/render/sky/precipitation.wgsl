// Draws raindrops and snowflakes over the finished picture, since adding up frames would wipe them out. One instance is one
// of them. They fill a box that repeats through the world, and each ends on the highest block of its column.
import constants::{DROPS, NEAR};
import package::common::color::unpackColor;
import package::common::frame::{apparentDepth, frame};
import package::common::gbuffer::loadDepth;
import package::render::sky::sky::sky;
import package::render::post::tone::displayColor;
import package::render::sky::weather::{aboveRoof, weather};
import package::terrain::hash::hash3;

// In blocks: the side of the box. Far drops are too small to see, so half of them have a smaller one.
const BOX = 32.0;

struct Varyings {
  @builtin(position) clip: vec4f,
  // From -1 to 1 across it and along it, and its depth.
  @location(0) place: vec3f,
  @location(1) color: vec4f,
}

// The shown pixel, and the depth.
fn project(position: vec3f) -> vec3f {
  let point = (frame.pixelFromCamera * vec4f(position, 1.0)).xyz;
  return vec3f((point.xy / apparentDepth(point.z) - frame.jitter) * frame.shownPixels / frame.pixels, point.z);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  var out: Varyings;
  out.clip = vec4f(2.0, 2.0, 2.0, 1.0);
  let rank = (f32(instance) + 0.5) / DROPS;
  let isSnow = rank < weather.snow;
  if !isSnow && 1.0 - rank >= weather.rain { return out; }

  let random = unpackColor(hash3(3u, i32(instance), 0, 0)) + unpackColor(hash3(3u, i32(instance), 1, 0)) / 255.0;
  let box = select(BOX, BOX * 0.5, (instance & 1u) == 0u);
  // In thirty-seconds of a block a second, so that all is where it was when the time wraps.
  let velocity = floor(select(vec3f(30.0, -380.0, 10.0), vec3f(12.0, -44.0, 5.0), isSnow) * (0.8 + 0.4 * random.w)) / 32.0;
  let flutter = select(0.0, 0.25, isSnow) * sin(frame.time * 0.98175 * vec3f(1.0, 0.0, 1.5) + random.yzx * 60.0);
  let position = (fract(random.xyz + (velocity * frame.time + flutter - frame.camera) / box) - 0.5) * box;
  let head = project(position);
  let tail = project(position - velocity * select(0.045, 0.0, isSnow));
  if aboveRoof(position) < 0.0 || min(head.z, tail.z) < NEAR + 0.3 { return out; }

  // What is thinner than a pixel is drawn that wide, and fainter.
  let radius = select(0.006, 0.028, isSnow) * frame.shownPixels.y / (frame.pixels.y * frame.pixelAngle * apparentDepth(head.z));
  let drawn = max(radius, 1.0);
  let along = normalize(tail.xy - head.xy + vec2f(0.0, 0.001));
  let corner = vec2f((vec2u(0x32u, 0x2cu) >> vec2u(index)) & vec2u(1u)) * 2.0 - 1.0;
  let pixel = select(head.xy, tail.xy, corner.y > 0.0) + (along * corner.y + vec2f(-along.y, along.x) * corner.x) * drawn;
  out.clip = vec4f((pixel / frame.shownPixels * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.5, 1.0);
  out.place = vec3f(corner, head.z);
  let fade = saturate((0.5 - length(position) / box) * 8.0) * sqrt(radius / drawn);
  out.color = vec4f(sky.ambient * select(1.7, 3.0, isSnow), fade * select(0.5, 1.0, isSnow));
  return out;
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let opaque = loadDepth(vec2i(min(in.clip.xy * frame.pixels / frame.shownPixels, frame.pixels - 1.0)));
  if opaque > 0.0 && opaque < in.place.z { discard; }
  return vec4f(displayColor(in.color.rgb, in.clip.xy), 1.0) * (in.color.a * saturate(1.0 - dot(in.place.xy, in.place.xy)));
}
