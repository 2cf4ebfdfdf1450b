// Draws stained glass into `paneMap`, as the sun sees it.
import constants::MATERIAL_FLUID;
import package::common::color::{linearFromSrgb, unpackColor};
import package::common::view::view;
import package::render::faces::corner::quadCorner;
import package::render::shadows::panes::packPane;
import package::render::transparent::peeled::transmittance;
import package::render::faces::pull::{fitDepth, loadEntry, loadQuad};
import package::render::faces::texel::sampleTexel;

struct Varyings {
  @builtin(position) clip: vec4f,
  // The tile coordinates, and the depth.
  @location(0) place: vec3f,
  // The tile and the colour.
  @location(1) @interpolate(flat, either) data: vec2u,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  var out: Varyings;
  out.clip = vec4f(2.0, 2.0, 2.0, 1.0);
  let entry = loadEntry(instance);
  if (index >> 2u) >= entry.count { return out; }
  let corner = quadCorner(entry, loadQuad(entry.page, index >> 2u), index & 3u);
  if (corner.material.flags & MATERIAL_FLUID) != 0u { return out; }
  // It reaches into the soft edge of its frame's shadow, which would else be white.
  let clip = view.clipFromCamera * vec4f(corner.position + (corner.outU + corner.outV) * 0.2, 1.0);
  return Varyings(fitDepth(clip), vec3f(corner.uv, clip.z), vec2u(corner.material.tile, corner.material.color));
}

@fragment
fn fragment(in: Varyings) -> @location(0) u32 {
  let uv = in.place.xy;
  let color = sampleTexel(in.data.x, 0u, uv, vec4f(dpdx(uv), dpdy(uv)), true, vec3f()).maps.color * unpackColor(in.data.y);
  let through = transmittance(linearFromSrgb(color.rgb), color.a);
  // Clear glass would hide a stained pane behind it.
  if min(through.r, min(through.g, through.b)) > 0.6 * max(through.r, max(through.g, through.b)) { discard; }
  return packPane(in.place.z, through);
}
