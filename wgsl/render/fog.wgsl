import constants::{FX_CLOUDS, FX_FOG};
import package::common::frame::{frame, isOn};
import package::render::sky::{airColor, sky, skyColor, withClouds};

// Haze thins by a factor of e with each rise of this many blocks.
const HAZE_THICKNESS = 420.0;

// The mean thickness of the haze between the camera and a point at that height above it.
fn meanHaze(rise: f32) -> f32 {
  let start = max(-sky.hazeHeight, 0.0) / HAZE_THICKNESS;
  let end = max(rise - sky.hazeHeight, 0.0) / HAZE_THICKNESS;
  let span = max(abs(end - start), 0.001);
  return sky.haze * (0.12 + exp(-min(start, end)) * (1.0 - exp(-span)) / span);
}

// `color` as seen from `distance` away. Where the sky does not reach, `skyLight` is 0 and the air is dark.
fn withFog(color: vec3f, direction: vec3f, distance: f32, skyLight: f32) -> vec3f {
  return intoSky(withHaze(color, direction, distance, skyLight), direction, fadeAt(distance));
}

fn withHaze(color: vec3f, direction: vec3f, distance: f32, skyLight: f32) -> vec3f {
  var seen = color;
  if isOn(FX_FOG) {
    // Blue scatters first, so near haze is bluer than the horizon that it ends in.
    let clear = exp(-distance * meanHaze(direction.y * distance) * mix(vec3f(0.66, 0.9, 1.3), vec3f(1.0), sky.enclosed));
    // The sun's halo needs a long way through the air, and must not shine through a near hill.
    let air = airColor(direction, (1.0 - clear.g) * (1.0 - clear.g));
    seen = mix(air * max(skyLight, smoothstep(96.0, 320.0, distance)), color, clear);
  }
  if isOn(FX_CLOUDS) && sky.enclosed == 0.0 { seen = withClouds(seen, direction, distance); }
  return seen;
}

// How far the land has given way to the sky, toward the end of the view.
fn fadeAt(distance: f32) -> f32 {
  return select(0.0, smoothstep(0.62, 0.98, distance / frame.viewDistance), isOn(FX_FOG));
}

fn intoSky(color: vec3f, direction: vec3f, share: f32) -> vec3f {
  if share == 0.0 { return color; }
  return mix(color, skyColor(direction), share);
}
