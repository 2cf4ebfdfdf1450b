// One invocation turns one line of a job's voxels into bit masks. Twin of src/meshing/rows.ts.
import constants::{CHUNK, CLEAR, FLUID, OPAQUE, PADDED, PADDED_AREA, SHAPED};
import package::meshing::faces::loadVoxel;
import package::meshing::row::{JOB_ROWS, Row, rows};

fn loadFour(texel: vec2i, stride: vec2i) -> vec4u {
  return vec4u(loadVoxel(texel), loadVoxel(texel + stride), loadVoxel(texel + 2 * stride), loadVoxel(texel + 3 * stride));
}

// `bit` for the first of four voxels and the next three bits for the others, where the test holds.
fn bitsOf(test: vec4<bool>, bit: u32) -> u32 {
  return dot(vec4u(test), vec4u(1u, 2u, 4u, 8u)) * bit;
}

fn hasFlag(voxels: vec4u, flag: u32) -> vec4<bool> {
  return (voxels & vec4u(flag)) != vec4u();
}

// `first` is the apron voxel before the row. Most rows hold only air and opaque cubes, so the other masks are
// made only if they have a bit.
fn buildRow(first: vec2i, stride: vec2i) -> Row {
  var row = Row();
  var last = loadVoxel(first);
  row.ends = select(0u, 1u, (last & OPAQUE) != 0u)
    | select(0u, 0x80000000u, (loadVoxel(first + stride * (CHUNK + 1)) & OPAQUE) != 0u);
  var seen = 0u;
  var texel = first + stride;
  var bit = 1u;
  loop {
    let voxels = loadFour(texel, stride);
    row.opaque |= bitsOf(hasFlag(voxels, OPAQUE), bit);
    row.same |= bitsOf(voxels == vec4u(last, voxels.xyz), bit);
    seen |= voxels.x | voxels.y | voxels.z | voxels.w;
    last = voxels.w;
    continuing {
      texel += 4 * stride;
      bit *= 16u;
      break if bit == 0u;
    }
  }
  texel = first + stride;
  for (bit = u32((seen & (CLEAR | SHAPED)) != 0u); bit != 0u; bit *= 16u) {
    let voxels = loadFour(texel, stride);
    row.clear |= bitsOf(hasFlag(voxels, CLEAR), bit);
    row.fluid |= bitsOf(hasFlag(voxels, FLUID), bit);
    row.shaped |= bitsOf(hasFlag(voxels, SHAPED), bit);
    texel += 4 * stride;
  }
  return row;
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= JOB_ROWS { return; }
  let alongZ = id.x >= PADDED_AREA;
  let line = i32(id.x % PADDED_AREA);
  let across = select(0, line % PADDED, alongZ);
  let first = vec2i(i32(id.y) * PADDED + across, line - across);
  rows[id.y * JOB_ROWS + id.x] = buildRow(first, select(vec2i(1, 0), vec2i(0, 1), alongZ));
}
