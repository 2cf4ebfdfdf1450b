// What terrain.wgsl and distant.wgsl share: they must agree on where a corner lies and on what surface it has.
import constants::{LOOK_GRASS, LOOK_GROUND, LOOK_LEAVES, LOOK_PLANT};
import package::common::bits::voxelSize;
import package::common::growth::cornerGrowth;
import package::common::surface::{KIND_FOLIAGE, KIND_GRASS, KIND_GROUND, KIND_SOLID, packSurface, Surface};
import package::common::view::view;
import package::render::corner::Corner;
import package::render::pull::{fitDepth, Pulled};

fn clipOf(pulled: Pulled, corner: Corner) -> vec4f {
  let inPlane = corner.position * mat3x3f(corner.outU, corner.outV, corner.normal);
  let growth = cornerGrowth(inPlane, voxelSize(pulled.entry.level));
  var clip = view.clipFromCamera * vec4f(corner.position + corner.outU * growth.x + corner.outV * growth.y, 1.0);
  // Grown quads overlap. A bias of its own for each settles which one shows, whatever order they come in.
  let hash = (pulled.quad.x + pulled.quad.y * 0x3c6ef35fu + pulled.entry.facing * 0x68e31db5u) * 0x2c1b3c6du;
  clip.z *= 1.0 - f32(i32(hash >> 20u)) * 0.00000012;
  return select(vec4f(2.0, 2.0, 2.0, 1.0), fitDepth(clip), pulled.exists);
}

fn kindOf(flags: u32) -> u32 {
  let ground = select(select(KIND_SOLID, KIND_GROUND, (flags & LOOK_GROUND) != 0u), KIND_GRASS, (flags & LOOK_GRASS) != 0u);
  return select(ground, KIND_FOLIAGE, (flags & (LOOK_PLANT | LOOK_LEAVES)) != 0u);
}

fn surfaceOf(pulled: Pulled, corner: Corner) -> u32 {
  let look = corner.look;
  return packSurface(Surface(corner.normal, look.distant >> 24u, pulled.entry.level, pulled.quad.x >> 30u, kindOf(look.flags)));
}
