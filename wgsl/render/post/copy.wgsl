// Copies the picture so far.
import package::common::screen::screenCorner;
import package::render::lights::radiance::radiance;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  return textureLoad(radiance, vec2i(at.xy), 0);
}
