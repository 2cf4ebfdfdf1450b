// Fills `skyTable`: the sunlight that the air of a round planet scatters toward the camera. Lengths are in kilometres. Light
// that has been scattered more than once, and the night's, is taken to come evenly from all sides.
import constants::{SKY_TABLE_HEIGHT, SKY_TABLE_WIDTH};
import package::common::color::{encodeRadiance, luminance};
import package::common::screen::screenCorner;
import package::render::sky::sky::sky;

const RADIUS = 6360.0;
const TOP = 80.0;
// Of air and of dust: the rise over which each thins by e, and what a kilometre of it scatters at the ground.
const THICKNESSES = vec2f(8.0, 1.2);
const AIR = vec3f(0.0058, 0.0135, 0.0331);
const DUST = 0.005;
// What the ozone takes, for each kilometre of air at the ground's density. It keeps the twilight blue.
const OZONE = vec3f(0.0016, 0.0036, 0.0002);
const SUNLIGHT = vec3f(52.0, 56.0, 60.0);
const STEPS = 20;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

// The air and the dust on the way out from a height, as kilometres at the ground's density: a fit of Chapman's function.
fn column(height: f32, rise: f32) -> vec2f {
  let level = sqrt(1.5708 * (RADIUS + height) / THICKNESSES);
  let outward = THICKNESSES * exp(-height / THICKNESSES) * level / ((level - 1.0) * abs(rise) + 1.0);
  if rise >= 0.0 { return outward; }
  let lowest = max((RADIUS + height) * sqrt(1.0 - rise * rise) - RADIUS, -30.0);
  return 2.0 * THICKNESSES * level * exp(-lowest / THICKNESSES) - outward;
}

fn clearness(amounts: vec2f) -> vec3f {
  return exp(-AIR * amounts.x - DUST * amounts.y);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  // `airColor` in sky.wgsl goes the other way.
  let place = (at.xy - 0.5) / vec2f(SKY_TABLE_WIDTH - 1, SKY_TABLE_HEIGHT - 1);
  let rise = place.y * place.y;
  let cosine = 1.0 - 2.0 * place.x * place.x;
  let sun = vec2f(length(sky.sun.xz), sky.sun.y);
  let toSun = sqrt(1.0 - rise * rise) * cosine * sun.x + rise * sun.y;
  let start = RADIUS + clamp(-sky.hazeHeight * 0.001, 0.2, 60.0);
  let reach = sqrt((RADIUS + TOP) * (RADIUS + TOP) - start * start * (1.0 - rise * rise)) - start * rise;
  let airPhase = 0.0597 * (1.0 + toSun * toSun);
  let dustPhase = 0.0287 / pow(1.64 - 1.6 * toSun, 1.5);
  let around = sky.ambient * vec3f(0.9, 1.15, 1.5);

  var sum = vec3f();
  var crossed = vec2f();
  for (var i = 0; i < STEPS; i++) {
    let share = (f32(i) + 0.5) / f32(STEPS);
    let along = reach * share * share;
    let radius = sqrt(start * start + along * (along + 2.0 * start * rise));
    let amounts = exp((RADIUS - radius) / THICKNESSES) * reach * 2.0 * share / f32(STEPS);
    let sunward = column(radius - RADIUS, (start * sun.y + along * toSun) / radius);
    let sunlight = SUNLIGHT * clearness(sunward) * exp(-OZONE * sunward.x);
    let scattered = AIR * amounts.x * (sunlight * airPhase + around) + DUST * amounts.y * (sunlight * dustPhase + around);
    sum += scattered * clearness(crossed + amounts * 0.5);
    crossed += amounts;
  }
  // The eye takes in far less than the true range between the zenith and the sun's side of the horizon.
  sum *= mix(0.8, 1.0, 1.0 - place.y) / (1.0 + luminance(sum) * 0.2);
  return encodeRadiance(mix(sum, sky.horizon, sky.overcast));
}
