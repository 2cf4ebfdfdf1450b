// Lights the G-buffer, and draws the sky where it is empty.
import package::common::color::{linearFromSrgb, srgbFromLinear};
import package::common::frame::{frame, pixelRay};
import package::common::gbuffer::{loadAlbedo, loadDepth, loadSurface};
import package::common::screen::screenCorner;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let pixel = vec2i(at.xy);
  let depth = loadDepth(pixel);
  if depth == 0.0 {
    let height = sqrt(max(normalize(pixelRay(at.xy)).y, 0.0));
    return vec4f(srgbFromLinear(mix(vec3f(0.6, 0.75, 0.9), vec3f(0.12, 0.3, 0.75), height)), 1.0);
  }
  let albedo = loadAlbedo(pixel);
  let surface = loadSurface(pixel);
  let sun = max(dot(surface.normal, vec3f(0.55, 0.75, 0.37)), 0.0) * vec3f(0.9, 0.82, 0.7);
  let light = (sun + vec3f(0.3, 0.36, 0.46)) * (0.3 + 0.7 * albedo.a) + f32(surface.emission) / 15.0;
  return vec4f(srgbFromLinear(linearFromSrgb(albedo.rgb) * light), 1.0);
}
