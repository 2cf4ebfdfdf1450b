// The air between the camera and what it sees, and the sky behind it all.
import constants::{BEAM_REACH, FX_ATMOSPHERE, FX_CLOUD_VOLUMES, FX_CLOUDS, FX_FOG, FX_MIST, FX_SKY, FX_SUNBEAMS};
import package::common::color::decodeRadiance;
import package::common::frame::{atHalfSize, frame, isOn};
import package::render::sky::clouds::{cloudSpan, withCloudSheet};
import package::render::sky::sky::{airColor, heavens, sky};

// At half size: see cloud_volumes.wgsl and sunbeams.wgsl.
var cloudPicture: texture_2d<f32>;
var cloudPictureSampler: sampler;
var litAir: texture_2d<f32>;
var litAirSampler: sampler;

// Of air, haze and mist: each thins by a factor of e with a rise of this many blocks.
const THICKNESSES = vec3f(4000.0, 380.0, 20.0);
// What the air takes of each colour, where haze takes 1. Blue scatters first, so near haze is bluer than the horizon.
const AIR_SHARES = vec3f(0.17, 0.4, 0.98);

// What a ray crosses of air, haze and mist, in blocks at their thickest.
fn crossed(direction: vec3f, distance: f32) -> vec3f {
  let start = max(-sky.hazeHeight, 0.0);
  let end = max(direction.y * distance - sky.hazeHeight, 0.0);
  let span = max(abs(end - start), 0.5) / THICKNESSES;
  return exp(-min(start, end) / THICKNESSES) * (1.0 - exp(-span)) / span * distance;
}

fn throughHaze(amounts: vec3f, distance: f32) -> vec3f {
  return exp(-sky.haze * mix(AIR_SHARES * amounts.x + amounts.y, vec3f(0.12 * distance + amounts.y), sky.enclosed));
}

// The share of each colour that gets through from a point, if there is no mist.
fn clearAir(direction: vec3f, distance: f32) -> vec3f {
  if !isOn(FX_FOG) { return vec3f(1.0); }
  return throughHaze(crossed(direction, distance), distance);
}

// `clear` is the share that gets through, and `air` the colour that takes the rest's place. Where the sky does not reach,
// `skyLight` is 0 and the air is dark.
fn withHaze(color: vec3f, amounts: vec3f, clear: vec3f, air: vec3f, distance: f32, skyLight: f32) -> vec3f {
  let lit = max(skyLight, smoothstep(96.0, 320.0, distance));
  var seen = color;
  if isOn(FX_MIST) {
    let share = (1.0 - exp(-sky.mist * amounts.z)) * smoothstep(40.0, 400.0, distance);
    seen = mix(seen, (sky.ambient * 1.5 + sky.direct * 0.12) * lit, share);
  }
  return mix(air * lit, seen, clear);
}

// How far the land has given way to the sky, toward the end of the view.
fn fadeAt(distance: f32) -> f32 {
  return select(0.0, smoothstep(0.62, 0.98, distance / frame.viewDistance), isOn(FX_FOG));
}

// Below the horizon, a plain goes on from where the land ends.
fn withPlain(air: vec3f, direction: vec3f) -> vec3f {
  if !isOn(FX_ATMOSPHERE) || direction.y >= 0.0 || sky.plainShare == 0.0 { return air; }
  let distance = max(sky.hazeHeight / direction.y, frame.viewDistance * 0.62);
  return mix(air, sky.plain, clearAir(direction, distance) * sky.plainShare);
}

fn withHeavens(air: vec3f, direction: vec3f) -> vec3f {
  if isOn(FX_SKY) && sky.enclosed == 0.0 { return air + heavens(direction); }
  return air;
}

// Along a ray that is mirrored.
fn skyColor(direction: vec3f) -> vec3f {
  let color = withHeavens(airColor(direction, 1.0), direction);
  if isOn(FX_CLOUDS) && sky.enclosed == 0.0 { return withCloudSheet(color, direction, 1e9); }
  return color;
}

// Lays the clouds that are within `distance` over what a pixel shows.
fn withClouds(color: vec3f, pixel: vec2f, direction: vec3f, distance: f32) -> vec3f {
  if !isOn(FX_CLOUDS) || sky.enclosed == 1.0 { return color; }
  if !isOn(FX_CLOUD_VOLUMES) { return withCloudSheet(color, direction, distance); }
  let span = cloudSpan(direction);
  if span.x >= min(span.y, distance) { return color; }
  let cloud = 0.5 * (textureSampleLevel(cloudPicture, cloudPictureSampler, atHalfSize(pixel + vec2f(1.0, 0.5)), 0.0)
    + textureSampleLevel(cloudPicture, cloudPictureSampler, atHalfSize(pixel - vec2f(1.0, 0.5)), 0.0));
  return mix(color, decodeRadiance(cloud / max(cloud.a, 0.004)), cloud.a * saturate((distance - span.x) / 24.0));
}

// The sunlight that dust near the camera scatters into a pixel.
fn beams(pixel: vec2f, direction: vec3f, distance: f32) -> vec3f {
  if !isOn(FX_SUNBEAMS) { return vec3f(); }
  let lit = textureSampleLevel(litAir, litAirSampler, atHalfSize(pixel), 0.0).rgb;
  let forward = 0.12 + 0.26 / (1.25 - dot(direction, sky.light));
  return sky.direct * lit * (sky.dust * forward * sqrt(min(distance / BEAM_REACH, 1.0)));
}

// `color` as a pixel shows it from `distance` away. With a `fade` of 1 it is the sky, which may show the sun if `isOpen`.
fn withAir(color: vec3f, pixel: vec2f, direction: vec3f, distance: f32, skyLight: f32, fade: f32, isOpen: bool) -> vec3f {
  var amounts = vec3f();
  var clear = vec3f(1.0);
  if isOn(FX_FOG) && fade < 1.0 {
    amounts = crossed(direction, distance);
    clear = throughHaze(amounts, distance);
  }
  // The sun's halo needs a long way through the air, and must not shine through a near hill.
  var air = airColor(direction, mix((1.0 - clear.g) * (1.0 - clear.g), 1.0, fade));
  var seen = color;
  if isOn(FX_FOG) { seen = withHaze(color, amounts, clear, air, distance, skyLight); }
  if fade > 0.0 {
    air = withPlain(air, direction);
    if isOpen { air = withHeavens(air, direction); }
    seen = mix(seen, air, fade);
  }
  return withClouds(seen, pixel, direction, mix(distance, 1e6, fade * fade)) + beams(pixel, direction, distance);
}
