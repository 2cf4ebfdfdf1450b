// The light that leaves each surface, at a quarter of the size, for other surfaces to gather.
import package::common::color::{encodeRadiance, linearFromSrgb};
import package::common::frame::{frame, pixelPoint};
import package::common::gbuffer::{loadAlbedo, loadDepth, loadSurface};
import package::common::screen::screenCorner;
import package::render::lights::shading::{emitted, gatherLight};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let pixel = min(vec2i(at.xy) * 4 + 2, vec2i(frame.pixels) - 1);
  let depth = loadDepth(pixel);
  if depth == 0.0 { return encodeRadiance(vec3f()); }
  let surface = loadSurface(pixel);
  let color = linearFromSrgb(loadAlbedo(pixel).rgb);
  let light = gatherLight(pixelPoint(vec2f(pixel) + 0.5, depth), surface, vec3f(), vec4f(), depth, 1);
  // A lamp is small and bright, and would show as speckles. Flood-fill light carries most of it.
  return encodeRadiance(color * (light.direct + light.ambient * 0.5) + emitted(color, surface.emission) * 0.1);
}
