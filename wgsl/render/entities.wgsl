// Draws all instances of one model into the G-buffer, or under CASTER into a shadow map.
import package::common::color::unpackColor;
@if(WEBGL) import package::common::depth::splitDepth;
import package::common::surface::{KIND_SOLID, packSurface, Surface};
import package::common::table::tableTexel;
import package::common::view::{view, viewDepth, viewPoint};
import package::render::instances::{instanceTexel, modelVertices};
import package::render::texel::sampleTexel;

struct Varyings {
  @builtin(position) clip: vec4f,
  // The colour, and how open the corner is.
  @if(!CASTER) @location(0) color: vec4f,
  @if(!CASTER) @location(1) normal: vec3f,
  @if(!CASTER) @location(2) uv: vec2f,
  // The tile, and emission.
  @if(!CASTER) @location(3) @interpolate(flat, either) data: vec2u,
  // Along the view. Workaround: fragmentW.
  @if(!CASTER) @location(4) depth: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let x = bitcast<vec4f>(instanceTexel(instance, 0u));
  let y = bitcast<vec4f>(instanceTexel(instance, 1u));
  let z = bitcast<vec4f>(instanceTexel(instance, 2u));
  let traits = instanceTexel(instance, 3u);
  let first = textureLoad(modelVertices, tableTexel(2u * index), 0);
  let local = vec4f(bitcast<vec3f>(first.xyz), 1.0);
  var out: Varyings;
  let position = vec3f(dot(x, local), dot(y, local), dot(z, local));
  out.clip = view.clipFromCamera * vec4f(position, 1.0);
  @if(CASTER) if traits.y == 0u { out.clip = vec4f(2.0, 2.0, 2.0, 1.0); }
  @if(!CASTER) {
    let second = textureLoad(modelVertices, tableTexel(2u * index + 1u), 0);
    let corner = unpackColor(second.x);
    // Cofactors keep a normal upright on a surface that is stretched.
    let cofactors = mat3x3f(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz));
    out.normal = normalize((corner.xyz * 255.0 - 127.0) * cofactors);
    out.color = vec4f(unpackColor(first.w).rgb * unpackColor(traits.x).rgb, corner.a);
    out.uv = bitcast<vec2f>(second.zw);
    out.data = vec2u(second.y, first.w >> 24u);
    out.depth = viewDepth(position);
  }
  return out;
}

struct Drawn {
  @location(0) albedo: vec4f,
  @location(1) surface: u32,
  @location(2) linearDepth: u32,
  @if(WEBGL) @builtin(frag_depth) depth: f32,
}

@if(CASTER) @fragment
fn fragment() {}

@if(!CASTER) @fragment
fn fragment(in: Varyings, @builtin(front_facing) isFront: bool) -> Drawn {
  let texel = sampleTexel(in.data.x, 0u, in.uv, vec4f(dpdx(in.uv), dpdy(in.uv)), true, viewPoint(in.clip.xy, in.depth)).maps.color;
  var out: Drawn;
  out.albedo = in.color * vec4f(texel.rgb, 1.0);
  out.surface = packSurface(Surface(select(-in.normal, in.normal, isFront), in.data.y, 0u, 0u, KIND_SOLID));
  out.linearDepth = bitcast<u32>(in.depth);
  @if(WEBGL) out.depth = splitDepth(in.depth, in.clip.z);
  return out;
}
