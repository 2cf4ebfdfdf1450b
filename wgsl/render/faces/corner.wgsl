// Turns a quad into its corners.
import constants::{FACING_ANY, ID_MASK, MATERIAL_LEAVES, MATERIAL_PLANT, SLOT_SLOPED};
import package::common::bits::{facingAxes, highCell, lowCell, voxelSize};
import package::common::entry::Entry;
import package::common::view::view;
import package::common::wind::{gustAt, leafSway, PLANT_SWAY};
import package::render::faces::blocks::{loadAnyMaterial, loadMaterial, loadTemplate, Material};
import package::terrain::hash::hash2;

struct Corner {
  // In camera space.
  position: vec3f,
  normal: vec3f,
  // In tiles, fixed to the world.
  uv: vec2f,
  // The occlusion of four corners from bit 16, and where this one lies between them, 0 to 1 along u and v.
  occlusion: u32,
  along: vec2f,
  // The direction in which the corner moves when the quad grows along u, and along v.
  outU: vec3f,
  outV: vec3f,
  material: Material,
  // 0 for a cube's face. Else the last word of its template, with the top bit set.
  traits: u32,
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
  return Corner(
    // Whole numbers add exactly, so quads that share a corner agree on it to the last bit.
    (vec3f(entry.origin) + local) - view.cameraFraction,
    normal,
    select(vec2f(world.x * normal.z - world.z * normal.x, -world.y), world.xz, isLevel),
    quad.y & 0xff0000u,
    along,
    axes[0] * (2.0 * along.x - 1.0),
    axes[1] * (2.0 * along.y - 1.0),
    loadMaterial(quad.y & ID_MASK, entry.facing),
    0u,
  );
}

// Moves a corner of a plant: off the grid, with the wind, and into the ground as it gets too far away.
fn placePlant(entry: Entry, cell: vec3f, inBlock: vec3f) -> vec3f {
  let block = wrappedOrigin(entry) + cell;
  let random = lowCell(hash2(7u, i32(block.x), i32(block.z))) / 31.0;
  let distance = length(vec3f(entry.origin) + cell - view.cameraFraction);
  let scale = clamp((view.floraDistance * (0.5 + 0.5 * random.y) - distance) / (0.12 * view.floraDistance), 0.0, 1.0);
  let shift = (random.xz - 0.5) * 0.24 + gustAt(block.xz, view.windPhase) * (PLANT_SWAY * view.windStrength * inBlock.y);
  return (inBlock - vec3f(0.5, 0.0, 0.5)) * scale + vec3f(0.5 + shift.x, 0.0, 0.5 + shift.y);
}

// Without `hasPlants`, they stay on the grid, and the code that places them is dropped.
fn templateCorner(entry: Entry, quad: vec2u, index: u32, hasPlants: bool) -> Corner {
  let slot = (quad.y >> 24u) & 63u;
  let isSloped = slot == SLOT_SLOPED;
  let faceIndex = select(((quad.x >> 15u) & 0x7fffu) | ((quad.y >> 30u) << 15u), (quad.x >> 15u) & 7u, isSloped);
  let bits = loadTemplate(faceIndex, index ^ (index >> 1u));
  let face = loadTemplate(faceIndex, 4u);
  let facing = face.w & 7u;
  let material = loadAnyMaterial(quad.y & ID_MASK, select(slot, facing, isSloped));
  let cell = lowCell(quad.x);
  var inBlock = bitcast<vec3f>(bits.xyz);
  var normal = bitcast<vec3f>(face.xyz);
  var uv = vec2f(vec2u(bits.w & 0xffffu, bits.w >> 16u)) / 16384.0 - 1.5;
  let along = saturate((inBlock * facingAxes(facing)).xy);
  if isSloped && inBlock.y > 0.0 {
    let heights = vec4f(vec4u(quad.x >> 22u, quad.x >> 26u, quad.y >> 16u, quad.y >> 20u) & vec4u(15u)) / 15.0;
    let rows = mix(heights.xz, heights.yw, inBlock.x);
    inBlock.y = mix(rows.x, rows.y, inBlock.z);
    // The top's two triangles meet along the diagonal through its first corner, and the last template is the second.
    let rise = select(heights.wz - heights.zx, heights.yw - heights.xy, faceIndex == 6u);
    if facing == 2u { normal = normalize(vec3f(-rise.x, 1.0, -rise.y)); } else { uv.y = 1.0 - inBlock.y; }
  }
  if hasPlants && (material.flags & MATERIAL_PLANT) != 0u { inBlock = placePlant(entry, cell, inBlock); }
  let position = (vec3f(entry.origin) + (cell + inBlock) * voxelSize(entry.level)) - view.cameraFraction;
  let occlusion = select(quad.y & 0xff0000u, 0u, isSloped);
  return Corner(position, normal, uv, occlusion, along, vec3f(), vec3f(), material, face.w | 0x80000000u);
}

fn quadCorner(entry: Entry, quad: vec2u, index: u32) -> Corner {
  if entry.facing == FACING_ANY { return templateCorner(entry, quad, index, true); }
  return cubeCorner(entry, quad, index);
}

// In the world, wrapped.
fn placeOf(corner: Corner) -> vec3f {
  return vec3f(view.cameraBlock & vec3i(WRAP)) + view.cameraFraction + corner.position;
}

// Where the wind has moved a corner of leaves.
fn swayed(corner: Corner) -> vec3f {
  let strength = select(0.0, view.windStrength, (corner.material.flags & MATERIAL_LEAVES) != 0u);
  let sway = leafSway(placeOf(corner), length(corner.position), view.windPhase, strength);
  return corner.position + vec3f(sway.x, 0.0, sway.y);
}
