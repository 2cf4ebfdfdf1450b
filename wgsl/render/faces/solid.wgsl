// What terrain.wgsl and distant.wgsl share: they must agree on where a corner lies and on what surface it has.
import constants::{MATERIAL_GRASS, MATERIAL_GROUND, MATERIAL_LEAVES, MATERIAL_PLANT};
import package::common::bits::voxelSize;
import package::common::growth::cornerGrowth;
import package::common::surface::{FINISH_BITS, KIND_FOLIAGE, KIND_GRASS, KIND_GROUND, KIND_SOLID, packSurface, Surface};
import package::common::view::{fromEye, recede, view, viewDepth};
import package::render::faces::blocks::emissionOf;
import package::render::faces::corner::Corner;
import package::render::faces::pull::{fitDepth, Pulled};

struct Projected {
  clip: vec4f,
  depth: f32,
}

// Of the apparent depth. The largest of 4,096 biases is less than half a pixel's width.
const BIAS_STEP = 0.00000012;

// Its top bits are random.
fn quadHash(pulled: Pulled) -> u32 {
  return (pulled.quad.x + pulled.quad.y * 0x3c6ef35fu + pulled.entry.facing * 0x68e31db5u) * 0x2c1b3c6du;
}

fn projectCorner(pulled: Pulled, corner: Corner) -> Projected {
  let inPlane = fromEye(corner.position) * mat3x3f(corner.outU, corner.outV, corner.normal);
  let growth = cornerGrowth(inPlane, voxelSize(pulled.entry.level));
  let position = corner.position + corner.outU * growth.x + corner.outV * growth.y;
  // Grown quads overlap. A bias of its own for each settles which one shows, whatever order they come in. A template can
  // lie a hair above a cube, as a rail does, so its bias is less than a cube's, and less again for each rank.
  let bias = f32(i32(quadHash(pulled) >> 20u));
  let steps = select(bias / 8.0 - 1024.0 * f32(i32((corner.traits >> 4u) & 7u)) - 512.0, bias, corner.traits == 0u);
  let clip = recede(view.clipFromCamera * vec4f(position, 1.0), steps * BIAS_STEP);
  return Projected(select(vec4f(2.0, 2.0, 2.0, 1.0), fitDepth(clip), pulled.exists), viewDepth(position));
}

fn kindOf(flags: u32) -> u32 {
  let ground = select(select(KIND_SOLID, KIND_GROUND, (flags & MATERIAL_GROUND) != 0u), KIND_GRASS, (flags & MATERIAL_GRASS) != 0u);
  return select(ground, KIND_FOLIAGE, (flags & (MATERIAL_PLANT | MATERIAL_LEAVES)) != 0u);
}

fn surfaceOf(pulled: Pulled, corner: Corner) -> u32 {
  let material = corner.material;
  let normal = select(corner.normal, vec3f(0.0, 1.0, 0.0), (corner.traits & 8u) != 0u);
  return packSurface(Surface(normal, emissionOf(material), pulled.entry.level, pulled.quad.x >> 30u, kindOf(material.flags))) | (material.flags & FINISH_BITS);
}
