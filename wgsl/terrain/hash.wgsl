// Twin of src/terrain/hash.ts.

fn scramble(input: u32) -> u32 {
  var value = (input ^ (input >> 15u)) * 0x2c1b3c6du;
  value = (value ^ (value >> 13u)) * 0x297a2d39u;
  return value ^ (value >> 16u);
}

fn hash2(seed: u32, x: i32, z: i32) -> u32 {
  return scramble(seed + u32(x) * 0x3c6ef35fu + u32(z) * 0x5bd1e9a7u);
}

fn hash3(seed: u32, x: i32, y: i32, z: i32) -> u32 {
  return hash2(seed + u32(y) * 0x68e31db5u, x, z);
}
