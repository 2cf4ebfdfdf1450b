// Samples the packed atlas of src/render/blocks/atlas.ts, by the records of src/render/blocks/records.ts.
import constants::{MAX_TILE, MIN_TILE, PICKS, RECORD_FADES, RECORD_NORMAL, RECORD_PICKS, RECORD_SPECULAR};
import constants::{TURN_FLIP_U, TURN_FLIP_V, TURN_SWAP};
import package::common::table::tableTexel;
import package::common::view::view;
import package::render::faces::atlas::{atlas, atlasFilter, atlasSampler};
import package::render::faces::blocks::blockTable;

// x: the first cell, from bit 20 the logarithm of the side, from bit 24 the turn, and the `RECORD_` bits.
// y: the frames, and from bit 16 the steps of their order. z: steps a second. w: its list, and from bit 28 its tint.
var tileTable: texture_2d<u32>;

const LAYER_CELLS = u32(MAX_TILE / MIN_TILE) * u32(MAX_TILE / MIN_TILE);
const MAX_TAPS = 4.0;

fn listed(record: vec4u, index: u32) -> u32 {
  return textureLoad(blockTable, tableTexel((record.w & 0xfffffffu) + index / 4u), 0)[index & 3u];
}

// `lot` is random, and the same all over one block.
fn loadRecord(index: u32, lot: u32) -> vec4u {
  let record = textureLoad(tileTable, tableTexel(index), 0);
  if (record.x & RECORD_PICKS) == 0u { return record; }
  return textureLoad(tileTable, tableTexel(listed(record, lot % PICKS)), 0);
}

fn sideOf(record: vec4u) -> f32 {
  return f32(1u << ((record.x >> 20u) & 15u));
}

// Twin of `turnUv` in src/blocks/art/material.ts. A flip is about 0, which is the same where tiles repeat.
fn turnUv(uv: vec2f, record: vec4u) -> vec2f {
  let turn = record.x >> 24u;
  let flipped = select(uv, -uv, (vec2u(turn) & vec2u(TURN_FLIP_U, TURN_FLIP_V)) != vec2u());
  return select(flipped, flipped.yx, (turn & TURN_SWAP) != 0u);
}

// In texels, and then the layer: where one of a record's squares lies.
fn squareCorner(record: vec4u, square: u32) -> vec3f {
  let cell = (record.x & 0xfffffu) + (square << (2u * ((record.x >> 20u) & 15u) - 6u));
  var bits = vec2u(cell, cell >> 1u) & vec2u(0x555u);
  bits = (bits | (bits >> vec2u(1u))) & vec2u(0x333u);
  bits = (bits | (bits >> vec2u(2u))) & vec2u(0x30fu);
  bits = (bits | (bits >> vec2u(4u))) & vec2u(0x3fu);
  return vec3f(vec2f(bits) * MIN_TILE, f32(cell / LAYER_CELLS));
}

// The filter stops at the square's edge. That leaves each texel its whole weight, so seams between blocks draw no grid.
fn sampleMip(corner: vec3f, texel: vec2f, side: f32, mip: f32) -> vec4f {
  let margin = 0.5 * exp2(mip);
  let at = corner.xy + clamp(texel, vec2f(margin), vec2f(side - margin));
  return textureSampleLevel(atlas, atlasSampler, at * (1.0 / MAX_TILE), i32(corner.z), mip);
}

// As `sampleTile`. At a slant it takes several taps along the pixel's longer axis, each of which wraps on its own.
fn sampleSquare(corner: vec3f, side: f32, uv: vec2f, uvDx: vec2f, uvDy: vec2f, repeats: bool) -> vec4f {
  let lengths = vec2f(length(uvDx), length(uvDy)) * side;
  let longer = max(max(lengths.x, lengths.y), 1.0);
  let taps = select(1.0, min(ceil(longer / max(min(lengths.x, lengths.y), 1.0) - 0.25), MAX_TAPS), atlasFilter.isAnisotropic == 1u);
  let mip = log2(clamp(max(longer / taps, min(lengths.x, lengths.y)), 1.0, side));
  let stride = select(uvDy, uvDx, lengths.x > lengths.y) / taps;
  let span = clamp((abs(uvDx) + abs(uvDy)) * side, vec2f(0.001), vec2f(1.0));
  var sum = vec4f();
  var tap = 0.5 - 0.5 * taps;
  loop {
    let texel = select(fract(uv) + stride * tap, fract(uv + stride * tap), repeats) * side;
    let edge = floor(texel + 0.5);
    let sharp = edge + clamp((texel - edge) / span, vec2f(-0.5), vec2f(0.5));
    sum += mix(sampleMip(corner, sharp, side, floor(mip)), sampleMip(corner, sharp, side, ceil(mip)), fract(mip));
    continuing {
      tap += 1.0;
      break if tap > 0.5 * taps;
    }
  }
  return sum / taps;
}

struct Maps {
  color: vec4f,
  normal: vec4f,
  specular: vec4f,
}

// The frame that is due, and those of the `wanted` maps that the record has. The coordinates are turned already.
fn sampleMaps(record: vec4u, wanted: u32, uv: vec2f, uvDx: vec2f, uvDy: vec2f, repeats: bool) -> Maps {
  let frames = record.y & 0xffffu;
  let steps = view.time * bitcast<f32>(record.z);
  var shown = vec2u();
  if frames > 1u {
    let count = record.y >> 16u;
    shown = vec2u(listed(record, u32(steps) % count), listed(record, (u32(steps) + 1u) % count));
  }
  var maps = Maps();
  // One loop takes them all, since a compiler would copy the filter for each call. Bit 0 stands for the colours.
  var left = 1u | (record.x & (wanted | RECORD_FADES));
  loop {
    let map = left & (0u - left);
    let before = u32(map == RECORD_NORMAL || map == RECORD_SPECULAR) + u32(map == RECORD_SPECULAR && (record.x & RECORD_NORMAL) != 0u);
    let corner = squareCorner(record, before * frames + select(shown.x, shown.y, map == RECORD_FADES));
    let texel = sampleSquare(corner, sideOf(record), uv, uvDx, uvDy, repeats);
    maps.color = mix(maps.color, texel, select(f32(map == 1u), fract(steps), map == RECORD_FADES));
    maps.normal = select(maps.normal, texel, map == RECORD_NORMAL);
    maps.specular = select(maps.specular, texel, map == RECORD_SPECULAR);
    left ^= map;
    continuing {
      break if left == 0u;
    }
  }
  return maps;
}
