// Twin of src/meshing/merge.ts. Greedy merging in one sweep over a slice's rows: quads that are still open
// take the cells below them if they can have them all, and what is left of the row opens new ones.
import constants::{CHUNK, FACINGS, PADDED, PADDED_AREA, WALL_GROUP};
import package::common::slices::sliceTexel;
import package::meshing::emit::{advance, writeQuad};
import package::meshing::faces::{facingStride, isHidden, loadVoxel};
import package::meshing::quad::{packCell, packQuadHigh, packQuadLow, voxelLayer, voxelShade};
import package::meshing::row::{JOB_ROWS, rows};

const PLAIN_FACES = 0u;
const OCCLUDED_FACES = 1u;
// The faces that the apron hides, which close the chunk against a neighbour of another level.
const WALL_FACES = 2u;

// Corner occlusion as bit planes: one component a corner.
struct Occlusion {
  low: vec4u,
  high: vec4u,
}

// A float's exponent finds the one set bit, which is quicker than `firstTrailingBit` where that is emulated.
fn lowestBit(bit: u32) -> u32 {
  return (bitcast<u32>(f32(bit)) >> 23u) - 127u;
}

// A row's opaque cells: shifted in from before it, as they are, and shifted in from after it.
fn shifted(row: i32) -> vec3u {
  let opaque = rows[row].opaque;
  let ends = rows[row].ends;
  return vec3u((opaque << 1u) | (ends & 1u), opaque, (opaque >> 1u) | (ends & 0x80000000u));
}

// A corner counts its opaque neighbours, and is fully closed between two sides.
fn rowOcclusion(front: i32, rowStride: i32, mask: u32) -> Occlusion {
  let before = shifted(front - rowStride);
  let after = shifted(front + rowStride);
  let side = shifted(front).xzxz;
  let other = vec4u(before.yy, after.yy);
  let diagonal = vec4u(before.xz, after.xz);
  return Occlusion(
    ((side ^ other ^ diagonal) | (side & other)) & vec4u(mask),
    ((side & other) | (diagonal & (side | other))) & vec4u(mask),
  );
}

fn anyOf(planes: vec4u) -> u32 {
  return planes.x | planes.y | planes.z | planes.w;
}

// Adds up the weights of the planes that have the bit.
fn gatherBits(planes: vec4u, bit: u32, weights: vec4u) -> u32 {
  return anyOf(select(vec4u(), weights, (planes & vec4u(bit)) != vec4u()));
}

fn rowFaces(own: i32, front: i32, texel: vec2i, uStride: vec2i, facing: u32) -> u32 {
  let opaque = rows[own].opaque;
  var faces = (opaque | rows[own].clear) & ~rows[front].opaque;
  if faces == 0u { return 0u; }
  var doubtful = rows[front].shaped;
  if (faces & ~opaque) != 0u {
    faces &= ~(rows[own].fluid & rows[front].fluid);
    doubtful |= rows[front].clear & ~opaque;
  }
  for (var left = faces & doubtful; left != 0u; left &= left - 1u) {
    let bit = left & (0u - left);
    let at = texel + i32(lowestBit(bit)) * uStride;
    if isHidden(loadVoxel(at), loadVoxel(at + facingStride(facing)), facing) { faces ^= bit; }
  }
  return faces;
}

fn mergeSlice(job: u32, facing: u32, slice: u32, kind: u32) {
  let axis = facing >> 1u;
  let uStride = select(vec2i(1, 0), vec2i(0, 1), axis == 0u);
  let vStride = vec2i(0, select(PADDED, 1, axis == 1u));
  let sliceRows = select(1, PADDED, axis == 1u);
  let rowStride = vStride.y;
  let toFront = select(sliceRows, -sliceRows, (facing & 1u) == 1u);
  var own = i32(job) * JOB_ROWS + select(0, PADDED_AREA, axis == 0u) + i32(slice + 1u) * sliceRows + rowStride;
  var texel = sliceTexel(job, vec3i()) + i32(slice) * facingStride(2u * axis);
  // The first and last column of each open quad.
  var starts = 0u;
  var ends = 0u;
  // The row on which each open quad began, as five bit planes.
  @if(WRITE) var firstRowLow = vec4u();
  @if(WRITE) var firstRowHigh = 0u;
  var before = Occlusion();

  for (var v = 0u; v <= CHUNK; v++) {
    var faces = 0u;
    if v < CHUNK {
      if kind == WALL_FACES {
        faces = rows[own].opaque & rows[own + toFront].opaque;
      } else {
        faces = rowFaces(own, own + toFront, texel, uStride, facing);
      }
    }
    if (faces | starts) != 0u {
      var now = Occlusion();
      var likeLeft = 0u;
      var likeAbove = faces;
      if faces != 0u {
        likeLeft = faces & (faces << 1u) & rows[own].same;
        if kind == OCCLUDED_FACES {
          now = rowOcclusion(own + toFront, rowStride, ~rows[own].fluid);
          likeLeft &= ~anyOf((now.low ^ (now.low + now.low)) | (now.high ^ (now.high + now.high)));
          likeAbove &= ~anyOf((now.low ^ before.low) | (now.high ^ before.high));
        }
      }

      var openEnds = ends;
      for (var open = starts; open != 0u; open &= open - 1u) {
        let first = open & (0u - open);
        let last = openEnds & (0u - openEnds);
        openEnds ^= last;
        let span = (last << 1u) - first;
        let u = lowestBit(first);
        let above = texel + i32(u) * uStride - vStride;
        let voxel = loadVoxel(above);
        if (likeAbove & (likeLeft | first) & span) == span && loadVoxel(above + vStride) == voxel {
          faces ^= span;
          continue;
        }
        starts ^= first;
        ends ^= last;
        let place = advance(voxelLayer(voxel));
        @if(WRITE) {
          let occlusion = gatherBits(before.low, first, vec4u(1u, 4u, 16u, 64u))
            | gatherBits(before.high, first, vec4u(2u, 8u, 32u, 128u));
          let firstRow = gatherBits(firstRowLow, first, vec4u(1u, 2u, 4u, 8u))
            | select(0u, 16u, (firstRowHigh & first) != 0u);
          var cell = vec3u(u, firstRow, slice);
          if axis == 0u { cell = cell.zyx; } else if axis == 1u { cell = cell.xzy; }
          let size = (lowestBit(last) - u) | ((v - 1u - firstRow) << 5u);
          let shade = voxelShade(loadVoxel(above + facingStride(facing)));
          let group = select(voxelLayer(voxel) * FACINGS, u32(WALL_GROUP), kind == WALL_FACES) + facing;
          writeQuad(job, group, place, vec2u(packQuadLow(packCell(cell), size, shade), packQuadHigh(voxel, occlusion)));
        }
      }

      let continued = faces & (faces << 1u) & likeLeft;
      let opened = faces & ~continued;
      starts |= opened;
      ends |= faces & ~(continued >> 1u);
      before = now;
      @if(WRITE) {
        let rowBits = select(vec4u(), vec4u(opened), (vec4u(v) & vec4u(1u, 2u, 4u, 8u)) != vec4u());
        firstRowLow = (firstRowLow & vec4u(~opened)) | rowBits;
        firstRowHigh = (firstRowHigh & ~opened) | select(0u, opened, v >= 16u);
      }
    }
    own += rowStride;
    texel += vStride;
  }
}
