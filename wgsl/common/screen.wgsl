// One triangle that covers the target.
fn screenCorner(index: u32) -> vec4f {
  return vec4f(vec2f(vec2u(index & 1u, index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}
