// Twin of src/render/diorama/pages/voxel.ts: one fine voxel of a page, from its recipe.
import constants::{CELL_RING, COLUMN_BIAS, FINE_GLOW_SHIFT, FINE_PIECE_SHIFT, LAMP_GLOW, PIECE_PANE, PIECE_SMOOTH};
import constants::{STYLE_ALONG_Z, STYLE_BOARDS, STYLE_LEAVES, STYLE_PLANT, STYLE_RELIEF, STYLE_RIM};
import constants::{STYLE_SHINGLES, STYLE_WINDOW};
import package::diorama::page::{loadColumn, page};
import package::terrain::hash::hash3;

var fineCells: texture_2d<u32>;
var fineShapes: texture_2d<u32>;
var fineMaterials: texture_2d<u32>;
// A row for each swatch.
var fineSwatches: texture_2d<f32>;

const GLOW_MASK = 15u << FINE_GLOW_SHIFT;
const PANE = vec3i(255, 190, 90);
const WEATHERED = vec3i(29, 24, 17);

fn colorBytes(word: u32) -> vec3i {
  return vec3i(vec3u(word, word >> 8u, word >> 16u) & vec3u(255u));
}

fn laterRun(run: u32, other: u32, height: u32, least: u32) -> u32 {
  return select(run, other, height >= (other & 255u) && height < ((other >> 8u) & 255u) && (other >> 24u) >= least);
}

