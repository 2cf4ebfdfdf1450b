// Copies the picture of wgsl/bench/cubes.wgsl to the screen, over a plain sky.

var picture: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let color = textureLoad(picture, vec2u(pixel.xy), 0);
  return vec4f(mix(vec3f(0.6, 0.8, 1.0), color.rgb, color.a), 1.0);
}
