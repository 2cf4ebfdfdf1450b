// What rain and snow reach.
import constants::COLUMN_CELLS;

struct Weather {
  // The camera's position in the world is their sum.
  cameraBlock: vec3i,
  // In blocks: how far around the camera `roofs` is kept.
  reach: f32,
  cameraFraction: vec3f,
  // These run from 0 to 1: what is falling, and what lies on the ground.
  rain: f32,
  snow: f32,
  wetness: f32,
  snowCover: f32,
}

var<uniform> weather: Weather;
// For each column, wrapping around: 1 if it is known, and the height of the top of its highest block.
var roofs: texture_2d<u32>;

// How far a point is above all that stands in its column. It is far below in a column that is not yet known.
fn aboveRoof(position: vec3f) -> f32 {
  let column = weather.cameraBlock.xz + vec2i(floor(weather.cameraFraction.xz + position.xz));
  let cell = textureLoad(roofs, column & vec2i(COLUMN_CELLS - 1), 0);
  return select(-1e6, position.y + weather.cameraFraction.y - f32(i32(cell.y) - weather.cameraBlock.y), cell.x == 1u);
}

// How much of what falls reaches a surface. Beyond the known columns, that is its share of the sky.
fn exposure(position: vec3f, normal: vec3f, skyShare: f32) -> f32 {
  let far = smoothstep(0.7, 0.95, length(position.xz) / weather.reach);
  // A column's top is that of its block, which a slab does not reach.
  let near = f32(aboveRoof(position + normal * 0.05) > -0.97 && normal.y > -0.5);
  return mix(near, smoothstep(0.8, 1.0, skyShare), far);
}
