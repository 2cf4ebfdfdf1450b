// One invocation culls one page. Survivors are appended to `list`, which is as long as the pool and so cannot
// overflow. Its back takes template faces and cutout cubes. Its front takes the rest, and for the camera also
// cutout cubes; the camera's opaque front then goes on to cull_quads.wgsl. Pages that might not fit
// in its lists go to the back too, where they are drawn whole.
import constants::{
  CULL_FACING, CULL_FOR_CAMERA, CULL_FRUSTUM, CULL_OCCLUSION, FACING_ANY, LAYER_CUTOUT, LAYER_TRANSPARENT, PAGE_MARGIN,
  PHASE_FIRST, PHASE_SECOND, PHASE_TRANSPARENT, CULLED_QUADS, LISTED_CUTOUTS, LISTED_QUADS, PAGE_QUADS, WALL_GROUP,
  CULL_KEEPS_HOLES, MODEL_MARGIN,
};
import package::common::bits::{highCell, lowCell, voxelSize};
import package::common::entry::{Entry, packEntry};
import package::common::pool::{Dispatch, pages};
import package::common::view::view;
import package::culling::draws::{BACK_PAGES, cullCall, drawIndex, draws, FRONT_PAGES};
import package::culling::occlusion::isBoxOccluded;
import package::culling::visibility::{facesEye, isInFrustum, nearestDepth};
import package::meshing::quad::{groupFacing, groupLayer};

// For each slot: its low corner in blocks, then its level, a bit for each wall from bit 4, and bit 10 if shown.
var<storage> chunks: array<vec4i>;
var<storage, read_write> list: array<vec4u>;
// Of cull_quads.wgsl, for each pass.
var<storage, read_write> dispatches: array<Dispatch>;

// `low` and `high` bound the page's voxels, in camera space.
fn isSeen(state: u32, group: u32, low: vec3f, high: vec3f, size: f32) -> bool {
  let facing = groupFacing(group);
  if (state & 1024u) == 0u || (group >= WALL_GROUP && (state & (16u << facing)) == 0u) { return false; }
  // Water shows its back too, from below.
  let hasOneSide = facing != FACING_ANY && cullCall.phase != PHASE_TRANSPARENT;
  if (view.culling & CULL_FACING) != 0u && hasOneSide && !facesEye(low, high, size, facing) { return false; }
  let margin = size * select(PAGE_MARGIN, MODEL_MARGIN, facing == FACING_ANY);
  if (view.culling & CULL_FRUSTUM) != 0u && !isInFrustum(low - margin, high + margin) { return false; }
  return (view.culling & CULL_OCCLUSION) == 0u || cullCall.phase < PHASE_SECOND
    || !isBoxOccluded(low - margin, high + margin);
}

// Asks for room in one of the lists of single quads, which has `share` of them for each page of the pool.
fn claims(which: u32, count: u32, share: u32) -> bool {
  return atomicAdd(&draws[drawIndex(which)].claimed, count) + count <= share * arrayLength(&pages);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&pages) { return; }
  let page = pages[id.x];
  let phase = cullCall.phase;
  let group = page.content & 31u;
  let layer = groupLayer(group);
  let wasSeen = (page.visible[0] | page.visible[1]) != 0u;
  if page.ticket == 0u || (layer == LAYER_TRANSPARENT) != (phase == PHASE_TRANSPARENT) { return; }
  if phase == PHASE_FIRST && !wasSeen { return; }

  let chunk = chunks[page.content >> 12u];
  let count = (page.content >> 5u) & 127u;
  let entry = Entry(chunk.xyz - view.cameraBlock, id.x, count, groupFacing(group), u32(chunk.w) & 15u);
  let size = voxelSize(entry.level);
  let low = vec3f(entry.origin) + lowCell(page.bounds) * size - view.cameraFraction;
  let high = vec3f(entry.origin) + (highCell(page.bounds) + 1.0) * size - view.cameraFraction;
  let seen = isSeen(u32(chunk.w), group, low, high, size);

  let isCamera = (view.culling & CULL_FOR_CAMERA) != 0u;
  let isDistant = nearestDepth(low, high) >= view.distantFrom && (view.culling & CULL_KEEPS_HOLES) == 0u;
  let hasHoles = layer == LAYER_CUTOUT && !isDistant;
  var isBack = layer != LAYER_TRANSPARENT && (entry.facing == FACING_ANY || (hasHoles && !isCamera));
  var isCulledByQuad = isCamera && seen && !isBack && layer != LAYER_TRANSPARENT;
  if phase == PHASE_SECOND && !isCulledByQuad && seen == wasSeen { return; }
  if isCulledByQuad && !(claims(FRONT_PAGES, count, LISTED_QUADS) && (!hasHoles || claims(BACK_PAGES, count, LISTED_CUTOUTS))) {
    isCulledByQuad = false;
    isBack = true;
  }
  if phase == PHASE_SECOND && !isCulledByQuad { pages[id.x].visible = array(select(0u, ~0u, seen), select(0u, ~0u, seen)); }
  if !seen { return; }

  let draw = drawIndex(select(FRONT_PAGES, BACK_PAGES, isBack));
  let place = atomicAdd(&draws[draw].instanceCount, 1u);
  if isBack { atomicAdd(&draws[draw].pages, 1u); }
  if isCamera && !isCulledByQuad { atomicAdd(&draws[draw].quads, count); }
  if isCulledByQuad && place % (64u * CULLED_QUADS / PAGE_QUADS) == 0u { atomicAdd(&dispatches[cullCall.index].x, 1u); }
  list[select(place, arrayLength(&list) - 1u - place, isBack)] = packEntry(entry);
}
