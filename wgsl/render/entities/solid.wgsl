// Draws all instances of one part into the G-buffer.
@if(WEBGL) import package::common::depth::splitDepth;
import package::common::frame::pixelJitter;
import package::common::surface::{KIND_SOLID, packSurface, Surface};
import package::common::view::{view, viewDepth, viewPoint};
import package::render::entities::instances::{instanceTexel, isBlended, NOWHERE, scaleOf};
import package::render::entities::paint::{cornerOf, paintAt};

// Held items have the depth buffer to themselves from here up.
const HELD_FROM = 0.97;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) color: vec4f,
  @location(1) normal: vec3f,
  @location(2) uv: vec3f,
  @location(3) @interpolate(flat, either) data: vec2u,
  // Along the view, and what scales that. Workaround: fragmentW.
  @location(4) depth: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let traits = instanceTexel(instance, 3u);
  let corner = cornerOf(index, instance, traits);
  let scale = scaleOf(traits);
  var clip = view.clipFromCamera * vec4f(corner.position, 1.0);
  if scale < 1.0 { clip.z = mix(clip.z, clip.w, HELD_FROM); }
  if isBlended(traits) { clip = NOWHERE; }
  return Varyings(clip, corner.color, corner.normal, corner.uv, corner.data, vec2f(viewDepth(corner.position * scale), scale));
}

struct Drawn {
  @location(0) albedo: vec4f,
  @location(1) surface: u32,
  @location(2) linearDepth: u32,
  @if(WEBGL) @builtin(frag_depth) depth: f32,
}

@fragment
fn fragment(in: Varyings, @builtin(front_facing) isFront: bool) -> Drawn {
  let paint = paintAt(in.data.x, in.uv, vec4f(dpdx(in.uv.xy), dpdy(in.uv.xy)), viewPoint(in.clip.xy, in.depth.x));
  if paint.a <= 0.999 * fract(pixelJitter(in.clip.xy) + view.phase) { discard; }
  var out: Drawn;
  out.albedo = in.color * vec4f(paint.rgb, 1.0);
  out.surface = packSurface(Surface(select(-in.normal, in.normal, isFront), in.data.y, 0u, 0u, KIND_SOLID));
  out.linearDepth = bitcast<u32>(in.depth.x);
  @if(WEBGL) out.depth = select(splitDepth(in.depth.x, in.clip.z), in.clip.z, in.depth.y < 0.5);
  return out;
}
