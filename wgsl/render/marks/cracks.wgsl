// Darkens the cracks of blocks on the finished picture. One instance is the far side of the box around one block.
import constants::CRACK_TEXELS;
import package::common::color::unpackColor;
import package::common::frame::{pixelPoint, pixelSize};
import package::common::gbuffer::loadSurface;
import package::common::table::tableTexel;
import package::common::view::{fromEye, viewDepth};
import package::render::marks::overlay::{depthBehind, drawnPixel, shownClip};
import package::terrain::hash::hash3;

// In camera space. For each: the box's low corner and the progress; its high corner, and 1 if the cracks lie on the box
// itself, as on glass; and the corner of its cell.
var crackTable: texture_2d<u32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) @interpolate(flat, either) crack: u32,
}

fn crackTexel(crack: u32, index: u32) -> vec4f {
  return bitcast<vec4f>(textureLoad(crackTable, tableTexel(CRACK_TEXELS * crack + index), 0));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let axis = vec3f(vec3u(index / 12u) == vec3u(0u, 1u, 2u));
  let side = f32(index / 6u % 2u);
  let across = vec2f((vec2u(0x32u, 0x2cu) >> vec2u(index % 6u)) & vec2u(1u));
  let position = mix(crackTexel(instance, 0u).xyz, crackTexel(instance, 1u).xyz, axis * side + axis.zxy * across.x + axis.yzx * across.y);
  let isFar = dot(fromEye(position), axis) * (side - 0.5) > 0.0;
  return Varyings(select(vec4f(2.0, 2.0, 2.0, 1.0), shownClip(position), isFar), position, instance);
}

// The shard that a texel of the face belongs to.
fn shardOf(texel: vec2f) -> u32 {
  var nearest = 1e9;
  var shard = 0u;
  for (var i = 0; i < 4; i++) {
    let cell = vec2i(floor(texel / 5.0 - 0.5)) + vec2i(i & 1, i >> 1u);
    let random = hash3(7u, cell.x, cell.y, 0);
    let away = distance(texel / 5.0, vec2f(cell) + 0.15 + 0.7 * unpackColor(random).xy);
    shard = select(shard, random, away < nearest);
    nearest = min(nearest, away);
  }
  return shard;
}

// Cracks run between the shards, and grow from the middle.
fn darkness(uv: vec2f, progress: f32) -> f32 {
  let texel = floor(clamp(uv, vec2f(), vec2f(0.999)) * 16.0) + 0.5;
  let shard = shardOf(texel);
  let other = max(shard ^ shardOf(texel + vec2f(1.0, 0.0)), shard ^ shardOf(texel + vec2f(0.0, 1.0)));
  let beyond = 0.2 + progress * 1.15 - distance(texel, vec2f(8.0)) / 9.0 - 0.25 * unpackColor(other).z;
  return select(0.0, 0.42 + min(beyond * 0.6, 0.36), other != 0u && beyond > 0.0);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let low = crackTexel(in.crack, 0u);
  let high = crackTexel(in.crack, 1u);
  let behind = depthBehind(in.clip.xy);
  var point: vec3f;
  var normal: vec3f;
  if high.w == 1.0 {
    let direction = normalize(fromEye(in.position));
    let back = abs(in.position - select(high.xyz, low.xyz, direction > vec3f())) / max(abs(direction), vec3f(1e-6));
    let through = min(back.x, min(back.y, back.z));
    point = in.position - direction * through;
    normal = vec3f(back == vec3f(through));
    let depth = viewDepth(point);
    if depth <= 0.0 || depth > behind + 0.01 + 2.0 * pixelSize(depth) / max(dot(normal, abs(direction)), 0.1) { discard; }
  } else {
    let pixel = floor(drawnPixel(in.clip.xy)) + 0.5;
    point = pixelPoint(pixel, behind);
    normal = loadSurface(vec2i(pixel)).normal;
    let inside = point - normal * 0.01;
    if any(inside < low.xyz - 0.002) || any(inside > high.xyz + 0.002) { discard; }
  }
  let local = point - crackTexel(in.crack, 2u).xyz;
  let size = abs(normal);
  let uv = select(select(local.xy, local.zy, size.x > size.z + 0.1), local.xz, size.y > 0.6);
  return vec4f(0.0, 0.0, 0.0, darkness(uv, low.w));
}
