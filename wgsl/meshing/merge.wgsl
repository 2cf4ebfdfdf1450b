// Twin of src/meshing/merge.ts. Greedy merging in one sweep over a slice's rows: quads that are still open
// take the cells below them if they can have them all, and what is left of the row opens new ones.
import constants::{PADDED, PADDED_AREA};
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

// A row's opaque cells: shifted in from before it, as they are, and shifted in from after it.
fn shifted(row: i32) -> vec3u {
  let opaque = rows[row].opaque;
  let ends = rows[row].ends;
  return vec3u((opaque + opaque) | (ends & 1u), opaque, (opaque >> 1u) | (ends & 0x80000000u));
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

fn rowFaces(own: i32, front: i32, texel: vec2i, uStride: vec2i, facing: u32, kind: u32) -> u32 {
  let hidden = rows[front].opaque;
  if kind == WALL_FACES { return rows[own].opaque & hidden; }
  var faces = rows[own].cubes & ~hidden & ~(rows[own].fluid & rows[front].fluid);
  var left = faces & rows[front].odd;
  if left == 0u { return faces; }
  loop {
    let bit = left & (0u - left);
    let at = texel + i32(firstTrailingBit(bit)) * uStride;
    if isHidden(loadVoxel(at), loadVoxel(at + facingStride(facing)), facing) { faces ^= bit; }
    left ^= bit;
    continuing {
      break if left == 0u;
    }
  }
  return faces;
}

// Where a slice lies among a job's rows.
struct SliceRows {
  first: i32,
  stride: i32,
  toFront: i32,
}

fn sliceRows(job: u32, facing: u32, slice: u32) -> SliceRows {
  let isLevel = (facing & 6u) == 2u;
  let between = select(1, PADDED, isLevel);
  let stride = select(PADDED, 1, isLevel);
  let first = i32(job) * JOB_ROWS + select(0, PADDED_AREA, facing < 2u) + i32(slice + 1u) * between + stride;
  return SliceRows(first, stride, select(between, -between, (facing & 1u) == 1u));
}

// A bit for each row of the slice that may have faces. Most have none.
fn busyRows(place: SliceRows, kind: u32) -> u32 {
  let flip = select(~0u, 0u, kind == WALL_FACES);
  var busy = 0u;
  var own = place.first;
  for (var bit = 1u; bit != 0u; bit += bit) {
    busy |= select(0u, bit, (rows[own].cubes & (rows[own + place.toFront].opaque ^ flip)) != 0u);
    own += place.stride;
  }
  return busy;
}

fn mergeSlice(job: u32, facing: u32, slice: u32, kind: u32, rowBits: u32) {
  let axis = facing >> 1u;
  let place = sliceRows(job, facing, slice);
  let uStride = select(vec2i(1, 0), vec2i(0, 1), axis == 0u);
  let vStride = vec2i(0, place.stride);
  let firstTexel = sliceTexel(job, vec3i()) + i32(slice) * facingStride(2u * axis);
  @if(WRITE) let frontStride = facingStride(facing);
  // The first and last column of each open quad, and the row that they all reach.
  var starts = 0u;
  var ends = 0u;
  var lastV = 0u;
  // The row on which each open quad began, as five bit planes.
  @if(WRITE) var firstRowLow = vec4u();
  @if(WRITE) var firstRowHigh = 0u;
  var before = Occlusion();
  var busy = rowBits;
  // Workaround: letInContinuing.
  var isLast = false;

  // The last turn has no row, and closes what is still open. Both loops test at their end, since a software
  // adapter runs the turn that fails a test at the start in full.
  loop {
    isLast = busy == 0u;
    let v = select(firstTrailingBit(busy), 0u, isLast);
    let own = place.first + i32(v) * place.stride;
    let front = own + place.toFront;
    var faces = 0u;
    if !isLast { faces = rowFaces(own, front, firstTexel + i32(v) * vStride, uStride, facing, kind); }

    var now = Occlusion();
    var likeLeft = faces & (faces + faces) & rows[own].same;
    var likeAbove = select(0u, faces, v == lastV + 1u);
    if faces != 0u && kind == OCCLUDED_FACES {
      now = rowOcclusion(front, place.stride, ~rows[own].fluid);
      likeLeft &= ~anyOf((now.low ^ (now.low + now.low)) | (now.high ^ (now.high + now.high)));
      likeAbove &= ~anyOf((now.low ^ before.low) | (now.high ^ before.high));
    }

    var open = starts;
    var openEnds = ends;
    if open != 0u {
      loop {
        let first = open & (0u - open);
        let last = openEnds & (0u - openEnds);
        let span = last + last - first;
        let u = firstTrailingBit(first);
        let above = firstTexel + i32(lastV) * vStride + i32(u) * uStride;
        let voxel = loadVoxel(above);
        if (likeAbove & (likeLeft | first) & span) == span && loadVoxel(above + vStride) == voxel {
          faces ^= span;
        } else {
          starts ^= first;
          ends ^= last;
          let at = advance(voxelLayer(voxel));
          @if(WRITE) {
            let occlusion = gatherBits(before.low, first, vec4u(1u, 4u, 16u, 64u))
              | gatherBits(before.high, first, vec4u(2u, 8u, 32u, 128u));
            let firstRow = gatherBits(firstRowLow, first, vec4u(1u, 2u, 4u, 8u))
              | select(0u, 16u, (firstRowHigh & first) != 0u);
            let inSlice = vec3u(u, firstRow, slice);
            let cell = packCell(select(select(inSlice, inSlice.xzy, axis == 1u), inSlice.zyx, axis == 0u));
            let size = (firstTrailingBit(last) - u) | ((lastV - firstRow) * 32u);
            let shade = voxelShade(loadVoxel(above + frontStride));
            writeQuad(at, vec2u(packQuadLow(cell, size, shade), packQuadHigh(voxel, occlusion)));
          }
        }
        open ^= first;
        openEnds ^= last;
        continuing {
          break if open == 0u;
        }
      }
    }

    let continued = faces & (faces + faces) & likeLeft;
    let opened = faces & ~continued;
    starts |= opened;
    ends |= faces & ~(continued >> 1u);
    lastV = v;
    before = now;
    @if(WRITE) {
      let vBits = select(vec4u(), vec4u(opened), (vec4u(v) & vec4u(1u, 2u, 4u, 8u)) != vec4u());
      firstRowLow = (firstRowLow & vec4u(~opened)) | vBits;
      firstRowHigh = (firstRowHigh & ~opened) | select(0u, opened, v >= 16u);
    }
    continuing {
      busy &= busy - 1u;
      break if isLast;
    }
  }
}
