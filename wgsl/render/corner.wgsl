// Turns a quad into its corners.
import constants::{FACING_ANY, ID_MASK, MATERIAL_PLANT};
import package::common::bits::{facingAxes, highCell, lowCell, voxelSize};
import package::common::entry::Entry;
import package::common::view::view;
import package::render::blocks::{loadMaterial, loadTemplateCorners, loadTemplateFace, Material, SLOT_BOTTOM, SLOT_SIDE, SLOT_TOP};
import package::terrain::hash::hash2;

struct Corner {
  // In camera space.
  position: vec3f,
  normal: vec3f,
  // In tiles, fixed to the world.
  uv: vec2f,
  // Which corner of the quad this is, 0 or 1 along u and v.
  along: vec2f,
  // The direction in which the corner moves when the quad grows along u, and along v.
  outU: vec3f,
  outV: vec3f,
  material: Material,
}

// Texture coordinates repeat after this many blocks, which keeps them exact far from the origin.
const WRAP = 255;

fn wrappedOrigin(entry: Entry) -> vec3f {
  return vec3f((entry.origin + view.cameraBlock) & vec3i(WRAP));
}

fn cubeCorner(entry: Entry, quad: vec2u, index: u32) -> Corner {
  let axes = facingAxes(entry.facing);
  let isPositive = (entry.facing & 1u) == 0u;
  let isLevel = axes[2].y == 1.0;
  // Swapping two corners turns the winding over, on the facings where u × v points inward.
  var along = vec2f((vec2u(index) & vec2u(1u, 2u)) != vec2u());
  along = select(along.yx, along, isPositive == (axes[2].z == 1.0));

  let extent = along * (highCell(quad.x).xy + 1.0);
  let local = (lowCell(quad.x) + axes * vec3f(extent, f32(isPositive))) * voxelSize(entry.level);
  let world = wrappedOrigin(entry) + local;
  let normal = select(-axes[2], axes[2], isPositive);
  let slot = select(SLOT_SIDE, select(SLOT_BOTTOM, SLOT_TOP, isPositive), isLevel);
  return Corner(
    // Whole numbers add exactly, so quads that share a corner agree on it to the last bit.
    (vec3f(entry.origin) + local) - view.cameraFraction,
    normal,
    select(vec2f(world.x * normal.z - world.z * normal.x, -world.y), world.xz, isLevel),
    along,
    axes[0] * (2.0 * along.x - 1.0),
    axes[1] * (2.0 * along.y - 1.0),
    loadMaterial(quad.y & ID_MASK, slot),
  );
}

// Moves a corner of a plant: off the grid, with the wind, and into the ground as it gets too far away.
fn placePlant(entry: Entry, cell: vec3f, inBlock: vec3f) -> vec3f {
  let block = wrappedOrigin(entry) + cell;
  let random = lowCell(hash2(7u, i32(block.x), i32(block.z))) / 31.0;
  let distance = length(vec3f(entry.origin) + cell - view.cameraFraction);
  let scale = clamp((view.floraDistance * (0.5 + 0.5 * random.y) - distance) / (0.12 * view.floraDistance), 0.0, 1.0);
  let wave = view.windPhase + (block.x + block.z * 0.5) * 0.3927;
  let sway = vec2f(sin(wave * 2.0) + 0.4 * sin(wave * 5.0 + random.x * 6.0), 0.6 * sin(wave * 3.0));
  let shift = (random.xz - 0.5) * 0.24 + sway * (0.06 * view.windStrength * inBlock.y);
  return (inBlock - vec3f(0.5, 0.0, 0.5)) * scale + vec3f(0.5 + shift.x, 0.0, 0.5 + shift.y);
}

// Without `hasPlants`, they stay on the grid, and the code that places them is dropped.
fn templateCorner(entry: Entry, quad: vec2u, index: u32, hasPlants: bool) -> Corner {
  let faceIndex = (quad.x >> 15u) & 0x7fffu;
  let corners = loadTemplateCorners(faceIndex);
  let bits = select(select(corners.x, corners.y, index == 1u), select(corners.w, corners.z, index == 3u), index >= 2u);
  let face = loadTemplateFace(faceIndex);
  let material = loadMaterial(quad.y & ID_MASK, face.w);
  let cell = lowCell(quad.x);
  var inBlock = lowCell(bits) / 16.0;
  if hasPlants && (material.flags & MATERIAL_PLANT) != 0u { inBlock = placePlant(entry, cell, inBlock); }
  let position = (vec3f(entry.origin) + (cell + inBlock) * voxelSize(entry.level)) - view.cameraFraction;
  // Drawn in a little, so that the edge of the tile never wraps around to its other side.
  let uv = highCell(bits).xy / 16.0 * 0.998 + 0.001;
  return Corner(position, bitcast<vec3f>(face.xyz), uv, vec2f(), vec3f(), vec3f(), material);
}

fn quadCorner(entry: Entry, quad: vec2u, index: u32) -> Corner {
  if entry.facing == FACING_ANY { return templateCorner(entry, quad, index, true); }
  return cubeCorner(entry, quad, index);
}
