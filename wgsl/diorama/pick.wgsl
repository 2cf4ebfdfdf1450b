// Shows the solid depth that the pages laid, in 2,048ths of a block, as three bytes.
import package::common::screen::screenCorner;

var laid: texture_2d<u32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let depth = u32(bitcast<f32>(textureLoad(laid, vec2i(at.xy), 0).z) * 2048.0 + 0.5);
  return vec4f(vec3f(vec3u(depth, depth >> 8u, depth >> 16u) & vec3u(255u)) / 255.0, 1.0);
}
