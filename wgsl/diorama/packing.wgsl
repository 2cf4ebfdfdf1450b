// The low 21 bits of a word of a page's image are three parts of 0 to 127: a colour, or a normal plus 64.

fn sevenBits(word: u32) -> vec3f {
  return vec3f(vec3i(i32(word)) & vec3i(0x7f, 0x3f80, 0x1fc000)) / vec3f(1.0, 128.0, 16384.0);
}

fn withSevenBits(word: u32, parts: vec3f) -> u32 {
  let whole = vec3u(parts + 0.5);
  return (word & 0xffe00000u) | whole.x | (whole.y << 7u) | (whole.z << 14u);
}
