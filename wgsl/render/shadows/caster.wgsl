// Draws quads into a shadow map. Under CUTOUT they keep their holes.
import constants::{FACING_ANY, FX_MATERIALS, FX_TRANSLUCENCY, MATERIAL_HOLES, MATERIAL_LEAVES, MATERIAL_PLANT, TILE};
import package::common::frame::isOn;
import package::common::view::view;
import package::render::faces::atlas::{atlas, atlasSampler};
import package::render::faces::corner::{cubeCorner, placeOf, templateCorner};
import package::render::faces::packed::{loadRecord, sampleMip, sideOf, squareCorner, turnUv};
import package::render::faces::pull::{fitDepth, loadEntry, loadQuad};

// The first tile is white.
const NO_HOLES = 0u;
// Beside the tile.
const IS_LEAVES = 0x10000u;

struct Varyings {
  @builtin(position) clip: vec4f,
  @if(CUTOUT) @location(0) uv: vec2f,
  @if(CUTOUT) @location(1) @interpolate(flat, either) tile: u32,
  // In the world, wrapped.
  @if(CUTOUT) @location(2) place: vec3f,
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
  @if(CUTOUT) out.place = placeOf(corner);
  @if(CUTOUT) out.tile = select(NO_HOLES, corner.material.tile, (corner.material.flags & MATERIAL_HOLES) != 0u);
  @if(CUTOUT) out.tile |= select(0u, IS_LEAVES, (corner.material.flags & MATERIAL_LEAVES) != 0u);
  return out;
}

@if(!CUTOUT) @fragment
fn fragment() {}

// The holes of a tile are too fine for a shadow map, and no two layers have them in line. So for the sun, leaves also have gaps
// of about a block, over a quarter of them. A gap runs along the light through a cell of 16 blocks: through all the world, it
// would sweep over the ground as the sun moves.
fn isGap(place: vec3f) -> bool {
  let cell = floor((place + 0.5) / 16.0);
  let inCell = place - cell * 16.0 - 7.5;
  let across = normalize(cross(view.eye.xyz, vec3f(0.0, -0.5, 0.87)));
  let shift = dot(fract(cell / 16.0), vec3f(83.0, 59.0, 131.0));
  let at = vec2f(dot(inCell, across), dot(inCell, normalize(cross(across, view.eye.xyz)))) + shift;
  let waves = sin(at * 2.6 + 1.7 * sin(at.yx * vec2f(1.4, 1.7)));
  return waves.x + waves.y + 0.7 * sin(dot(at, vec2f(0.6, 0.5))) > 0.8;
}

@if(CUTOUT) @fragment
fn fragment(in: Varyings) {
  let span = fwidth(in.uv.x);
  let tile = in.tile & ~IS_LEAVES;
  if isOn(FX_TRANSLUCENCY) && in.tile >= IS_LEAVES && span < 0.6 && isGap(in.place) { discard; }
  var alpha: f32;
  if isOn(FX_MATERIALS) {
    let record = loadRecord(tile, 0u);
    let side = sideOf(record);
    alpha = sampleMip(squareCorner(record, 0u), fract(turnUv(in.uv, record)) * side, side, floor(log2(clamp(span * side, 1.0, side)))).a;
  } else {
    alpha = textureSampleLevel(atlas, atlasSampler, fract(in.uv), tile, log2(max(span * TILE, 1.0))).a;
  }
  if alpha < 0.5 { discard; }
}
