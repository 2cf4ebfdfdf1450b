// Draws one texel: the float bits of the factor by which the eye has opened up, from how bright the picture is.
import package::common::color::{decodeRadiance, luminance};
import package::common::screen::screenCorner;
import package::render::lights::flood::floodLight;
import package::render::lights::radiance::{radiance, radianceSampler};
import package::render::sky::sky::sky;

struct Adaptation {
  // How far the factor moves toward its aim in this frame.
  share: f32,
  strength: f32,
}

var<uniform> adaptation: Adaptation;
var lastGain: texture_2d<u32>;

const GRID = 12;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment() -> @location(0) u32 {
  var sum = vec2f();
  for (var i = 0; i < GRID * GRID; i++) {
    let place = (vec2f(vec2i(i % GRID, i / GRID)) + 0.5) / f32(GRID);
    let weight = 0.6 - dot(place - 0.5, place - 0.5);
    sum += vec2f(sqrt(luminance(decodeRadiance(textureSampleLevel(radiance, radianceSampler, place, 0.0)))), 1.0) * weight;
  }
  // In stops from a sunny landscape. Shade and rooms are lifted most, while caves and nights stay dark.
  let stops = 2.0 * log2(sum.x / sum.y + 0.001) + 1.0;
  let lift = clamp(-0.42 * stops, -0.6, 1.0) * mix(0.35, 1.0, smoothstep(-4.6, -2.8, stops));
  let moonlit = sky.night * floodLight(vec3f(), vec3f(), vec4f(0.0, 0.0, 0.0, 1.0)).a;
  let aim = exp2(lift * (1.0 - moonlit) * adaptation.strength);
  let last = bitcast<f32>(textureLoad(lastGain, vec2i(), 0).x);
  return bitcast<u32>(last * (1.0 - adaptation.share) + aim * adaptation.share);
}
