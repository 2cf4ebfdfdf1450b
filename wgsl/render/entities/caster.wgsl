// Draws all instances of one part into a shadow map. What covers less than half casts no shadow.
import constants::INSTANCE_CASTS;
import package::common::view::view;
import package::render::entities::instances::{instanceTexel, NOWHERE, part};
import package::render::entities::paint::{cornerOf, paintAt};

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) uv: vec3f,
  @location(1) @interpolate(flat, either) tile: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let traits = instanceTexel(instance, 3u);
  let origin = bitcast<vec3f>(vec3u(instanceTexel(instance, 0u).w, instanceTexel(instance, 1u).w, instanceTexel(instance, 2u).w));
  let m = view.clipFromCamera;
  let reach = (abs(m[0].xy) + abs(m[1].xy) + abs(m[2].xy)) * bitcast<f32>(traits.z);
  // Most instances lie outside a near map, and are spared their skinning.
  if (traits.y & INSTANCE_CASTS) == 0u || any(abs((m * vec4f(origin, 1.0)).xy) > 1.0 + reach) { return Varyings(NOWHERE, vec3f(), 0u); }
  let corner = cornerOf(index, instance, traits);
  return Varyings(m * vec4f(corner.position, 1.0), corner.uv, corner.data.x);
}

@fragment
fn fragment(in: Varyings) {
  let slopes = vec4f(dpdx(in.uv.xy), dpdy(in.uv.xy));
  var cover = in.uv.z;
  if part.cutoff > 0.0 || part.isTransparent == 1u { cover = paintAt(in.tile, in.uv, slopes, vec3f()).a; }
  if cover < 0.495 { discard; }
}
