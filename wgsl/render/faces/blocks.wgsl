// The tables of src/render/blocks/tables.ts.
import constants::{BLOCK_TEXELS, TEMPLATE_TEXELS};
import package::common::table::tableTexel;

const SLOT_TOP = 2u;

struct Material {
  // Its layer of a plain atlas, or its record in a packed one.
  tile: u32,
  // `MATERIAL_` bits.
  flags: u32,
  color: u32,
  // The colour from afar in the low 24 bits, and then four bits each for the emission and for that colour's tint.
  distant: u32,
}

var blockTable: texture_2d<u32>;
var templateTable: texture_2d<u32>;

fn materialAt(texel: u32) -> Material {
  let row = textureLoad(blockTable, tableTexel(texel), 0);
  return Material(row.x, row.y, row.z, row.w);
}

// One of the six that every block has.
fn loadMaterial(block: u32, facing: u32) -> Material {
  return materialAt(BLOCK_TEXELS * block + facing);
}

fn loadAnyMaterial(block: u32, slot: u32) -> Material {
  var first = BLOCK_TEXELS * block;
  if slot >= 6u { first = materialAt(first + 6u).tile; }
  return materialAt(first + slot);
}

fn emissionOf(material: Material) -> u32 {
  return (material.distant >> 24u) & 15u;
}

// Parts 0 to 3 are corners: the float bits of x, y and z, and then u and v in 16 bits each. Part 4 has the float bits of the
// normal, and then its nearest facing, 8 if it is evenly lit, and from bit 4 its rank.
fn loadTemplate(index: u32, part: u32) -> vec4u {
  return textureLoad(templateTable, tableTexel(TEMPLATE_TEXELS * index + part), 0);
}
