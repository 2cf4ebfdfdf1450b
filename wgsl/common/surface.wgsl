// The G-buffer. `albedo` holds sRGB colour and, in alpha, how open the corners are. `surface` holds a packed
// `Surface`. `linearDepth` holds the float bits of the depth along the view, and 0 for the sky.

const KIND_SOLID = 0u;
// Leaves and plants, which light passes through.
const KIND_FOLIAGE = 1u;
// Ground that grows blades of grass.
const KIND_GRASS = 2u;
// Other natural ground, whose colour varies over the land.
const KIND_GROUND = 3u;

struct Surface {
  normal: vec3f,
  // 0 to 15.
  emission: u32,
  level: u32,
  // How far from the sky, 0 to 3, for where there is no flood-fill light.
  shade: u32,
  kind: u32,
}

struct GBuffer {
  @location(0) albedo: vec4f,
  @location(1) surface: u32,
  @location(2) linearDepth: u32,
}

fn foldOctahedron(point: vec2f) -> vec2f {
  return (1.0 - abs(point.yx)) * select(vec2f(-1.0), vec2f(1.0), point >= vec2f());
}

// 16 bits, and exact along the axes.
fn packNormal(normal: vec3f) -> u32 {
  let point = normal.xz / (abs(normal.x) + abs(normal.y) + abs(normal.z));
  let bytes = vec2u(select(point, foldOctahedron(point), normal.y < 0.0) * 127.0 + 127.5);
  return bytes.x | (bytes.y << 8u);
}

fn unpackNormal(bits: u32) -> vec3f {
  let point = (vec2f(vec2u(bits & 255u, (bits >> 8u) & 255u)) - 127.0) / 127.0;
  let y = 1.0 - abs(point.x) - abs(point.y);
  let flat = select(point, foldOctahedron(point), y < -0.001);
  return normalize(vec3f(flat.x, y, flat.y));
}

fn packSurface(surface: Surface) -> u32 {
  return packNormal(surface.normal) | (surface.emission << 16u) | (surface.level << 20u) | (surface.shade << 24u)
    | (surface.kind << 26u);
}

// Where a packed surface has its finish, and so have a material's flags.
const FINISH_BITS = 0xf0000000u;
// In a finish, above three bits of smoothness.
const FINISH_METAL = 8u;
// In place of level 0: the normal leans away from its face's, which is the nearest axis.
const BUMPED = 15u << 20u;

// To be laid over a packed surface.
fn packFinish(finish: u32, leans: bool) -> u32 {
  return (finish << 28u) | select(0u, BUMPED, leans);
}

fn isBumped(bits: u32) -> bool {
  return (bits & BUMPED) == BUMPED;
}

// Metal always has some gloss, so that finish is free to mark the built-in window, whose glow goes out by day.
fn isWindow(bits: u32) -> bool {
  return bits >> 28u == FINISH_METAL;
}

fn unpackSurface(bits: u32) -> Surface {
  return Surface(unpackNormal(bits), (bits >> 16u) & 15u, select((bits >> 20u) & 15u, 0u, isBumped(bits)), (bits >> 24u) & 3u, (bits >> 26u) & 3u);
}
