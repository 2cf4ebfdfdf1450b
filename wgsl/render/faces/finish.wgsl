// Lays a tile's normal and specular maps over a surface. The channels are those of LabPBR.
import constants::{RECORD_NORMAL, RECORD_SPECULAR};
import package::common::surface::{FINISH_METAL, packFinish, packSurface, unpackSurface};
import package::render::faces::texel::Texel;

// A leaning normal stays nearer to its face's axis than to any other, so that the face can be told from it.
const MAX_LEAN = 0.68;

// `dx` and `dy` are how the position changes from pixel to pixel. `strength` fades the maps out.
fn withFinish(bits: u32, texel: Texel, dx: vec3f, dy: vec3f, strength: f32) -> u32 {
  if texel.flags == 0u || strength == 0.0 { return bits; }
  var surface = unpackSurface(bits);
  let size = abs(surface.normal);
  let isBumped = (texel.flags & RECORD_NORMAL) != 0u && max(size.x, max(size.y, size.z)) > 0.999 && surface.level == 0u;
  if isBumped {
    let turn = sign(texel.uvDx.x * texel.uvDy.y - texel.uvDx.y * texel.uvDy.x);
    let right = (dx * texel.uvDy.y - dy * texel.uvDx.y) * turn;
    let down = (dy * texel.uvDx.x - dx * texel.uvDy.x) * turn;
    let given = (texel.maps.normal.xy * 255.0 - 128.0) / 127.0 * strength;
    let lean = given * min(MAX_LEAN / max(length(given), 0.001), 1.0);
    surface.normal = surface.normal * sqrt(1.0 - dot(lean, lean))
      + right * (lean.x / max(length(right), 1e-20)) + down * (lean.y / max(length(down), 1e-20));
  }
  var finish = bits >> 28u;
  if (texel.flags & RECORD_SPECULAR) != 0u {
    let specular = texel.maps.specular;
    finish = u32(specular.r * strength * 7.0 + 0.5);
    if specular.g * strength > 0.9 { finish = max(finish, 1u) | FINISH_METAL; }
    // An alpha of 255 means no glow, and so blends into its neighbours' as if it were the strongest.
    if specular.a > 0.2 && specular.a < 0.998 { surface.emission = max(surface.emission, u32(specular.a * strength * 15.0)); }
  }
  return packSurface(surface) | packFinish(finish, isBumped);
}
