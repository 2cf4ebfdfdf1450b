// Looks up the flood-fill light of src/world/light/bricks.ts.
import constants::{BRICK, BRICK_PADDED, BRICK_SOLID, BRICK_STORED, BRICKS_ACROSS, FX_LIGHT};
import package::common::frame::isOn;

struct Flood {
  // In blocks from the field's low corner.
  camera: vec3f,
  // The table's size in cubes.
  across: i32,
  // How far from the camera the light counts, along each axis.
  reach: vec3f,
  tall: i32,
}

var<uniform> flood: Flood;
var lightTable: texture_2d<u32>;
var lightBricks: texture_2d<u32>;

// In blocks: light that comes from outside the field is missing this near its edge, so there it fades out.
const FADE = 14.0;

// Each channel's mask, which is also its value at the highest level.
const CHANNELS = vec4i(0xf, 0xf0, 0xf00, 0xf000);

fn channelsOf(bits: u32) -> vec4f {
  return vec4f(vec4i(i32(bits)) & CHANNELS);
}

fn brickStep(cells: vec3i) -> vec2i {
  return vec2i(cells.x, cells.z + cells.y * BRICK_PADDED);
}

// Blends the four nearest cells in the layer before the face. Solid ones have no say, and nor has the one across
// the corner if solid ones shut it off, so no light comes through a wall.
fn blendCells(slot: i32, point: vec3f, normal: vec3f, fallback: vec4f) -> vec4f {
  let size = abs(normal);
  let isAcrossY = size.y >= max(size.x, size.z);
  let u = select(vec3f(1.0, 0.0, 0.0), vec3f(0.0, 0.0, 1.0), !isAcrossY && size.x > size.z);
  let v = select(vec3f(0.0, 1.0, 0.0), vec3f(0.0, 0.0, 1.0), isAcrossY);
  let offset = fract(point) - 0.5;
  let toward = select(vec3f(-1.0), vec3f(1.0), offset > vec3f());
  let brick = vec2i(slot & (BRICKS_ACROSS - 1), slot >> 6u) * vec2i(BRICK_PADDED, BRICK_PADDED * BRICK_PADDED);
  let own = brick + brickStep((vec3i(point) & vec3i(BRICK - 1)) + 1);
  let alongU = brickStep(vec3i(u * toward));
  let alongV = brickStep(vec3i(v * toward));
  let cells = vec4u(
    textureLoad(lightBricks, own, 0).x,
    textureLoad(lightBricks, own + alongU, 0).x,
    textureLoad(lightBricks, own + alongV, 0).x,
    textureLoad(lightBricks, own + alongU + alongV, 0).x,
  );
  var open = select(vec4f(1.0), vec4f(), cells == vec4u(BRICK_SOLID));
  open.w *= min(open.y + open.z + (1.0 - open.x), 1.0);
  let share = abs(vec2f(dot(offset, u), dot(offset, v)));
  let weights = open * vec4f(1.0 - share.x, share.x, 1.0 - share.x, share.x) * vec4f(vec2f(1.0 - share.y), vec2f(share.y));
  let total = dot(weights, vec4f(1.0));
  let sum = channelsOf(cells.x) * weights.x + channelsOf(cells.y) * weights.y
    + channelsOf(cells.z) * weights.z + channelsOf(cells.w) * weights.w;
  return select(fallback, sum * (1.0 / total) / vec4f(CHANNELS), total > 0.0);
}

// Red, green, blue and sky, each a level over 15. A zero normal means a point in the open.
fn floodLight(position: vec3f, normal: vec3f, fallback: vec4f) -> vec4f {
  if !isOn(FX_LIGHT) { return fallback; }
  let point = flood.camera + position + normal * 0.06;
  let margins = flood.reach - abs(position);
  let known = min(min(margins.x, margins.y), min(margins.z, flood.reach.x * 1.2 - length(position))) / FADE;
  let cube = vec3i(floor(point / BRICK));
  if known <= 0.0 || any(cube < vec3i()) || any(cube >= vec3i(flood.across, flood.tall, flood.across)) { return fallback; }
  let entry = textureLoad(lightTable, vec2i(cube.x, cube.z + cube.y * flood.across), 0).x;
  if entry == 0u { return fallback; }
  var light = channelsOf(entry) / vec4f(CHANNELS);
  if (entry & BRICK_STORED) != 0u { light = blendCells(i32(entry & 0xffffu), point, normal, fallback); }
  return mix(fallback, light, smoothstep(0.0, 1.0, known));
}
