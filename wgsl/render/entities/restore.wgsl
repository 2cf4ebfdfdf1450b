// Copies some squares of the terrain's shadow map into the one that light reads. One instance is one square.
import constants::SHADOW_SQUARES;

struct Restore {
  // A word for each row of squares, with a bit for each that is copied.
  squares: array<vec4u, 8>,
  layer: i32,
}

var<uniform> restore: Restore;
var terrainShadows: texture_2d_array<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> @builtin(position) vec4f {
  let square = vec2u(instance % SHADOW_SQUARES, instance / SHADOW_SQUARES);
  let isCopied = (restore.squares[square.y >> 2u][square.y & 3u] >> square.x) & 1u;
  let corner = vec2f(square + isCopied * ((vec2u(0x32u, 0x2cu) >> vec2u(index)) & vec2u(1u))) / SHADOW_SQUARES;
  return vec4f(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0.5, 1.0);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 {
  return textureLoad(terrainShadows, vec2i(at.xy), restore.layer, 0).x;
}
