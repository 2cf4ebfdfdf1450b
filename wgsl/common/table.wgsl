import constants::TABLE_WIDTH;

// Where an element lies in a texture that stands in for a buffer.
fn tableTexel(index: u32) -> vec2u {
  return vec2u(index & (TABLE_WIDTH - 1u), index / TABLE_WIDTH);
}
