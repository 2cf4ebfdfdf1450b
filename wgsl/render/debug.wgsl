// Shows one channel of the frame in plain bytes, black where there is no surface. The views are numbered as in
// `DEBUG_VIEWS` (src/render/scene.ts).
import package::common::frame::frame;
import package::common::gbuffer::{loadAlbedo, loadDepth, loadSurface};
import package::common::screen::screenCorner;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

fn debugColor(pixel: vec2i) -> vec3f {
  let depth = loadDepth(pixel);
  if depth == 0.0 { return vec3f(); }
  let surface = loadSurface(pixel);
  switch frame.debugView {
    case 1u: { return floor(surface.normal * 127.5 + 128.01) / 255.0; }
    case 2u: { return loadAlbedo(pixel).rgb; }
    // White at 1/16 of a block, and a twelfth darker with each fourfold distance.
    case 3u: { return vec3f(clamp(1.0 - (log2(depth) + 4.0) / 24.0, 0.02, 1.0)); }
    case 4u: { return 0.55 + 0.4 * cos(f32(surface.level) * 2.4 + vec3f(2.1, 0.0, 4.2)); }
    default: { return vec3f(loadAlbedo(pixel).a); }
  }
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  return vec4f(debugColor(vec2i(at.xy)), 1.0);
}
