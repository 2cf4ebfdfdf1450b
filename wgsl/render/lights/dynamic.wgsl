// The point and spot lights of src/render/passes/lights/dynamic-lights.ts.
import constants::{FX_DIORAMA, LIGHT_TILES};
import package::common::color::luminance;
import package::common::frame::{apparentDepth, frame, isOn, isOnScreen, pixelJitter, pixelPoint, pixelSize};
import package::common::gbuffer::loadDepth;

struct DynamicLights {
  // Of each tile's bits that are in use.
  words: i32,
  shadowSamples: i32,
}

var<uniform> dynamicLights: DynamicLights;
// Three texels of floats a light: position and range (negative for no shadows), radiance and colourising, and
// direction and the cosine of the cone.
var lightList: texture_2d<u32>;
var lightTiles: texture_2d<u32>;

// In blocks: how deep a surface on screen is taken to be.
const THICKNESS = 1.6;

// Marches toward the light over the depth on screen.
fn screenShadow(start: vec3f, toLight: vec3f, jitter: f32) -> f32 {
  let stride = (frame.pixelFromCamera * vec4f(toLight / f32(dynamicLights.shadowSamples + 1), 0.0)).xyz;
  var projected = (frame.pixelFromCamera * vec4f(start, 1.0)).xyz + stride * (0.4 * jitter - 0.7);
  var blocked = 0.0;
  for (var i = 0; i < dynamicLights.shadowSamples; i++) {
    projected += stride;
    let point = vec3f(projected.xy / apparentDepth(projected.z), projected.z);
    if point.z <= 0.0 || !isOnScreen(point.xy) { break; }
    let depth = loadDepth(vec2i(point.xy));
    // The diorama's lamps are inside blocks. Those and their posts would shade all that they hide on screen.
    if isOn(FX_DIORAMA) && all(abs(pixelPoint(point.xy, depth) - start - toLight).xz < vec2f(0.8)) { continue; }
    let behind = point.z - depth;
    let slack = 0.04 + pixelSize(point.z) * 3.0;
    blocked = max(blocked, smoothstep(slack, slack * 2.0, behind) * (1.0 - smoothstep(THICKNESS, THICKNESS * 2.0, behind)));
  }
  return 1.0 - blocked;
}

fn oneLight(index: i32, pixel: vec2f, position: vec3f, normal: vec3f, color: vec3f) -> vec3f {
  let place = bitcast<vec4f>(textureLoad(lightList, vec2i(0, index), 0));
  let toLight = place.xyz - position;
  let squared = dot(toLight, toLight);
  let window = max(1.0 - squared / (place.w * place.w), 0.0);
  let direction = toLight * inverseSqrt(squared + 0.0001);
  var amount = window * window * max(dot(normal, direction), 0.0) / (squared + 0.5);
  if amount == 0.0 { return vec3f(); }
  let cone = bitcast<vec4f>(textureLoad(lightList, vec2i(2, index), 0));
  amount *= smoothstep(cone.w, mix(cone.w, 1.0, 0.3), -dot(direction, cone.xyz));
  if amount > 0.0 && place.w > 0.0 { amount *= screenShadow(position + normal * 0.08, toLight, pixelJitter(pixel)); }
  let emitted = bitcast<vec4f>(textureLoad(lightList, vec2i(1, index), 0));
  return mix(color, vec3f(luminance(color) * 1.2 + 0.08), emitted.w) * emitted.rgb * amount;
}

// Adds what the lights give to a surface of that colour.
fn withDynamicLight(radiance: vec3f, pixel: vec2f, position: vec3f, normal: vec3f, color: vec3f) -> vec3f {
  let tile = vec2i(pixel / frame.pixels * LIGHT_TILES);
  var sum = radiance;
  for (var word = 0; word < dynamicLights.words; word++) {
    var bits = textureLoad(lightTiles, vec2i(word, tile.y * LIGHT_TILES + tile.x), 0).x;
    while bits != 0u {
      let lowest = bits & (0u - bits);
      bits ^= lowest;
      sum += oneLight(word * 32 + i32(log2(f32(lowest)) + 0.5), pixel, position, normal, color);
    }
  }
  return sum;
}