fn fineVoxel(at: vec3i) -> u32 {
  let shift = page.shift;
  let mask = (1i << shift) - 1;
  let place = (at >> vec3u(shift)) + CELL_RING;
  let cell = textureLoad(fineCells, vec2i(place.x, place.z + place.y * ((page.side >> shift) + 2 * CELL_RING)), 0).x;
  let within = at & vec3i(mask);
  let shape = textureLoad(fineShapes, vec2i(within.x + (within.z << shift), within.y + (i32((cell >> 8u) & 255u) << shift)), 0).x;
  var material = select(cell & 255u, 0u, shape == 0u);
  var axis = i32(shape & 3u) - 1;
  var depth = i32((shape >> 2u) & 7u);
  var row = mask - within.y;

  let first = loadColumn(at.xz, 0);
  let second = loadColumn(at.xz, 1);
  let height = at.y + COLUMN_BIAS;
  let below = i32(second.z & 255u) - 1 - height;
  let isGround = (cell >> 24u) != 0u && below >= 0;
  var isSkin = isGround && below <= (mask >> 1u) && (second.z >> 8u) != 0u;
  if isGround {
    material = select(cell >> 24u, second.z >> 8u, isSkin);
    axis = select(3, 1, isSkin);
    depth = below;
  }

  let least = max((cell >> 16u) & 255u, u32(isGround));
  let level = u32(height);
  var run = laterRun(laterRun(laterRun(0u, first.x, level, least), first.y, level, least), first.z, level, least);
  run = laterRun(laterRun(laterRun(run, first.w, level, least), second.x, level, least), second.y, level, least);
  if run != 0u {
    material = (run >> 16u) & 255u;
    depth = i32((run >> 8u) & 255u) - 1 - height;
    isSkin = false;
  }
  if material == 0u { return 0u; }

  let record = textureLoad(fineMaterials, vec2i(i32(material), 0), 0);
  let style = (record.z >> 24u) & 7u;
  if run != 0u { axis = select(2, 0, ((record.z >> 24u) & STYLE_ALONG_Z) != 0u); }
  if style == STYLE_PLANT && run != 0u { row = mask - ((height - i32(run & 255u)) & mask); }
  let world = page.origin + at;
  let along = select(select(world.x, world.x + world.z, axis == 3), world.z, axis == 0);
  if axis == 1 { row = within.z; }
  let sides = textureLoad(fineMaterials, vec2i(i32(material), 1), 0)[min(axis, 2)];
  let swatch = select(sides & 0xffffu, sides >> 16u, shape >= 32u && run == 0u && !isGround);
  let texel = vec4i(textureLoad(fineSwatches, vec2i((along & mask) + (row << shift), i32(swatch)), 0) * 255.0 + 0.5);
  let brightness = (texel.r + texel.g + texel.b) >> 2u;
  let threshold = i32(record.y >> 24u);
  let isOuter = select(((record.z >> 24u) & STYLE_RIM) != 0u, depth == 0, run == 0u) && shift >= 3u && threshold > 0;
  var color = (texel.rgb * (colorBytes(record.y) + 1)) >> vec3u(8u);
  var piece = select(i32(record.x), PIECE_SMOOTH, isSkin);
  var shade = 0;
  var base = colorBytes(record.z);
  var traits = record.w;
  var isAir = false;

  if style == STYLE_RELIEF || style == STYLE_BOARDS {
    isAir = isOuter && brightness < threshold;
    if style == STYLE_BOARDS && !isSkin { piece ^= ((row << 2u) >> shift) & 1; }
  } else if style == STYLE_WINDOW {
    let glow = traits & GLOW_MASK;
    // A coarser frame would hide most of its pane.
    isAir = isOuter && brightness > threshold && (glow == 0u || shift == 4u);
    let lot = hash3(4u, world.x >> shift, world.y >> shift, world.z >> shift);
    let isWindow = glow < (u32(LAMP_GLOW) << FINE_GLOW_SHIFT);
    let isPane = glow != 0u && brightness > threshold;
    if isPane {
      piece = PIECE_PANE;
      color = (PANE + color + vec3i(0, 1, 1) * (i32(lot & 63u) - 32)) >> vec3u(1u);
    }
    // Frames never glow, and one window in eight is dark.
    if !isPane || (isWindow && (lot & 0x700u) == 0u) { traits -= glow; }
  } else if style == STYLE_PLANT {
    isAir = texel.a < 128;
  } else if style == STYLE_SHINGLES {
    // Each course lies over the one below, and each shingle has an id and a shade of its own.
    let surface = ((world.y + depth) << 4u) >> shift;
    let across = (((along << 4u) >> shift) + (surface & 4)) >> 3u;
    let hash = hash3(1u, across, surface >> 2u, 0);
    isAir = shift >= 3u && depth == 0 && (surface & 3) >= 2;
    piece = 8 + (across & 1) + ((surface >> 1u) & 2);
    shade = 262 + i32(hash & 47u) - select(24, (surface & 3) * 20, shift >= 3u);
    // They weather in ragged patches, toward a pale ochre of their own brightness.
    let spot = hash3(5u, (across + i32((hash >> 8u) & 3u)) >> 2u, ((surface >> 2u) + i32((hash >> 10u) & 3u)) >> 2u, 0);
    let age = 40 + i32((spot & 63u) + ((hash >> 12u) & 31u));
    let grey = (base.r + base.g + base.b) >> 2u;
    base = (base * (256 - age) + ((grey * WEATHERED) >> vec3u(4u)) * age) >> vec3u(8u);
  } else if style == STYLE_LEAVES {
    let clump = max(shift, 2u) - 2u;
    let hash = hash3(2u, (world.x + (world.y & 3)) >> clump, world.y >> clump, (world.z + ((world.x >> 1u) & 3)) >> clump);
    let inward = min(((depth << 4u) >> shift) >> 1u, 4);
    isAir = shift >= 2u && i32(hash & 15u) < 9 - 2 * inward;
    shade = 250 + i32((hash >> 8u) & 63u) - inward * 20;
  }
  if shade != 0 { color = min((base * shade) >> vec3u(8u), vec3i(255)); }
  let packed = (color.r >> 1u) | ((color.g >> 1u) << 7u) | ((color.b >> 1u) << 14u);
  return select(u32(packed | (piece << FINE_PIECE_SHIFT)) | traits, 0u, isAir);
}
