// One invocation turns a line of a job's voxels into bit masks. Twin of src/meshing/rows.ts.
import constants::{CHUNK, CLEAR, FLUID, LAYER_SHIFT, LAYER_TRANSPARENT, OPAQUE, PADDED, PADDED_AREA, SHAPED};
import package::meshing::faces::loadVoxel;
import package::meshing::row::{JOB_ROWS, Row, rows};

const KIND_MASK = CLEAR | FLUID | (3u << LAYER_SHIFT);
const GLASS = CLEAR | (u32(LAYER_TRANSPARENT) << LAYER_SHIFT);

// Workaround: textureGather.
fn loadFour(at: vec2i, step: vec2i) -> vec4u {
  return vec4u(loadVoxel(at), loadVoxel(at + step), loadVoxel(at + 2 * step), loadVoxel(at + 3 * step));
}

// `bit` for the first of four voxels and the next bits for the others, where the test holds.
fn bitsOf(test: vec4<bool>, bit: u32) -> u32 {
  let bits = select(vec4u(), vec4u(1u, 2u, 4u, 8u), test);
  return (bits.x | bits.y | bits.z | bits.w) * bit;
}

fn flagBits(voxels: vec4u, flag: u32, bit: u32) -> u32 {
  return bitsOf((voxels & vec4u(flag)) != vec4u(), bit);
}

// `apron` is the texel before the line, and `step` is one voxel along it. Most rows hold only air and opaque cubes,
// so the other masks are made only if they have a bit.
fn buildRow(apron: vec2i, step: vec2i) -> Row {
  var last = loadVoxel(apron);
  let after = loadVoxel(apron + (CHUNK + 1) * step);
  let ends = select(0u, 1u, (last & OPAQUE) != 0u) | select(0u, 0x80000000u, (after & OPAQUE) != 0u);
  var opaque = 0u;
  var same = 0u;
  var seen = 0u;
  var at = apron + step;
  var bit = 1u;
  loop {
    let a = loadFour(at, step);
    let b = loadFour(at + 4 * step, step);
    opaque |= flagBits(a, OPAQUE, bit) | flagBits(b, OPAQUE, 16u * bit);
    same |= bitsOf(a == vec4u(last, a.xyz), bit) | bitsOf(b == vec4u(a.w, b.xyz), 16u * bit);
    let both = a | b;
    seen |= both.x | both.y | both.z | both.w;
    last = b.w;
    continuing {
      at += 8 * step;
      bit *= 256u;
      break if bit == 0u;
    }
  }

  var row = Row(opaque, opaque, 0u, 0u, same, ends);
  at = apron + step;
  for (bit = u32((seen & (CLEAR | SHAPED)) != 0u); bit != 0u; bit += bit) {
    let voxel = loadVoxel(at);
    row.cubes |= select(0u, bit, (voxel & CLEAR) != 0u);
    row.fluid |= select(0u, bit, (voxel & FLUID) != 0u);
    row.odd |= select(0u, bit, (voxel & SHAPED) != 0u || (voxel & KIND_MASK) == GLASS);
    at += step;
  }
  return row;
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= JOB_ROWS { return; }
  let alongZ = id.x >= PADDED_AREA;
  let line = select(id.x, id.x - PADDED_AREA, alongZ);
  let across = select(0u, line % PADDED, alongZ);
  let apron = vec2i(vec2u(id.y * PADDED + across, line - across));
  rows[id.y * JOB_ROWS + id.x] = buildRow(apron, select(vec2i(1, 0), vec2i(0, 1), alongZ));
}
