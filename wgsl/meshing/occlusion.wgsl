// Corner occlusion of one face. Twin of src/meshing/occlusion.ts.
import constants::OPAQUE;
import package::meshing::faces::loadVoxel;

fn opaqueAt(a: vec2i, b: vec2i, c: vec2i, d: vec2i) -> vec4u {
  return vec4u((vec4u(loadVoxel(a), loadVoxel(b), loadVoxel(c), loadVoxel(d)) & vec4u(OPAQUE)) != vec4u());
}

// A corner counts its opaque neighbours, and is fully closed between two sides.
fn occlusionAt(front: vec2i, u: vec2i, v: vec2i) -> u32 {
  let sides = opaqueAt(front - u, front + u, front - v, front + v);
  let diagonal = opaqueAt(front - u - v, front + u - v, front - u + v, front + u + v);
  let counts = select(sides.xyxy + sides.zzww + diagonal, vec4u(3u), (sides.xyxy & sides.zzww) != vec4u());
  return dot(counts, vec4u(1u, 4u, 16u, 64u));
}
