// The view (src/render/diorama/projection.ts), and the pages of one pool that it shows (src/render/diorama/pages/pool.ts).
import constants::PAGE_LIST_WIDTH;

struct Iso {
  // The point at the picture's middle. Positions in the frame are counted from it.
  centreBlock: vec3i,
  // Pixels from the foot of a block's upright edge to its top.
  scale: f32,
  centreFraction: vec3f,
  // How far blades of grass sway.
  sway: f32,
  // The signs along x and z of the way to the viewer.
  toward: vec2i,
  // Added to a pixel, it stays with its place in the world as the view pans.
  anchor: vec2f,
  // In blocks: 0 for no grass.
  bladeLength: f32,
  // In blocks, from trough to crest.
  waveHeight: f32,
  // How far windows and lanterns are lit: 0 by day, and 1 from sunset.
  lit: f32,
}

struct Pool {
  // A page is `size` blocks along, and a block 2^shift voxels.
  size: i32,
  shift: u32,
  slotsAcross: u32,
}

struct Listed {
  // In blocks from `centreBlock`.
  corner: vec3i,
  // Of the solid image, and above bit 16 of the transparent one.
  slots: u32,
}

var<uniform> iso: Iso;
var<uniform> pool: Pool;
var pageList: texture_2d<u32>;

fn loadListed(index: u32) -> Listed {
  let row = textureLoad(pageList, vec2u(index & (PAGE_LIST_WIDTH - 1u), index / PAGE_LIST_WIDTH), 0);
  return Listed(bitcast<vec3i>(row.xyz) * pool.size - iso.centreBlock, row.w);
}

fn slotPlace(slot: u32) -> vec2i {
  return vec2i(vec2u(slot % pool.slotsAcross, slot / pool.slotsAcross));
}

// Across the picture and down it, in the units of the point.
fn isoProject(point: vec3f) -> vec2f {
  let toward = vec2f(iso.toward);
  return vec2f(toward.y * point.x - toward.x * point.z, 0.5 * dot(toward, point.xz) - point.y);
}
