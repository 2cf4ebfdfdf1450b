// Draws quads into a shadow map. Under CUTOUT they keep their holes.
import constants::{FACING_ANY, FX_MATERIALS, MATERIAL_HOLES, MATERIAL_PLANT, TILE};
import package::common::frame::isOn;
import package::common::view::view;
import package::render::atlas::{atlas, atlasSampler};
import package::render::corner::{cubeCorner, templateCorner};
import package::render::packed::{loadRecord, sampleMip, sideOf, squareCorner, turnUv};
import package::render::pull::{fitDepth, loadEntry, loadQuad};

// The first tile is white.
const NO_HOLES = 0u;

struct Varyings {
  @builtin(position) clip: vec4f,
  @if(CUTOUT) @location(0) uv: vec2f,
  @if(CUTOUT) @location(1) @interpolate(flat, either) tile: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  var out: Varyings;
  out.clip = vec4f(2.0, 2.0, 2.0, 1.0);
  let entry = loadEntry(instance);
  if (index >> 2u) >= entry.count { return out; }
  let quad = loadQuad(entry.page, index >> 2u);
  var corner = cubeCorner(entry, quad, index & 3u);
  @if(CUTOUT) if entry.facing == FACING_ANY { corner = templateCorner(entry, quad, index & 3u, false); }
  // Plants sway and come and go with distance, which a map that is kept for many frames cannot follow.
  @if(CUTOUT) if (corner.material.flags & MATERIAL_PLANT) != 0u { return out; }
  out.clip = fitDepth(view.clipFromCamera * vec4f(corner.position, 1.0));
  @if(CUTOUT) out.uv = corner.uv;
  @if(CUTOUT) out.tile = select(NO_HOLES, corner.material.tile, (corner.material.flags & MATERIAL_HOLES) != 0u);
  return out;
}

@if(!CUTOUT) @fragment
fn fragment() {}

@if(CUTOUT) @fragment
fn fragment(in: Varyings) {
  let span = fwidth(in.uv.x);
  var alpha: f32;
  if isOn(FX_MATERIALS) {
    let record = loadRecord(in.tile, 0u);
    let side = sideOf(record);
    alpha = sampleMip(squareCorner(record, 0u), fract(turnUv(in.uv, record)) * side, side, floor(log2(clamp(span * side, 1.0, side)))).a;
  } else {
    alpha = textureSampleLevel(atlas, atlasSampler, fract(in.uv), in.tile, log2(max(span * TILE, 1.0))).a;
  }
  if alpha < 0.5 { discard; }
}
