// What water does to light. `at` is a position in the world, wrapped as `frame.camera` is.
import package::common::frame::{apparentDepth, firstSpoke, frame, frameJitter};
import package::common::gbuffer::loadDepth;
import package::render::sky::noise::sampleNoise;
import package::render::shadows::shadows::directVisibility;
import package::render::sky::sky::sky;
import package::terrain::hash::hash3;

// The share of each colour that one block of water takes.
const ABSORPTION = vec3f(0.3, 0.085, 0.06);
// The colour that it scatters back, as a share of the light that falls on it.
const MURK = vec3f(0.006, 0.05, 0.085);

// The slope of the surface. Ripples finer than `footprint` blocks even out.
fn waveSlope(at: vec2f, footprint: f32) -> vec2f {
  let swell = sampleNoise(at + vec2f(1.0, 0.5) * frame.time, 128.0, footprint).zw;
  let ripple = sampleNoise(at * vec2f(0.75, 1.0) - vec2f(0.25, -0.5) * frame.time, 32.0, footprint).zw;
  let chop = sampleNoise(at.yx + vec2f(0.25, 0.125) * frame.time, 16.0, footprint).wz;
  return ((swell - 0.5) * 0.17 + (ripple - 0.5) * 0.2 + (chop - 0.5) * 0.12) * frame.waves / (1.0 + footprint * 0.35);
}

// How much of the surface is foam at a point in camera space. It asks whether the picture has land at a few points around.
fn foam(position: vec3f, pixel: vec2f, footprint: f32) -> f32 {
  let at = frame.camera.xz + position.xz;
  let swash = sampleNoise(at + vec2f(0.25, 0.5) * frame.time, 64.0, footprint).y;
  // The sea has surf, and a pond or a channel only a rim.
  let reach = select(0.35, 1.3, abs(position.y - frame.seaHeight) < 0.5) * min(frame.waves * 8.0, 1.0);
  var spoke = firstSpoke(frameJitter(pixel)) * (0.25 + 1.1 * swash * sqrt(frame.waves)) * reach;
  var land = 0.0;
  for (var i = 0; i < 3; i++) {
    spoke = mat2x2f(-0.4, 0.693, -0.693, -0.4) * spoke;
    let point = (frame.pixelFromCamera * vec4f(position + vec3f(spoke.x, 0.0, spoke.y) * 2.6, 1.0)).xyz;
    let before = point.z - loadDepth(vec2i(clamp(point.xy / apparentDepth(point.z), vec2f(), frame.pixels - 1.0)));
    land += f32(before > -0.03 && before < min(3.0 * reach + 0.5, point.z * 0.9));
  }
  if land == 0.0 { return 0.0; }
  let lace = sampleNoise(at - vec2f(0.125, 0.0625) * frame.time, 8.0, footprint).x;
  return saturate(land * 0.36 + (lace - 0.5) * 3.5) * 0.85;
}

// Bright lines where two drifting noises meet. About 0.2 on average.
fn caustics(at: vec3f, footprint: f32) -> f32 {
  let surface = at.xz - sky.light.xz * at.y * 0.5;
  let first = sampleNoise(surface + vec2f(0.25, 0.125) * frame.time, 32.0, footprint).y;
  let second = sampleNoise(surface.yx * 0.75 - vec2f(0.125, 0.25) * frame.time, 32.0, footprint).y;
  let line = max(1.0 - abs(first - second) * 5.0, 0.0);
  // From afar the lines would be a maze of hairlines, so they give way to their mean.
  return mix(line * line * line, 0.2, smoothstep(0.04, 0.45, footprint) * 0.85);
}

// Sunlight scattered toward the camera along the first `distance` blocks of a ray under water.
fn shafts(direction: vec3f, distance: f32, pixel: vec2f) -> vec3f {
  let stride = min(distance, 22.0) / f32(frame.shaftSamples);
  var sum = vec3f();
  for (var i = 0; i < frame.shaftSamples; i++) {
    let along = (f32(i) + frameJitter(pixel)) * stride;
    let at = frame.camera + direction * along;
    let beam = smoothstep(0.5, 0.75, sampleNoise(at.xz - sky.light.xz * at.y * 0.7 + frame.time * 0.25, 64.0, 0.0).y);
    sum += exp(-ABSORPTION * (along + 3.0)) * beam * directVisibility(direction * along, vec3f(0.0, 1.0, 0.0), 1);
  }
  let toLight = dot(direction, sky.light) * 0.5 + 0.5;
  return sum * stride * sky.direct * (0.012 + 0.05 * toLight * toLight);
}

// The bright rims of bubbles that rise within `distance`. A few cells of a rising grid hold one each.
fn bubbles(direction: vec3f, distance: f32) -> f32 {
  let eye = frame.camera - vec3f(0.0, frame.time * 0.5, 0.0);
  var rims = 0.0;
  var last = vec3f(0.5);
  for (var i = 1; i <= 10; i++) {
    let cell = floor(eye + direction * (f32(i) * 0.55));
    let hash = hash3(5u, i32(cell.x), i32(cell.y) & 511, i32(cell.z));
    if (hash & 7u) == 0u && any(cell != last) {
      let random = vec3f(vec3u(hash >> 8u, hash >> 16u, hash >> 24u) & vec3u(255u)) / 255.0;
      let centre = cell + 0.35 + 0.3 * random - eye;
      let along = dot(centre, direction);
      let share = length(centre - direction * along) / (0.025 + 0.035 * random.y);
      if along < distance && along > 0.3 { rims += share * share * (1.0 - smoothstep(0.85, 1.1, share)) / (1.0 + along * 0.3); }
    }
    last = cell;
  }
  return rims;
}
