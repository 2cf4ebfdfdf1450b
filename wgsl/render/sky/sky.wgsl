// The sky along one view ray. Directions have length 1.
import constants::{FX_ATMOSPHERE, FX_NIGHT, SKY_TABLE_HEIGHT, SKY_TABLE_WIDTH};
import package::common::color::decodeRadiance;
import package::common::frame::{frame, isOn};
import package::render::sky::noise::sampleNoise;
import package::terrain::hash::hash3;

// The colours are those of src/render/look/daylight.ts, and heights are above the camera.
struct Sky {
  sun: vec3f,
  // 0 by day, and 1 once it is dark.
  night: f32,
  // Where the sun will be in six hours.
  sunAhead: vec3f,
  moonlight: f32,
  // Toward the sun or the moon, whichever shines.
  light: vec3f,
  // 1 in a world under a roof, whose glow reaches everywhere.
  enclosed: f32,
  zenith: vec3f,
  haze: f32,
  horizon: vec3f,
  hazeHeight: f32,
  glow: vec3f,
  cloudHeight: f32,
  direct: vec3f,
  // Added to the noise that clouds are made of.
  cloudBias: f32,
  ambient: vec3f,
  cloudDrift: f32,
  cloud: vec3f,
  // 1 under a closed layer of clouds.
  overcast: f32,
  // What lies beyond the end of the view, and how much of it shows.
  plain: vec3f,
  plainShare: f32,
  // The share of light that a block of mist takes, where it is thickest.
  mist: f32,
  // How brightly sunbeams show.
  dust: f32,
}

var<uniform> sky: Sky;
// See sky_table.wgsl.
var skyTable: texture_2d<f32>;
var skyTableSampler: sampler;

// The air alone. Below the horizon it keeps the horizon's colour, so that haze there has no edge.
// `haloShare` scales the bright patch right around the sun.
fn airColor(direction: vec3f, haloShare: f32) -> vec3f {
  if isOn(FX_ATMOSPHERE) {
    let cosine = dot(direction.xz, sky.sun.xz) * inverseSqrt(dot(direction.xz, direction.xz) * dot(sky.sun.xz, sky.sun.xz) + 1e-12);
    // Looking down, the way to the sun matters less and less.
    let away = 0.5 - 0.5 * cosine * (1.0 - min(direction.y, 0.0) * min(direction.y, 0.0));
    let place = sqrt(max(vec2f(mix(max(away, 0.06), away, haloShare), direction.y), vec2f()));
    let size = vec2f(SKY_TABLE_WIDTH, SKY_TABLE_HEIGHT);
    return decodeRadiance(textureSampleLevel(skyTable, skyTableSampler, (place * (size - 1.0) + 0.5) / size, 0.0));
  }
  let low = 1.0 - max(direction.y, 0.0);
  let low2 = low * low;
  let nearHorizon = low2 * low2 * (0.35 + 0.65 * low2 * low2);
  let toSun = dot(direction, sky.sun) * 0.5 + 0.5;
  let toSun4 = toSun * toSun * toSun * toSun;
  let halo = 0.012 / (1.014 - toSun);
  return mix(sky.zenith, sky.horizon, nearHorizon) + sky.glow * (toSun4 * (0.06 + 0.62 * nearHorizon * nearHorizon) + halo * 0.7 * haloShare);
}

fn disc(direction: vec3f, centre: vec3f, radius: f32) -> f32 {
  return clamp((radius - length(direction - centre)) / frame.pixelAngle + 0.5, 0.0, 1.0);
}

// At most one star in each cell of a cube around the viewer, which turns with the sun.
fn stars(direction: vec3f) -> vec3f {
  let turned = vec3f(dot(direction, sky.sun), dot(direction, sky.sunAhead), dot(direction, cross(sky.sun, sky.sunAhead)));
  let cell = floor(turned * 44.0);
  let hash = hash3(11u, i32(cell.x), i32(cell.y), i32(cell.z));
  let random = vec4f(vec4u(hash, hash >> 8u, hash >> 16u, hash >> 24u) & vec4u(255u)) / 255.0;
  let centre = cell + 0.25 + 0.5 * random.xyz;
  if abs(length(centre) - 44.0) > 0.12 { return vec3f(); }
  let radius = clamp(frame.pixelAngle * 1.1, 0.0012, 0.004);
  let spot = max(1.0 - length(turned - normalize(centre)) / radius, 0.0);
  let brightness = 0.18 + 3.0 * random.w * random.w * random.w * random.w;
  return mix(vec3f(0.7, 0.82, 1.0), vec3f(1.0, 0.86, 0.7), random.x * random.x) * spot * brightness;
}

fn moon(direction: vec3f) -> vec4f {
  let offset = direction + sky.sun;
  let face = vec2f(dot(offset, sky.sunAhead), dot(offset, cross(sky.sun, sky.sunAhead)));
  let seas = smoothstep(0.4, 0.6, sampleNoise(face + 0.1, 0.3, 0.0).x);
  return vec4f(vec3f(2.0, 2.15, 2.4) * (0.45 + 0.55 * seas), disc(direction, -sky.sun, 0.03));
}

fn heavens(direction: vec3f) -> vec3f {
  var color = vec3f(26.0, 20.0, 13.0) * disc(direction, sky.sun, 0.026) * (0.08 + sky.direct * 0.3);
  if isOn(FX_NIGHT) && sky.night > 0.0 {
    let face = moon(direction);
    let halo = vec3f(0.05, 0.07, 0.12) * 0.004 / (1.004 + dot(direction, sky.sun));
    color += mix(stars(direction) * smoothstep(0.0, 0.25, direction.y) + halo, face.rgb, face.a) * sky.night;
  }
  // Clouds fade into the air with distance, so a closed sky does not hide these by itself.
  return color * smoothstep(-0.012, 0.02, direction.y) * (1.0 - sky.overcast);
}
