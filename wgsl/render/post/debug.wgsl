// Shows one channel of the frame in plain bytes, black where there is no surface. The views are numbered as in
// `DEBUG_VIEWS` (src/render/scene.ts).
import constants::{FX_BOUNCE, FX_SSAO};
import package::common::frame::{frame, isOn, pixelPoint};
import package::common::gbuffer::{loadAlbedo, loadDepth, loadSurface};
import package::common::screen::screenCorner;
import package::render::lights::flood::floodLight;
import package::render::lights::ambient::upsampleAmbient;
import package::render::lights::shading::gatherLight;
import package::render::shadows::shadows::shadows;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

fn debugColor(at: vec2f) -> vec3f {
  let pixel = vec2i(at);
  let depth = loadDepth(pixel);
  if depth == 0.0 { return vec3f(); }
  let surface = loadSurface(pixel);
  let position = pixelPoint(at, depth);
  let shown = frame.debugView;
  if shown == 1u { return floor(surface.normal * 127.5 + 128.01) / 255.0; }
  if shown == 2u { return loadAlbedo(pixel).rgb; }
  // White at 1/16 of a block, and a twelfth darker with each fourfold distance.
  if shown == 3u { return vec3f(clamp(1.0 - (log2(depth) + 4.0) / 24.0, 0.02, 1.0)); }
  if shown == 4u { return 0.55 + 0.4 * cos(f32(surface.level) * 2.4 + vec3f(2.1, 0.0, 4.2)); }
  if shown == 5u {
    var open = loadAlbedo(pixel).a;
    if isOn(FX_SSAO | FX_BOUNCE) { open *= upsampleAmbient(at, position, surface.normal).a; }
    return vec3f(open);
  }
  if shown == 6u { return vec3f(gatherLight(position, surface, vec3f(), vec4f(), depth, shadows.samples).visibility); }
  // Block light in its colours, over sky light as grey.
  let flood = floodLight(position, surface.normal, vec4f(0.0, 0.0, 0.0, 1.0 - f32(surface.shade) / 3.0));
  return max(flood.rgb, vec3f(flood.a * 0.5));
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  return vec4f(debugColor(at.xy), 1.0);
}
