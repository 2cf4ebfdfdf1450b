// The map of the stained glass that sunlight comes through. A texel has the depth of the first pane in its top 17 bits, and
// the colour that it lets through in the rest. It is 0 where there is none.
import constants::PANE_MAP_SIZE;
import package::common::frame::frameJitter;

struct Panes {
  clipFromCamera: mat4x4f,
}

var<uniform> panes: Panes;
var paneMap: texture_2d<u32>;

const DEPTH_STEPS = 131071.0;

fn packPane(depth: f32, through: vec3f) -> u32 {
  let parts = vec3u(sqrt(through) * 31.0 + 0.5);
  return (u32(depth * DEPTH_STEPS) << 15u) | parts.r | (parts.g << 5u) | (parts.b << 10u);
}

// What reaches a point of each colour of the sun's light.
fn throughPanes(position: vec3f, pixel: vec2f) -> vec3f {
  let clip = (panes.clipFromCamera * vec4f(position, 1.0)).xyz;
  let share = saturate((0.98 - max(abs(clip.x), abs(clip.y))) * 6.0);
  if share == 0.0 { return vec3f(1.0); }
  let scatter = vec2f(frameJitter(pixel), frameJitter(pixel.yx + 7.0)) - 0.5;
  let bits = textureLoad(paneMap, vec2i((clip.xy * vec2f(0.5, -0.5) + 0.5) * PANE_MAP_SIZE + scatter), 0).x;
  let root = vec3f(vec3u(bits, bits >> 5u, bits >> 10u) & vec3u(31u)) / 31.0;
  return mix(vec3f(1.0), root * root, select(0.0, share, f32(bits >> 15u) > clip.z * DEPTH_STEPS + 3.0));
}
