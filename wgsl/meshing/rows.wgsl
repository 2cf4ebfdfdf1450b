// One invocation turns one line of a job's voxels into bit masks. Twin of src/meshing/rows.ts.
import constants::{CHUNK, CLEAR, FLUID, OPAQUE, PADDED, PADDED_AREA, SHAPED};
import package::meshing::faces::loadVoxel;
import package::meshing::row::{JOB_ROWS, Row, rows};

// `first` is the apron voxel before the row. Only a change of voxel costs more than a comparison.
fn buildRow(first: vec2i, stride: vec2i) -> Row {
  var masks = vec4u();
  var changes = 0u;
  var last = 0u;
  var texel = first;
  for (var rest = 0xffffffffu; rest != 0u; rest <<= 1u) {
    texel += stride;
    let voxel = loadVoxel(texel);
    if voxel != last {
      masks ^= select(vec4u(), vec4u(rest), (vec4u(voxel ^ last) & vec4u(OPAQUE, CLEAR, FLUID, SHAPED)) != vec4u());
      changes |= rest ^ (rest << 1u);
      last = voxel;
    }
  }
  let before = select(0u, 1u, (loadVoxel(first) & OPAQUE) != 0u);
  let after = select(0u, 0x80000000u, (loadVoxel(first + stride * (CHUNK + 1)) & OPAQUE) != 0u);
  return Row(masks.x, masks.y, masks.z, masks.w, ~changes, before | after);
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
