// An entry in the list of pages to draw: all that a vertex needs besides its quad. Twin of `PageList.add` in
// src/backend/webgl2/geometry/page-list.ts.

struct Entry {
  // The chunk's low corner, in blocks from the camera's block.
  origin: vec3i,
  page: u32,
  count: u32,
  facing: u32,
  level: u32,
}

fn packEntry(entry: Entry) -> vec4u {
  return vec4u(vec3u(entry.origin), entry.page | ((entry.count - 1u) << 18u) | (entry.facing << 25u) | (entry.level << 28u));
}

fn unpackEntry(bits: vec4u) -> Entry {
  return Entry(vec3i(bits.xyz), bits.w & 0x3ffffu, ((bits.w >> 18u) & 127u) + 1u, (bits.w >> 25u) & 7u, bits.w >> 28u);
}
