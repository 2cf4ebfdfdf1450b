// Marches through the layer of clouds, for one texel of `cloudPicture`: their colour times their opacity, as fog.wgsl reads
// it. Each frame starts its steps elsewhere, so frames add up to a smooth picture.
import constants::CLOUD_THICKNESS;
import package::common::color::encodeRadiance;
import package::common::frame::{frame, frameJitter, pixelPoint, pixelRay};
import package::common::gbuffer::loadDepth;
import package::common::screen::screenCorner;
import package::render::sky::clouds::{cloudAmount, cloudSpan};
import package::render::sky::fog::clearAir;
import package::render::sky::noise::sampleNoise;
import package::render::sky::sky::{airColor, sky};

// The share of light that a block of the densest cloud takes.
const EXTINCTION = 0.03;
// In blocks: the longest way that is marched.
const LONGEST = 5000.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

// From 0 at the layer's foot to 1 at its top.
fn heightIn(position: vec3f) -> f32 {
  return (position.y - sky.cloudHeight) / CLOUD_THICKNESS;
}

// Above 0 inside. A cloud has a flat foot, and is the higher the more there is of it.
fn shapeAt(position: vec3f, footprint: f32) -> f32 {
  let height = heightIn(position);
  let foot = max(0.12 - height, 0.0) * 0.9 + max(-height, 0.0) * 4.0;
  let amount = cloudAmount(position.xz, footprint);
  // However much cloud there is, its tops stay within the layer, and keep their hills.
  return min(amount, 0.14 + 0.3 * (amount - sky.cloudBias - 0.5)) - height * height * 0.24 - foot;
}

// Around 0. Two slices of flat noise take turns up the layer, and each moves while it is not seen.
fn billowsAt(position: vec3f, footprint: f32) -> f32 {
  let at = frame.camera.xz + position.xz + vec2f(sky.cloudDrift * 2.0, 0.0);
  let slice = heightIn(position) * 5.0;
  let first = sampleNoise(at + floor(slice + 0.5) * vec2f(611.0, 377.0), 2048.0, footprint).y;
  let second = sampleNoise(at.yx + floor(slice) * vec2f(293.0, 859.0), 1024.0, footprint).x;
  return mix(second, first, smoothstep(0.0, 0.5, abs(fract(slice) - 0.5))) - 0.5;
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let pixel = min(floor(at.xy) * 2.0 + 1.0, frame.pixels - 0.5);
  let direction = normalize(pixelRay(pixel));
  var span = cloudSpan(direction);
  // fog.wgsl keeps clouds off what lies before their layer. Stopping here too would draw a line around it.
  let depth = loadDepth(vec2i(pixel));
  let distance = length(pixelPoint(pixel, depth));
  if depth != 0.0 && distance > span.x { span.y = min(span.y, distance); }
  if span.x >= span.y { return vec4f(); }

  let reach = min(span.y - span.x, LONGEST);
  let toLight = dot(direction, sky.light);
  let lining = 0.035 / (1.06 - toLight);
  // From within the layer, the first steps are short.
  let growth = saturate(1.0 - span.x / reach);
  // Any two texels side by side start half a step apart, and fog.wgsl averages them.
  let jitter = fract(dot(floor(at.xy), vec2f(0.5, 0.25)) + frame.phase);
  var sum = vec4f();
  var through = 1.0;
  for (var i = 0; i < frame.cloudSamples && through > 0.03; i++) {
    let share = (f32(i) + jitter) / f32(frame.cloudSamples);
    let along = span.x + reach * share * mix(1.0, share, growth);
    let position = direction * along;
    let footprint = along * frame.pixelAngle * 1.5;
    let shape = shapeAt(position, footprint);
    if shape <= -0.04 { continue; }
    let billows = billowsAt(position, footprint) * 0.16;
    let density = saturate((shape + billows - 0.005) * 22.0);
    if density == 0.0 { continue; }
    let near = position + sky.light * 50.0;
    let shade = max(shapeAt(near, footprint) + billowsAt(near, footprint) * 0.16, 0.0) * 22.0
      + max(shapeAt(position + sky.light * 190.0, footprint), 0.0) * 30.0;
    let opacity = through * (1.0 - exp(-density * EXTINCTION * reach * mix(1.0, 2.0 * share, growth) / f32(frame.cloudSamples)));
    // What is scattered many times goes far deeper than the rest.
    let lit = exp(-shade) * (0.6 + lining) + 0.36 / (1.0 + shade * 0.55);
    sum += vec4f(lit, 0.6 + 0.75 * heightIn(position), along, 1.0) * opacity;
    through -= opacity;
  }
  if sum.a == 0.0 { return vec4f(); }
  let mean = sum.xyz / sum.a;
  let color = mix(airColor(direction, 0.0), sky.cloud * mean.x + sky.ambient * mean.y, sqrt(clearAir(direction, mean.z)));
  let opacity = min(sum.a / 0.97, 1.0) * (1.0 - smoothstep(12000.0, 30000.0, mean.z));
  return vec4f(encodeRadiance(color).rgb * opacity + (frameJitter(at.yx) - 0.5) / 255.0, opacity);
}
