// Draws particles over the finished picture. One instance is one record of src/render/marks/drawer.ts. Each particle's
// path is a formula of its age, so nothing is kept between frames.
import constants::PARTICLE_TEXELS;
import package::common::color::{linearFromSrgb, unpackColor};
import package::common::table::tableTexel;
import package::common::view::{apparentViewDepth, fromEye, view, viewDepth};
import package::render::marks::overlay::{depthBehind, litColor, shownClip, shownColor};
import package::render::faces::texel::sampleTexel;
import package::terrain::hash::hash3;

// For each record: its place in camera space and its age; its kind and count, seed, colour and two tiles; its size, speed,
// spread and seconds; its x and z within its block; and the floors of the nine columns around it.
var particleTable: texture_2d<u32>;

const DEBRIS = 0u;
const SMOKE = 1u;
const REPEATS = 4u;
const GRAVITY = 16.0;
// The share of its speed that a particle loses in a second.
const DRAG = 3.0;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  // Where on it, and how much of its life has passed. Then its size, or how much of its width it fills.
  @location(2) place: vec4f,
  // Its kind, colour, tile and random bits.
  @location(3) @interpolate(flat, either) data: vec4u,
}

fn recordTexel(record: u32, index: u32) -> vec4u {
  return textureLoad(particleTable, tableTexel(PARTICLE_TEXELS * record + index), 0);
}

fn floorOf(record: u32, column: vec2f) -> f32 {
  let index = u32(dot(clamp(column, vec2f(-1.0), vec2f(1.0)) + 1.0, vec2f(1.0, 3.0)));
  return bitcast<f32>(recordTexel(record, 4u + index / 4u)[index % 4u]);
}

