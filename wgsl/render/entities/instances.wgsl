// One part of a model, and where its instances stand.
import constants::{INSTANCE_HELD, INSTANCE_TEXELS};
import package::common::table::tableTexel;

struct Part {
  // Along u and v: 0 repeats, 1 clamps and 2 mirrors.
  wraps: vec2u,
  cutoff: f32,
  opacity: f32,
  // Of its skeleton: 0 for none.
  bones: u32,
  hasPicture: u32,
  isSmooth: u32,
  isTransparent: u32,
  isDithered: u32,
}

var<uniform> part: Part;
// Two texels a vertex (src/entities/models/shape.ts).
var modelVertices: texture_2d<u32>;
// A texel a vertex: four bones and then their weights, 16 bits each.
var modelSkins: texture_2d<u32>;
// For each instance: three rows from the model to camera space; its tint and opacity, its `INSTANCE_` bits and how far it
// reaches from the model's origin; the three rows of the last frame; and its pose now and in the last frame.
var modelInstances: texture_2d<u32>;
// What skeleton.wgsl has drawn.
var modelPoses: texture_2d<u32>;

const NOWHERE = vec4f(2.0, 2.0, 2.0, 1.0);
// A held item counts as this much nearer and smaller. It looks the same, lies before all else, and has the light at the eyes.
const HELD_SCALE = 1.0 / 16.0;

fn instanceTexel(instance: u32, index: u32) -> vec4u {
  return textureLoad(modelInstances, tableTexel(INSTANCE_TEXELS * instance + index), 0);
}

fn scaleOf(traits: vec4u) -> f32 {
  return select(1.0, HELD_SCALE, (traits.y & INSTANCE_HELD) != 0u);
}

// It belongs over the finished picture, and not in the G-buffer.
fn isBlended(traits: vec4u) -> bool {
  return part.isDithered == 0u && (traits.x < 0xff000000u || part.isTransparent == 1u || part.opacity < 1.0);
}

fn poseRow(texel: u32) -> vec4f {
  return bitcast<vec4f>(textureLoad(modelPoses, tableTexel(texel), 0));
}

// Its columns are the rows from a vertex to camera space. `age` is 0 for this frame, and 1 for the last.
fn cameraFromVertex(index: u32, instance: u32, age: u32) -> mat3x4f {
  let placed = mat3x4f(
    bitcast<vec4f>(instanceTexel(instance, 4u * age)),
    bitcast<vec4f>(instanceTexel(instance, 4u * age + 1u)),
    bitcast<vec4f>(instanceTexel(instance, 4u * age + 2u)),
  );
  if part.bones == 0u { return placed; }
  let skin = textureLoad(modelSkins, tableTexel(index), 0);
  if skin.z == 0u { return placed; }
  let halves = vec4u(0u, 16u, 0u, 16u);
  let texels = 3u * ((2u * instance + age) * part.bones + ((skin.xxyy >> halves) & vec4u(0xffffu)));
  let weights = vec4f((skin.zzww >> halves) & vec4u(0xffffu)) / 65535.0;
  var skinned = mat4x4f(vec4f(), vec4f(), vec4f(), vec4f(0.0, 0.0, 0.0, 1.0));
  // The heaviest come first.
  for (var i = 0; i < 4; i++) {
    if weights[i] == 0.0 { break; }
    skinned[0] += weights[i] * poseRow(texels[i]);
    skinned[1] += weights[i] * poseRow(texels[i] + 1u);
    skinned[2] += weights[i] * poseRow(texels[i] + 2u);
  }
  return skinned * placed;
}

fn localPoint(index: u32) -> vec4f {
  return vec4f(bitcast<vec3f>(textureLoad(modelVertices, tableTexel(2u * index), 0).xyz), 1.0);
}
