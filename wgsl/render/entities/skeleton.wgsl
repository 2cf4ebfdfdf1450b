// Twin of src/meshing/skeleton.ts. One pixel is one row of what a bone does to its vertices, for one instance: all of its
// bones in this frame, and then in the last.
import constants::TABLE_WIDTH;
import package::common::screen::screenCorner;
import package::common::table::tableTexel;
import package::render::entities::instances::instanceTexel;

struct Skeleton {
  nodes: u32,
  bones: u32,
  tracks: u32,
}

var<uniform> skeleton: Skeleton;
var skeletonTable: texture_2d<u32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

fn skeletonTexel(texel: u32) -> vec4f {
  return bitcast<vec4f>(textureLoad(skeletonTable, tableTexel(texel), 0));
}

// The columns are a shift, a turn and a scale. Turns add up by the shorter way.
fn addParts(parts: mat3x4f, texel: u32, weight: f32) -> mat3x4f {
  if weight == 0.0 { return parts; }
  let turn = skeletonTexel(texel + 1u);
  return parts + mat3x4f(skeletonTexel(texel), select(turn, -turn, dot(turn, parts[1]) < 0.0), skeletonTexel(texel + 2u)) * weight;
}

fn addFrame(parts: mat3x4f, frame: f32, track: u32, weight: f32) -> mat3x4f {
  let texel = 4u * (skeleton.nodes + skeleton.bones) + 3u * (u32(frame) * skeleton.tracks + track);
  return addParts(addParts(parts, texel, weight * (1.0 - fract(frame))), texel + 3u * skeleton.tracks, weight * fract(frame));
}

// Its columns are rows.
fn localOf(node: u32, track: f32, pose: vec3f) -> mat3x4f {
  var parts = mat3x4f();
  if track < 0.0 {
    parts = addParts(parts, 4u * node + 1u, 1.0);
  } else {
    parts = addFrame(addFrame(parts, pose.x, u32(track), 1.0 - pose.z), pose.y, u32(track), pose.z);
  }
  let q = parts[1] * sqrt(2.0 / dot(parts[1], parts[1]));
  let squares = q.xyz * q.xyz;
  let scale = parts[2].xyz;
  return mat3x4f(
    vec4f(vec3f(1.0 - squares.y - squares.z, q.x * q.y - q.z * q.w, q.x * q.z + q.y * q.w) * scale, parts[0].x),
    vec4f(vec3f(q.x * q.y + q.z * q.w, 1.0 - squares.x - squares.z, q.y * q.z - q.x * q.w) * scale, parts[0].y),
    vec4f(vec3f(q.x * q.z - q.y * q.w, q.y * q.z + q.x * q.w, 1.0 - squares.x - squares.y) * scale, parts[0].z),
  );
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4u {
  let index = u32(at.y) * TABLE_WIDTH + u32(at.x);
  let slot = index / (3u * skeleton.bones);
  let pose = bitcast<vec4f>(instanceTexel(slot >> 1u, 7u + (slot & 1u))).xyz;
  let bone = 4u * (skeleton.nodes + index / 3u % skeleton.bones);
  var rows = mat3x4f(skeletonTexel(bone + 1u), skeletonTexel(bone + 2u), skeletonTexel(bone + 3u));
  var node = skeletonTexel(bone).x;
  while node >= 0.0 {
    let links = skeletonTexel(4u * u32(node));
    rows = mat4x4f(rows[0], rows[1], rows[2], vec4f(0.0, 0.0, 0.0, 1.0)) * localOf(u32(node), links.y, pose);
    node = links.x;
  }
  return bitcast<vec4u>(rows[index % 3u]);
}
