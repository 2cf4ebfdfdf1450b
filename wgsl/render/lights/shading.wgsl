// The light that falls on a surface from the sky, the sun or moon, and glowing blocks.
import constants::{FX_DIORAMA, FX_SHADOWS, FX_SLOPES};
import package::common::frame::{isOn, pixelSize};
import package::common::surface::{FINISH_METAL, KIND_FOLIAGE, KIND_SOLID, Surface};
import package::common::wind::LEAF_SWAY;
import package::render::sky::clouds::cloudShade;
import package::render::lights::flood::floodLight;
import package::render::shadows::shadows::directVisibility;
import package::render::sky::sky::sky;

struct Light {
  // All that is not direct: corners and creases dim it.
  ambient: vec3f,
  direct: vec3f,
  // How much of the sky reaches here, and how much of the sun: 0 to 1.
  skyShare: f32,
  visibility: f32,
  // How bright the light of glowing blocks is.
  lamplight: f32,
}

// What is left in the darkest cave, so that walls can just be made out.
const DARKNESS = vec3f(0.009, 0.010, 0.013);

// Levels fall evenly with distance, and light falls faster.
fn fromLevels(levels: vec3f) -> vec3f {
  let squared = levels * levels;
  // In the diorama lamps are point lights as well, and this is only the glow close around them and the windows.
  let strongest = max(squared.r, max(squared.g, squared.b));
  if isOn(FX_DIORAMA) { return squared * strongest * strongest * 7.0; }
  return squared * (2.2 + 1.6 * squared);
}

// Where a voxel is a few pixels wide, the steps of a slope would light up as stripes. With no slope known, they lean back.
fn softenedNormal(surface: Surface, slope: vec4f, depth: f32) -> vec3f {
  if isOn(FX_SLOPES) { return normalize(mix(surface.normal, slope.xyz, slope.w)); }
  let lean = smoothstep(0.06, 0.4, pixelSize(depth)) * select(0.7, 0.0, surface.kind == KIND_SOLID);
  return normalize(surface.normal + vec3f(0.0, select(lean, 0.0, surface.normal.y < -0.5), 0.0));
}

// `lean` is how far a normal map moves the surface's normal. `slope` is the land's normal, and the share that it has.
fn gatherLight(position: vec3f, surface: Surface, lean: vec3f, slope: vec4f, depth: f32, shadowSamples: i32) -> Light {
  let isFoliage = surface.kind == KIND_FOLIAGE;
  // Crossed plants are lit as one tuft, not as two sheets.
  let isPlant = isFoliage && !isOn(FX_DIORAMA) && max(abs(surface.normal.x), max(abs(surface.normal.y), abs(surface.normal.z))) < 0.9;
  let face = select(surface.normal, vec3f(0.0, 1.0, 0.0), isPlant);
  let normal = select(softenedNormal(surface, slope, depth), face, isPlant) + lean;

  let unlit = vec4f(0.0, 0.0, 0.0, 1.0 - f32(surface.shade) / 3.0);
  // The diorama's surfaces lie anywhere in their blocks, and a cut lays its rooms open to the sky.
  var flood = floodLight(position + face * select(0.0, 0.55, isOn(FX_DIORAMA)), select(face, vec3f(), isPlant), unlit);
  if isOn(FX_DIORAMA) { flood.a = 1.0; }
  let skyShare = max(flood.a * flood.a, sky.enclosed);

  let facing = dot(normal, sky.light);
  // Leaves pass some light through to their far side.
  let incidence = select(max(facing, 0.0), max(facing * 0.75, 0.0) + 0.22, isFoliage);
  var visibility = smoothstep(0.0, select(0.9, 0.25, isOn(FX_SHADOWS)), flood.a);
  if incidence * visibility > 0.0 {
    let isAverted = dot(face, sky.light) <= 0.0;
    if isAverted && any(lean != vec3f()) { visibility = 0.0; }
    // A face that is turned away shades itself, so it asks about a point on the lit side of its voxel.
    let reach = select(0.0, 1.3 * f32(1u << surface.level), isAverted);
    // On a slope, one step does not shade the next.
    let steps = slope.w * slope.w * select(1.0, 0.0, dot(slope.xyz, face) > 0.9995);
    // Leaves sway, and their shadows do not.
    let lift = slope.xyz * (steps * 1.2 * f32(1u << surface.level)) + face * select(0.0, LEAF_SWAY * 1.5, isFoliage);
    visibility *= cloudShade(position) * directVisibility(position + lift + sky.light * reach, select(face, vec3f(0.0, 1.0, 0.0), isAverted), shadowSamples);
  }

  let fromGround = (sky.ambient + sky.direct * max(sky.light.y, 0.0)) * vec3f(0.15, 0.145, 0.1);
  let fromSky = sky.ambient * (1.0 + 0.14 * dot(normal.xz, sky.light.xz) - 0.06 * abs(normal.x));
  // Beside daylight a lamp is faint.
  let lamps = fromLevels(flood.rgb) * (1.0 - skyShare * min(sky.ambient.b, 0.8));
  // A miniature is all walls, which want more light than a landscape's shadows, and roofs, which want more moon.
  let fill = select(1.0, 1.45 - 0.45 * abs(normal.y), isOn(FX_DIORAMA));
  let direct = sky.direct * select(1.0, 1.0 + 1.6 * sky.night * min(2.0 - 2.0 * normal.y * normal.y, 1.0), isOn(FX_DIORAMA));
  let ambient = mix(fromGround, fromSky, normal.y * 0.38 + 0.62) * (skyShare * fill) + lamps + DARKNESS;
  return Light(ambient, direct * incidence * visibility, skyShare, select(0.0, visibility, incidence > 0.0), max(lamps.r, max(lamps.g, lamps.b)));
}

// The radiance of a glowing block. Its bright texels glow and its dark ones, such as a lamp's frame, do not.
fn emitted(color: vec3f, emission: u32) -> vec3f {
  let brightest = max(color.r, max(color.g, color.b));
  return color * (f32(emission) / 15.0) * (0.5 + 6.0 * brightest * brightest);
}

// What a smooth surface mirrors of the sun and of its surroundings, in place of some of its `diffuse` radiance.
fn withGloss(diffuse: vec3f, color: vec3f, finish: u32, normal: vec3f, direction: vec3f, light: Light) -> vec3f {
  let smoothness = f32(finish & 7u) / 7.0;
  let isMetal = (finish & FINISH_METAL) != 0u;
  let mirrored = reflect(direction, normal);
  let least = select(vec3f(0.04), color, isMetal);
  let share = least + (1.0 - least) * pow(saturate(1.0 + dot(direction, normal)), 5.0) * smoothness * smoothness;
  let sharpness = exp2(2.0 + 7.0 * smoothness);
  let spread = 1.0 + (1.0 - dot(mirrored, sky.light)) * sharpness;
  let sun = sky.direct * light.visibility * (0.4 * sharpness / (spread * spread));
  let around = light.ambient * (0.4 + 1.1 * smoothstep(-0.1, 0.7, mirrored.y));
  return diffuse * select(1.0 - share, vec3f(0.3), isMetal) + share * (sun + around);
}
