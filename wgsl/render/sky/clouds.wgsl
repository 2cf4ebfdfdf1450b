// Where clouds are. The flat sheet, the volumes and the shadows all go by `cloudAmount`.
import constants::{CLOUD_THICKNESS, FX_CLOUD_SHADOWS};
import package::common::frame::{frame, isOn};
import package::render::sky::noise::sampleNoise;
import package::render::sky::sky::sky;

// No cloud is drawn beyond this many blocks.
const CLOUD_REACH = 30000.0;

// Above 0 in a cloud, and about 0.2 in the middle of a large one. `at` is x and z in camera space.
fn cloudAmount(at: vec2f, footprint: f32) -> f32 {
  return sampleNoise(frame.camera.xz + at + vec2f(sky.cloudDrift, 0.0), 8192.0, footprint).x + sky.cloudBias;
}

// How much of the sun or the moon the clouds let through to a point.
fn cloudShade(position: vec3f) -> f32 {
  if !isOn(FX_CLOUD_SHADOWS) { return 1.0; }
  let below = sky.cloudHeight + CLOUD_THICKNESS * 0.25 - position.y;
  let amount = cloudAmount(position.xz + sky.light.xz * below / max(sky.light.y, 0.12), 0.0);
  return 1.0 - smoothstep(0.01, 0.09, amount) * mix(0.7 - 0.35 * sky.night, 0.96, sky.overcast) * saturate(below / CLOUD_THICKNESS + 0.5);
}

// The distances between which a ray from the camera is in the layer of clouds. The first is larger if it never is.
fn cloudSpan(direction: vec3f) -> vec2f {
  let ends = (sky.cloudHeight + vec2f(0.0, CLOUD_THICKNESS)) / select(direction.y, 1e-6, abs(direction.y) < 1e-6);
  return vec2f(max(min(ends.x, ends.y), 0.0), min(max(ends.x, ends.y), CLOUD_REACH));
}

fn sheetDensity(at: vec2f, footprint: f32) -> f32 {
  let drifted = frame.camera.xz + at + vec2f(sky.cloudDrift, 0.0);
  let billows = sampleNoise(drifted.yx, 2048.0, footprint).x + 0.35 * sampleNoise(drifted, 512.0, footprint).x;
  return cloudAmount(at, footprint) + 0.3 * (billows - 0.675);
}

// Lays a sheet of clouds over `behind`, if the ray meets it within `distance`.
fn withCloudSheet(behind: vec3f, direction: vec3f, distance: f32) -> vec3f {
  let along = sky.cloudHeight / direction.y;
  if !(along > 0.0 && along < min(distance, CLOUD_REACH)) { return behind; }
  let at = direction.xz * along;
  let footprint = along * frame.pixelAngle / sqrt(abs(direction.y));
  let density = sheetDensity(at, footprint);
  if density <= 0.0 { return behind; }
  // What lies toward the light, and farther from the viewer, stands in for the cloud's shaded underside.
  let toward = sheetDensity(at + sky.light.xz * 70.0 - direction.xz * 90.0, footprint);
  let shade = clamp(density * 1.6 + toward * 3.2, 0.0, 1.0);
  let lining = 0.02 / (1.03 - dot(direction, sky.light));
  let color = mix(sky.cloud * (0.85 + lining), sky.ambient * 1.1 + sky.cloud * 0.13, shade);
  let fade = exp(-along / 7000.0) * smoothstep(0.0, 40.0, abs(sky.cloudHeight));
  return mix(behind, color, smoothstep(0.0, 0.14, density) * fade);
}
