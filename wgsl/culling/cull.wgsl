// One invocation culls one page. Survivors are appended to `list`, cutout pages from its back and the others
// from its front. It is as long as the pool, and so cannot overflow.
import constants::{
  CULL_FACING, CULL_FRUSTUM, CULL_OCCLUSION, FACING_ANY, LAYER_CUTOUT, LAYER_TRANSPARENT, PAGE_MARGIN,
  PHASE_FIRST, PHASE_SECOND, PHASE_TRANSPARENT, WALL_GROUP,
};
import package::common::entry::{Entry, packEntry};
import package::common::pool::pages;
import package::common::view::view;
import package::culling::occlusion::isOccluded;
import package::culling::visibility::{facesEye, isInFrustum};
import package::meshing::quad::{groupFacing, groupLayer, unpackCell};

struct CullCall {
  phase: u32,
  // The draw of the list's front. That of its back is the next.
  firstDraw: u32,
}

// The arguments of an indexed indirect draw, and the quads that it draws for the camera.
struct Draw {
  indexCount: u32,
  instanceCount: atomic<u32>,
  firstIndex: u32,
  baseVertex: u32,
  firstInstance: u32,
  quads: atomic<u32>,
}

var<uniform> cullCall: CullCall;
// For each slot: its low corner in blocks, then its level, a bit for each wall from bit 4, and bit 10 if shown.
var<storage> chunks: array<vec4i>;
var<storage, read_write> draws: array<Draw>;
var<storage, read_write> list: array<vec4u>;

fn isSeen(chunk: vec4i, group: u32, bounds: u32) -> bool {
  let state = u32(chunk.w);
  let facing = groupFacing(group);
  if (state & 1024u) == 0u || (group >= WALL_GROUP && ((state >> (4u + facing)) & 1u) == 0u) { return false; }

  let size = f32(1u << (state & 15u));
  let origin = vec3f(chunk.xyz - view.cameraBlock);
  let low = origin + vec3f(unpackCell(bounds)) * size - view.cameraFraction;
  let high = origin + vec3f(unpackCell(bounds >> 15u) + 1u) * size - view.cameraFraction;
  // Water shows its back too, from below.
  let hasOneSide = facing != FACING_ANY && cullCall.phase != PHASE_TRANSPARENT;
  if (view.switches & CULL_FACING) != 0u && hasOneSide && !facesEye(low, high, size, facing) { return false; }
  let margin = size * PAGE_MARGIN;
  if (view.switches & CULL_FRUSTUM) != 0u && !isInFrustum(low - margin, high + margin) { return false; }
  return (view.switches & CULL_OCCLUSION) == 0u || cullCall.phase < PHASE_SECOND || !isOccluded(low - margin, high + margin);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&pages) { return; }
  let page = pages[id.x];
  let phase = cullCall.phase;
  let group = page.content & 31u;
  let layer = groupLayer(group);
  if page.ticket == 0u || (layer == LAYER_TRANSPARENT) != (phase == PHASE_TRANSPARENT) { return; }
  if phase == PHASE_FIRST && page.visible == 0u { return; }

  let chunk = chunks[page.content >> 12u];
  let seen = isSeen(chunk, group, page.bounds);
  if phase == PHASE_SECOND {
    if u32(seen) == page.visible { return; }
    pages[id.x].visible = u32(seen);
  }
  if !seen { return; }

  let count = (page.content >> 5u) & 127u;
  let draw = cullCall.firstDraw + u32(layer == LAYER_CUTOUT);
  let place = atomicAdd(&draws[draw].instanceCount, 1u);
  if view.eye.w == 1.0 { atomicAdd(&draws[draw].quads, count); }
  let entry = Entry(chunk.xyz - view.cameraBlock, id.x, count, groupFacing(group), u32(chunk.w) & 15u);
  list[select(place, arrayLength(&list) - 1u - place, layer == LAYER_CUTOUT)] = packEntry(entry);
}
