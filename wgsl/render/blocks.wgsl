// The tables of src/render/block-tables.ts.
import package::common::table::tableTexel;

const SLOT_SIDE = 0u;
const SLOT_TOP = 1u;
const SLOT_BOTTOM = 2u;

struct Material {
  tile: u32,
  // `MATERIAL_` bits.
  flags: u32,
  tint: u32,
  // The colour from afar in the low 24 bits, and the emission above them.
  distant: u32,
}

var blockTable: texture_2d<u32>;
var templateTable: texture_2d<u32>;

fn loadMaterial(block: u32, slot: u32) -> Material {
  let row = textureLoad(blockTable, tableTexel(3u * block + slot), 0);
  return Material(row.x, row.y, row.z, row.w);
}

// Four corners, each x, y, z, u and v in five bits of sixteenths.
fn loadTemplateCorners(index: u32) -> vec4u {
  return textureLoad(templateTable, tableTexel(2u * index), 0);
}

// The float bits of its normal, and then its tile slot.
fn loadTemplateFace(index: u32) -> vec4u {
  return textureLoad(templateTable, tableTexel(2u * index + 1u), 0);
}
