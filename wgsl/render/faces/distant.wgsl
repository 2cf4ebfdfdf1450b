// Draws the cubes that are too far away to show a texture, which are most of a view, into the G-buffer.
import constants::FX_MATERIALS;
import package::common::bits::byteColor;
import package::common::frame::isOn;
import package::common::surface::GBuffer;
import package::common::view::viewPoint;
import package::render::faces::corner::cubeCorner;
import package::render::faces::pull::pullQuad;
import package::render::faces::solid::{projectCorner, surfaceOf};
import package::render::faces::tints::tintAt;

struct Varyings {
  @builtin(position) clip: vec4f,
  // The colour and the surface.
  @location(0) @interpolate(flat, either) data: vec2u,
  // Along the view. Workaround: fragmentW.
  @location(1) depth: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let pulled = pullQuad(instance, index >> 2u);
  let corner = cubeCorner(pulled.entry, pulled.quad, index & 3u);
  let projected = projectCorner(pulled, corner);
  return Varyings(projected.clip, vec2u(corner.material.distant, surfaceOf(pulled, corner)), projected.depth);
}

@fragment
fn fragment(in: Varyings) -> GBuffer {
  var color = byteColor(in.data.x);
  if isOn(FX_MATERIALS) { color *= tintAt(in.data.x >> 28u, viewPoint(in.clip.xy, in.depth)); }
  return GBuffer(vec4f(color, 1.0), in.data.y, bitcast<u32>(in.depth));
}