// From the burst. Walls beside it stop a particle, and it comes to rest on the ground.
fn flight(record: u32, start: vec3f, velocity: vec3f, age: f32, radius: f32) -> vec3f {
  let within = bitcast<vec2f>(recordTexel(record, 3u).xy);
  var at = within + start.xz + velocity.xz * (1.0 - exp(-DRAG * age)) / DRAG;
  if floorOf(record, vec2f(floor(at.x + sign(at.x - 0.5) * radius), 0.0)) > 1.0 { at.x = clamp(at.x, radius, 1.0 - radius); }
  if floorOf(record, floor(at + vec2f(0.0, sign(at.y - 0.5) * radius))) > 1.0 { at.y = clamp(at.y, radius, 1.0 - radius); }
  let ground = min(floorOf(record, floor(at)), 0.0) + radius;
  return vec3f(at.x - within.x, max(start.y + (velocity.y - 0.5 * GRAVITY * age) * age, ground), at.y - within.y);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) record: u32) -> Varyings {
  var out: Varyings;
  out.clip = vec4f(2.0, 2.0, 2.0, 1.0);
  let words = recordTexel(record, 1u);
  let kind = words.x & 3u;
  let face = index / 6u % 3u;
  let particle = index / 18u;
  if particle >= words.x >> 8u || (face > 0u && kind != DEBRIS) { return out; }
  let origin = bitcast<vec4f>(recordTexel(record, 0u));
  // Its size, speed, spread and seconds.
  let given = bitcast<vec4f>(recordTexel(record, 2u));
  let lives = origin.w / given.w - select(0.0, fract(f32((words.y + particle) & 4095u) * 0.618034), (words.x & REPEATS) != 0u);
  let bits = hash3(5u, i32(words.y + particle), i32(floor(lives)), 0);
  let random = unpackColor(bits);
  let other = unpackColor(hash3(6u, i32(bits), 0, 0));
  let age = fract(lives) * given.w;
  let life = fract(lives) / (0.55 + 0.45 * random.w);
  if lives < 0.0 || life >= 1.0 || (lives >= 1.0 && (words.x & REPEATS) == 0u) { return out; }

  let offset = random.xyz * 2.0 - 1.0;
  let start = offset * given.z;
  let corner = vec2f((vec2u(0x32u, 0x2cu) >> vec2u(index % 6u)) & vec2u(1u)) * 2.0 - 1.0;
  let toEye = -normalize(fromEye(origin.xyz + start));
  var size = given.x * (0.6 + 0.8 * other.w);
  out.place = vec4f(corner, life, size);
  out.normal = vec3f(0.0, 1.0, 0.0);
  if kind == DEBRIS {
    size *= saturate((1.0 - life) * 5.0);
    let velocity = (offset * vec3f(0.6, 0.3, 0.6) + (other.xyz - vec3f(0.5, -0.6, 0.5)) * vec3f(0.5, 0.6, 0.5)) * given.y;
    let centre = origin.xyz + flight(record, start, velocity, age, size * 0.5);
    // It tumbles until it has about landed, and ends level.
    let turn = other.x * 6.28;
    let tilt = (other.y - 0.5) * 16.0 * pow(saturate(1.0 - age / 0.7), 2.0);
    let level = vec3f(cos(turn), 0.0, sin(turn));
    let up = vec3f(-level.z * sin(tilt), cos(tilt), level.x * sin(tilt));
    let axes = mat3x3f(level, up, cross(level, up));
    let axis = vec3f(vec3u(face) == vec3u(0u, 1u, 2u));
    out.normal = axes * axis * select(1.0, -1.0, dot(axes * axis, fromEye(centre)) > 0.0);
    out.position = centre + (out.normal + axes * (axis.zxy * corner.x + axis.yzx * corner.y)) * (size * 0.5);
  } else if kind == SMOKE {
    let drift = (other.xyz - 0.5) * (1.0 - exp(-age)) + vec3f(0.1 * age * life, age * (0.6 + 0.3 * random.y), 0.0);
    let right = normalize(cross(toEye, vec3f(0.001, 1.0, 0.0)));
    out.position = origin.xyz + start + drift * given.y + (right * corner.x + cross(right, toEye) * corner.y) * size * (0.4 + 1.1 * life);
  } else {
    let velocity = normalize(other.xyz - vec3f(0.499, 0.25, 0.5)) * given.y * (0.3 + 0.7 * random.x);
    let head = origin.xyz + flight(record, start, velocity, age, 0.02);
    let tail = origin.xyz + flight(record, start, velocity, max(age - 0.04, 0.0), 0.02);
    // What is thinner than a pixel is drawn that wide, and fainter.
    let width = max(size * 0.5, view.pixelAngle * apparentViewDepth(viewDepth(head)));
    let right = normalize(cross(toEye, head - tail + vec3f(0.0001, 0.0002, 0.0)));
    out.position = select(tail, head, corner.y > 0.0) + (right * corner.x + cross(right, toEye) * corner.y) * width;
    out.place.w = size * 0.5 / width;
  }
  out.clip = shownClip(out.position);
  out.data = vec4u(kind, words.z, select(words.w & 0xffffu, words.w >> 16u, other.z < 0.25), bits);
  return out;
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let slopes = vec4f(dpdx(in.place.xy), dpdy(in.place.xy)) / 16.0;
  let depth = viewDepth(in.position);
  let room = depthBehind(in.clip.xy) - depth;
  if room < 0.0 { discard; }
  let random = unpackColor(in.data.w >> 4u);
  let life = in.place.z;
  var color = unpackColor(in.data.y).rgb;
  var alpha = 1.0;
  if in.data.x == DEBRIS {
    // Two texels of sixteen across.
    let uv = (floor(random.xy * 13.99) + 1.0 + in.place.xy * 0.99) / 16.0;
    let texel = sampleTexel(in.data.z, 0u, uv, slopes, true, in.position).maps.color;
    color *= texel.rgb;
    alpha = texel.a;
  } else if in.data.x == SMOKE {
    let lumps = sin(in.place.xy * 3.1 + random.xy * 40.0 + in.place.yx * 1.7 + life * 2.0);
    let body = saturate(1.0 - dot(in.place.xy, in.place.xy));
    alpha = body * body * (0.6 + 0.2 * (lumps.x + lumps.y)) * saturate(life * 10.0) * (1.0 - life) * saturate(room / in.place.w * 2.0) * saturate(depth);
    color *= 0.8 + 0.15 * random.z + 0.1 * in.place.y;
  } else {
    let glow = linearFromSrgb(color) * mix(9.0, 1.5, life);
    return vec4f(shownColor(glow, in.clip.xy), 0.6) * (saturate(1.5 - 1.5 * dot(in.place.xy, in.place.xy)) * sqrt(in.place.w) * saturate((1.0 - life) * 3.0));
  }
  if alpha < 0.004 { discard; }
  return vec4f(litColor(in.clip.xy, in.position, depth, in.normal, linearFromSrgb(color), in.data.y >> 24u), 1.0) * alpha;
}
