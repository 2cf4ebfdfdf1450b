// One invocation turns two neighbouring lines of a job's voxels into bit masks. Twin of src/meshing/rows.ts.
import constants::{CHUNK, CLEAR, FLUID, LAYER_SHIFT, LAYER_TRANSPARENT, OPAQUE, PADDED, PADDED_AREA, SHAPED};
import package::meshing::row::{JOB_ROWS, Row, rows};

var slices: texture_2d<u32>;
var slicesSampler: sampler;

const KIND_MASK = CLEAR | FLUID | (3u << LAYER_SHIFT);
const GLASS = CLEAR | (u32(LAYER_TRANSPARENT) << LAYER_SHIFT);

// Two steps along both lines, in one read: the first line's two voxels, and then the second's.
fn loadPairs(at: vec2f, alongZ: bool) -> vec4u {
  let texels = textureGather(0, slices, slicesSampler, at);
  return select(texels.wzxy, texels.wxzy, alongZ);
}

// For each line: `bit` and the next one, where the test holds for its two voxels.
fn bitsOf(test: vec4<bool>, bit: u32) -> vec2u {
  return select(vec2u(), vec2u(bit), test.xz) | select(vec2u(), vec2u(bit + bit), test.yw);
}

fn flagBits(voxels: vec4u, flag: u32, bit: u32) -> vec2u {
  return bitsOf((voxels & vec4u(flag)) != vec4u(), bit);
}

// `first` lies between the lines, and between their apron voxels and the next. `step` is one voxel along them.
// Most rows hold only air and opaque cubes, so the other masks are made only if they have a bit.
fn buildRows(row: u32, first: vec2f, step: vec2f, alongZ: bool) {
  var last = loadPairs(first, alongZ).xz;
  let apron = vec4u(last, loadPairs(first + CHUNK * step, alongZ).yw);
  let ends = select(vec4u(), vec4u(1u, 1u, 0x80000000u, 0x80000000u), (apron & vec4u(OPAQUE)) != vec4u());
  var opaque = vec2u();
  var same = vec2u();
  var seen = vec4u();
  var at = first + step;
  var bit = 1u;
  loop {
    let a = loadPairs(at, alongZ);
    let b = loadPairs(at + 2.0 * step, alongZ);
    opaque |= flagBits(a, OPAQUE, bit) | flagBits(b, OPAQUE, 4u * bit);
    same |= bitsOf(a == vec4u(last.x, a.x, last.y, a.z), bit) | bitsOf(b == vec4u(a.y, b.x, a.w, b.z), 4u * bit);
    seen |= a | b;
    last = b.yw;
    continuing {
      at += 4.0 * step;
      bit *= 16u;
      break if bit == 0u;
    }
  }

  var cubes = opaque;
  var fluid = vec2u();
  var odd = vec2u();
  at = first + step;
  for (bit = u32(any((seen & vec4u(CLEAR | SHAPED)) != vec4u())); bit != 0u; bit *= 4u) {
    let voxels = loadPairs(at, alongZ);
    cubes |= flagBits(voxels, CLEAR, bit);
    fluid |= flagBits(voxels, FLUID, bit);
    odd |= flagBits(voxels, SHAPED, bit) | bitsOf((voxels & vec4u(KIND_MASK)) == vec4u(GLASS), bit);
    at += 2.0 * step;
  }
  rows[row] = Row(opaque.x, cubes.x, fluid.x, odd.x, same.x, ends.x | ends.z);
  rows[row + 1u] = Row(opaque.y, cubes.y, fluid.y, odd.y, same.y, ends.y | ends.w);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let row = 2u * id.x;
  if row >= JOB_ROWS { return; }
  let alongZ = row >= PADDED_AREA;
  let line = i32(select(row, row - PADDED_AREA, alongZ));
  let across = select(0, line % PADDED, alongZ);
  let texel = 1.0 / vec2f(textureDimensions(slices));
  let first = vec2f(vec2i(i32(id.y) * PADDED + across, line - across) + 1) * texel;
  buildRows(id.y * JOB_ROWS + row, first, select(vec2f(1.0, 0.0), vec2f(0.0, 1.0), alongZ) * texel, alongZ);
}
