// The corners of two triangles that cover the unit square.
fn unitCorner(index: u32) -> vec2f {
  return vec2f(vec2u((0x32u >> index) & 1u, (0x2cu >> index) & 1u));
}

// `share` runs from 0 to 1 across the target, and down it.
fn clipFromShare(share: vec2f, depth: f32) -> vec4f {
  return vec4f(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, depth, 1.0);
}
