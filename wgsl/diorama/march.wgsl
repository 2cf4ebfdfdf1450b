// Twin of src/render/diorama/pages/march.ts. One pixel marches one ray through the page, into its slot of the pool: instance 0
// stops at what is solid, and instance 1 at water and glass. A ray runs along a diagonal of the voxels, so it meets
// three in each slice, at the same eighths of the way, and whole numbers say which.
import constants::{CLASS_FLUID, FINE_CLASS_SHIFT, FINE_PIECE_SHIFT, PIECE_SMOOTH};
import package::diorama::page::{loadColumn, loadVoxel, page};
import package::diorama::quad::{clipFromShare, unitCorner};

const SAME_PIECE = (15u << FINE_PIECE_SHIFT) | (7u << FINE_CLASS_SHIFT);

struct Varyings {
  @builtin(position) clip: vec4f,
  // The texel at the image's middle, and the instance.
  @location(0) @interpolate(flat, either) image: vec3i,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  var slot = page.slots.xy;
  if instance == 1u { slot = page.slots.zw; }
  let share = (vec2f(slot) + unitCorner(index)) / vec2f(page.pool);
  return Varyings(clipFromShare(share, 0.0), vec3i((2 * slot + 1) * page.side, i32(instance)));
}

// Away from the neighbours that are of the voxel's own piece.
fn findNormal(at: vec3i, voxel: u32, face: vec3i) -> vec3i {
  var normal = face;
  for (var y = -1; y <= 1; y++) {
    for (var z = -1; z <= 1; z++) {
      for (var x = -1; x <= 1; x++) {
        normal -= vec3i(x, y, z) * i32(((loadVoxel(at + vec3i(x, y, z)) ^ voxel) & SAME_PIECE) == 0u);
      }
    }
  }
  return normal;
}

fn marchTexel(texel: vec2i, isTransparent: bool) -> vec2u {
  let side = page.side;
  let lean = page.toward.x * page.toward.y * (4 * texel.x + 2);
  let slide = 8 * texel.y + 4 - 4 * side;
  // In eighths of a voxel: where the ray is within the page.
  let highest = min(4 * side - slide - abs(lean), 8 * page.top);
  let lowest = max(abs(lean) - 4 * side - slide, 0);
  var eighths = highest - 1;
  // Down to the next of the eighths 7, 4 and 1.
  eighths -= i32((0x02102101u >> (4u * u32(eighths & 7))) & 3u);
  var at = vec3i();
  var voxel = 0u;
  for (; eighths >= lowest; eighths -= select(3, 2, (eighths & 7) == 1)) {
    let plan = (4 * side + page.toward * (eighths + slide + vec2i(lean, -lean))) >> vec2u(3u);
    at = vec3i(plan.x, eighths >> 3u, plan.y);
    voxel = loadVoxel(at);
    if voxel != 0u && ((voxel >> FINE_CLASS_SHIFT) >= CLASS_FLUID) == isTransparent { break; }
  }
  if eighths < lowest { return vec2u(); }

  let part = eighths & 7;
  var normal = vec3i(0, 1, 0);
  if part != 7 {
    let isAcrossX = (part == 4) == (((slide + lean) & 7) == 2);
    normal = vec3i(page.toward.x * i32(isAcrossX), 0, page.toward.y * i32(!isAcrossX));
  }
  if !isTransparent { normal = findNormal(at, voxel, normal); }
  var packed = u32((normal.x + 64) | ((normal.y + 64) << 7u) | ((normal.z + 64) << 14u));
  if !isTransparent && ((voxel >> FINE_PIECE_SHIFT) & 15u) == PIECE_SMOOTH { packed = loadColumn(at.xz, 1).w; }
  return vec2u(voxel, packed | (u32(4 * at.y + (part + 2) / 2) << 21u));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec2u {
  return marchTexel(vec2i(in.clip.xy) - in.image.xy, in.image.z == 1);
}
