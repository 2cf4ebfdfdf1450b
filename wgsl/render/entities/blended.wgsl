// Draws the instances of one part that can be seen through, over the finished picture.
import package::common::color::linearFromSrgb;
import package::common::view::viewDepth;
import package::render::entities::instances::{instanceTexel, isBlended, NOWHERE, scaleOf};
import package::render::entities::paint::{cornerOf, paintAt};
import package::render::marks::overlay::{depthBehind, litColor, shownClip};

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) color: vec4f,
  @location(1) normal: vec3f,
  @location(2) uv: vec3f,
  @location(3) @interpolate(flat, either) data: vec2u,
  @location(4) position: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let traits = instanceTexel(instance, 3u);
  let corner = cornerOf(index, instance, traits);
  let clip = select(NOWHERE, shownClip(corner.position), isBlended(traits));
  return Varyings(clip, corner.color, corner.normal, corner.uv, corner.data, corner.position * scaleOf(traits));
}

@fragment
fn fragment(in: Varyings, @builtin(front_facing) isFront: bool) -> @location(0) vec4f {
  let paint = paintAt(in.data.x, in.uv, vec4f(dpdx(in.uv.xy), dpdy(in.uv.xy)), in.position);
  let depth = viewDepth(in.position);
  if paint.a == 0.0 || depth > depthBehind(in.clip.xy) { discard; }
  let color = linearFromSrgb(in.color.rgb * paint.rgb) * (0.5 + 0.5 * in.color.a);
  return vec4f(litColor(in.clip.xy, in.position, depth, normalize(select(-in.normal, in.normal, isFront)), color, in.data.y), 1.0) * paint.a;
}
