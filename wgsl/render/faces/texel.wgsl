// What a face shows at one pixel, from either kind of atlas.
import constants::{FX_MATERIALS, RECORD_MASKED, TILE};
import package::common::frame::isOn;
import package::common::view::view;
import package::render::faces::atlas::sampleTile;
import package::render::faces::packed::{loadRecord, Maps, sampleMaps, sideOf, turnUv};
import package::render::faces::tints::tintAt;
import package::terrain::hash::hash3;

struct Texel {
  maps: Maps,
  // Texels along the tile's edge.
  side: f32,
  // The `RECORD_` bits of the maps that it has.
  flags: u32,
  // How the tile's own coordinates change from pixel to pixel.
  uvDx: vec2f,
  uvDy: vec2f,
}

// `slopes` are those of `uv` along x and y. `inside` is a point in the face's block, in camera space.
fn sampleTexel(tile: u32, wanted: u32, uv: vec2f, slopes: vec4f, repeats: bool, inside: vec3f) -> Texel {
  if !isOn(FX_MATERIALS) {
    return Texel(Maps(sampleTile(tile, uv, slopes.xy, slopes.zw, repeats), vec4f(), vec4f()), TILE, 0u, slopes.xy, slopes.zw);
  }
  let block = view.cameraBlock + vec3i(floor(view.cameraFraction + inside));
  let record = loadRecord(tile, hash3(11u, block.x, block.y, block.z) >> 8u);
  let uvDx = turnUv(slopes.xy, record);
  let uvDy = turnUv(slopes.zw, record);
  var maps = sampleMaps(record, wanted, turnUv(uv, record), uvDx, uvDy, repeats);
  let isMasked = (record.x & RECORD_MASKED) != 0u;
  let tint = mix(vec3f(1.0), tintAt(record.w >> 28u, inside), select(1.0, maps.color.a, isMasked));
  maps.color = vec4f(maps.color.rgb * tint, select(maps.color.a, 1.0, isMasked));
  return Texel(maps, sideOf(record), record.x & wanted, uvDx, uvDy);
}
