// Blades of grass near the camera, drawn into the G-buffer. One instance is one block of ground, and one
// triangle a blade.
import constants::{COLUMN_CELLS, GRASS_BLADES};
import package::common::color::unpackColor;
import package::common::depth::fitNearDepth;
import package::common::surface::{GBuffer, KIND_GRASS, packSurface, Surface};
import package::common::view::{fromEye, view, viewDepth};
import package::common::wind::{BLADE_SWAY, gustAt};
import package::render::faces::blocks::{loadMaterial, SLOT_TOP};
import package::render::faces::tints::tintAt;
import package::terrain::hash::hash3;

struct GrassGrid {
  distance: f32,
  // Blocks along the side of the square that is drawn.
  side: u32,
}

var<uniform> grassGrid: GrassGrid;
// For each column, wrapping around: the block that grows blades, 0 for none, and the height of its top.
var grassCells: texture_2d<u32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  // The colour and how open it is.
  @location(0) color: vec4f,
  @location(1) depth: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  var out: Varyings;
  out.clip = vec4f(2.0, 2.0, 2.0, 1.0);
  let offset = vec2i(vec2u(instance % grassGrid.side, instance / grassGrid.side)) - i32(grassGrid.side / 2u);
  let column = view.cameraBlock.xz + offset;
  let cell = textureLoad(grassCells, column & vec2i(COLUMN_CELLS - 1), 0);
  let ground = vec3f(vec3i(offset.x, i32(cell.y) - view.cameraBlock.y, offset.y)) - view.cameraFraction;
  let nearness = 1.0 - length(ground + vec3f(0.5, 0.0, 0.5)) / grassGrid.distance;
  // Blades shrink away one after another with distance.
  let blade = index / 3u;
  let size = clamp((nearness * 1.25 - f32(blade) / GRASS_BLADES) * 5.0, 0.0, 1.0);
  if cell.x == 0u || size == 0.0 { return out; }

  let random = unpackColor(hash3(9u, column.x, i32(blade), column.y));
  var position = ground + vec3f(0.03 + 0.94 * random.x, 0.0, 0.03 + 0.94 * random.y);
  let corner = index % 3u;
  if corner == 2u {
    let sway = gustAt(vec2f(column & vec2i(255)) + random.xy, view.windPhase) * view.windStrength;
    let lean = (random.wz - 0.5) * 0.7 + sway * BLADE_SWAY;
    position += vec3f(lean.x, 1.0, lean.y) * ((0.1 + 0.17 * random.z * random.z) * size);
  } else {
    let sight = fromEye(position);
    let across = normalize(vec2f(-sight.z, sight.x) + 0.0001) * (0.024 * size * (f32(corner) * 2.0 - 1.0));
    position += vec3f(across.x, 0.0, across.y);
  }
  out.clip = fitNearDepth(view.clipFromCamera * vec4f(position, 1.0));
  let isTip = corner == 2u;
  let shade = select(vec3f(0.9), vec3f(1.2, 1.16, 1.0) + (random.w - 0.5) * 0.24, isTip);
  let color = loadMaterial(cell.x, SLOT_TOP).distant;
  out.color = vec4f(unpackColor(color).rgb * tintAt(color >> 28u, position) * shade, select(0.85, 1.0, isTip));
  out.depth = viewDepth(position);
  return out;
}

@fragment
fn fragment(in: Varyings) -> GBuffer {
  return GBuffer(in.color, packSurface(Surface(vec3f(0.0, 1.0, 0.0), 0u, 0u, 0u, KIND_GRASS)), bitcast<u32>(in.depth));
}
