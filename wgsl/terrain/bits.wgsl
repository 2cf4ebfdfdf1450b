// The place of the lowest set bit, from a float's exponent. `firstTrailingBit` is slow on a software adapter.
fn lowestBit(bits: u32) -> i32 {
  return ((bitcast<i32>(f32(i32(bits & (0u - bits)))) >> 23u) & 255) - 127;
}
