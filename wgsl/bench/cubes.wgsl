// The bench's baseline, and no part of the library: one instance draws all 36 vertices of one block.
import package::common::table::tableTexel;

struct Camera {
  clipFromWorld: mat4x4f,
}

var<uniform> camera: Camera;
// x and z (8 bits each), y (4 bits), and the tile from bit 20 up.
var cubes: texture_2d<u32>;
var tiles: texture_2d_array<f32>;
var tilesSampler: sampler;

struct Varyings {
  @builtin(position) clip: vec4f,
  // The tile coordinates, and the face's brightness.
  @location(0) look: vec3f,
  @location(1) @interpolate(flat, either) tile: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let cube = textureLoad(cubes, tableTexel(instance), 0).x;
  let facing = index / 6u;
  // The corners 0, 1, 2, 2, 1, 3, two bits each.
  let corner = (0xda4u >> (2u * (index % 6u))) & 3u;
  let uv = vec2f(f32(corner & 1u), f32(corner >> 1u));
  var local = vec3f(1.0, uv);
  if (facing & 1u) == 1u { local = vec3f(0.0, uv.yx); }
  if facing >= 4u { local = local.yzx; } else if facing >= 2u { local = local.zxy; }
  let block = vec3f(f32(cube & 255u), f32((cube >> 16u) & 15u), f32((cube >> 8u) & 255u));
  let brightness = select(0.7, 1.0, facing == 2u);
  return Varyings(camera.clipFromWorld * vec4f(block + local, 1.0), vec3f(uv, brightness), cube >> 20u);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  return vec4f(textureSample(tiles, tilesSampler, in.look.xy, in.tile).rgb * in.look.z, 1.0);
}
