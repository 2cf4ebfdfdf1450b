// Twin of src/terrain/hash.ts.

// All but the last step of `scramble`, which leaves the top 16 bits as they are.
fn stir(input: u32) -> u32 {
  let value = (input ^ (input >> 15u)) * 0x2c1b3c6du;
  return (value ^ (value >> 13u)) * 0x297a2d39u;
}

fn scramble(input: u32) -> u32 {
  let value = stir(input);
  return value ^ (value >> 16u);
}

fn mix2(seed: u32, x: i32, z: i32) -> u32 {
  return seed + u32(x) * 0x3c6ef35fu + u32(z) * 0x5bd1e9a7u;
}

fn hash2(seed: u32, x: i32, z: i32) -> u32 {
  return scramble(mix2(seed, x, z));
}

fn hash3(seed: u32, x: i32, y: i32, z: i32) -> u32 {
  return hash2(seed + u32(y) * 0x68e31db5u, x, z);
}
