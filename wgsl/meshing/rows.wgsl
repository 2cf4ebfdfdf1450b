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

fn flagBits(voxels: vec4u, flag: u32, bits: vec4u) -> vec4u {
  return select(vec4u(), bits, (voxels & vec4u(flag)) != vec4u());
}

fn joined(bits: vec4u) -> u32 {
  return bits.x | bits.y | bits.z | bits.w;
}

// `apron` is the texel before the line, and `step` is one voxel along it. Most rows hold only air and opaque cubes,
// so the other masks are made only if they have a bit.
fn buildRow(apron: vec2i, step: vec2i) -> Row {
  var last = loadVoxel(apron);
  let after = loadVoxel(apron + (CHUNK + 1) * step);
  let ends = select(0u, 1u, (last & OPAQUE) != 0u) | select(0u, 0x80000000u, (after & OPAQUE) != 0u);
  var opaque = vec4u();
  var same = vec4u();
  var seen = vec4u();
  var at = apron + step;
  var bits = vec4u(1u, 2u, 4u, 8u);
  loop {
    let voxels = loadFour(at, step);
    opaque |= flagBits(voxels, OPAQUE, bits);
    same |= select(vec4u(), bits, voxels == vec4u(last, voxels.xyz));
    seen |= voxels;
    last = voxels.w;
    continuing {
      at += 4 * step;
      bits *= 16u;
      break if bits.x == 0u;
    }
  }

  var cubes = opaque;
  var fluid = vec4u();
  var odd = vec4u();
  at = apron + step;
  for (bits = flagBits(vec4u(joined(seen)), CLEAR | SHAPED, vec4u(1u, 2u, 4u, 8u)); bits.x != 0u; bits *= 16u) {
    let voxels = loadFour(at, step);
    cubes |= flagBits(voxels, CLEAR, bits);
    fluid |= flagBits(voxels, FLUID, bits);
    odd |= flagBits(voxels, SHAPED, bits) | select(vec4u(), bits, (voxels & vec4u(KIND_MASK)) == vec4u(GLASS));
    at += 4 * step;
  }
  return Row(joined(opaque), joined(cubes), joined(fluid), joined(odd), joined(same), ends);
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
