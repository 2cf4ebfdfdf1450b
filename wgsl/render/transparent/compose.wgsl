// Lays the peeled transparent layers over the lit picture, from the front to the back.
import constants::{FX_DIORAMA, FX_FOAM, FX_MATERIALS, FX_SHAFTS, FX_SLOPES, FX_SUBMERGED, FX_TEMPORAL, FX_WATER, TRANSPARENT_TILE};
import package::common::color::{encodeRadiance, linearFromSrgb, luminance};
import package::common::frame::{depthOf, discPoint, firstSpoke, frame, isOn, isOnScreen, frameJitter, pixelPoint, pixelRay, pixelSize};
import package::common::gbuffer::{loadDepth, loadSurface};
import package::common::surface::{KIND_SOLID, Surface};
import package::render::sky::fog::{fadeAt, skyColor, withAir};
import package::render::lights::land::{isSeaBed, loadSlope, slopeReach, slopeShare};
import package::render::transparent::peeled::{DEEP_RANGE, Peeled, transmittance, unpackPeeled};
import package::render::lights::radiance::{radiance, sampleRadiance};
import package::render::transparent::reflection::traceReflection;
import package::render::lights::shading::{gatherLight, Light};
import package::render::sky::sky::sky;
import package::render::transparent::water::{ABSORPTION, bubbles, caustics, foam, MURK, shafts, waveSlope};

var firstPeeled: texture_2d<u32>;
var secondPeeled: texture_2d<u32>;
var thirdPeeled: texture_2d<u32>;
var deepTint: texture_2d<f32>;
var transparentTiles: texture_2d<f32>;

// What has been gathered along the ray so far.
struct Path {
  radiance: vec3f,
  // The share of what lies farther on that reaches the camera.
  through: vec3f,
  // In blocks from the camera.
  distance: f32,
  isInWater: bool,
  // Blocks of water crossed.
  wetness: f32,
  // What that water scatters back, and how much brighter its surface mirrors that from below.
  murk: vec3f,
  depthsGain: f32,
  // How much of the sky reaches the first face.
  skyShare: f32,
  // How far what lies behind is displaced and blurred, as angles.
  bend: vec2f,
  blur: f32,
}

// An instance is a row of tiles, each of two triangles. Those with nothing to compose shrink to a point.
@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) row: u32) -> @builtin(position) vec4f {
  let tile = vec2i(vec2u(index / 6u, row));
  let corner = vec2f((vec2u(0x32u, 0x2cu) >> vec2u(index % 6u)) & vec2u(1u)) * textureLoad(transparentTiles, tile, 0).x;
  let at = (vec2f(tile) + corner) * TRANSPARENT_TILE / frame.pixels * 2.0 - 1.0;
  return vec4f(at.x, -at.y, 0.0, 1.0);
}

fn loadPeeled(layer: i32, pixel: vec2i) -> Peeled {
  var bits: vec4u;
  if layer == 0 {
    bits = textureLoad(firstPeeled, pixel, 0);
  } else if layer == 1 {
    bits = textureLoad(secondPeeled, pixel, 0);
  } else {
    bits = textureLoad(thirdPeeled, pixel, 0);
  }
  return unpackPeeled(bits.xy);
}

fn lightAt(position: vec3f, normal: vec3f) -> Light {
  return gatherLight(position, Surface(normal, 0u, 0u, 0u, KIND_SOLID), vec3f(), vec4f(), 0.0, 1);
}

fn enterWater(path: ptr<function, Path>, light: Light) {
  (*path).isInWater = true;
  (*path).murk = MURK * (light.ambient + sky.direct * light.skyShare * 0.45 * sqrt(max(sky.light.y, 0.0)));
  (*path).depthsGain = MURK.g * (light.ambient.g + light.direct.g) * 1.2 / (*path).murk.g;
}

// Goes on to `distance` through air or water. Light that comes from below has also had to get down there.
fn travel(path: ptr<function, Path>, direction: vec3f, distance: f32) {
  let stretch = max(distance - (*path).distance, 0.0);
  (*path).distance = distance;
  if !(*path).isInWater { return; }
  let kept = exp(-ABSORPTION * stretch * (1.0 + max(-direction.y, 0.0)));
  (*path).radiance += (*path).through * (1.0 - kept) * (*path).murk * (1.0 + f32(frame.submerged) * (0.9 + direction.y));
  (*path).through *= kept;
  (*path).wetness += stretch;
}

fn fresnel(cosine: f32, least: f32) -> f32 {
  let grazing = 1.0 - clamp(cosine, 0.0, 1.0);
  let squared = grazing * grazing;
  return least + (1.0 - least) * squared * squared * grazing;
}

fn glint(mirrored: vec3f, sharpness: f32) -> f32 {
  let spread = 1.0 + (1.0 - dot(mirrored, sky.light)) * sharpness;
  return sharpness * 0.09 / (spread * spread);
}

// In blocks: what a pixel covers of a level surface.
fn footprintAt(path: Path, direction: vec3f) -> f32 {
  return pixelSize(path.distance) / sqrt(max(abs(direction.y), 0.002)) * 1.5;
}

// The face's normal with any waves on it, which also bend the path.
fn ripple(path: ptr<function, Path>, peeled: Peeled, position: vec3f, footprint: f32) -> vec3f {
  if !(peeled.isFluid && peeled.normal.y > 0.5 && isOn(FX_WATER)) { return peeled.normal; }
  let slope = waveSlope(frame.camera.xz + position.xz, footprint);
  (*path).bend += slope;
  return normalize(vec3f(-slope.x, 1.0, -slope.y));
}

fn crossPane(path: ptr<function, Path>, peeled: Peeled, direction: vec3f, isFirst: bool, pixel: vec2f) {
  let position = pixelPoint(pixel, 0.0) + direction * (*path).distance;
  if dot(direction, peeled.normal) >= 0.0 {
    // From below, the surface is a window overhead and a mirror of the depths all around it.
    let normal = ripple(path, peeled, position, footprintAt(*path, direction));
    let mirror = select(0.0, 1.0 - smoothstep(0.5, 0.72, dot(direction, normal)), peeled.normal.y > 0.5 && isOn(FX_WATER));
    (*path).radiance += (*path).through * mirror * (*path).murk * (*path).depthsGain;
    (*path).through *= 1.0 - mirror * 0.97;
    (*path).isInWater = false;
    return;
  }

  let light = lightAt(position, peeled.normal);
  let footprint = footprintAt(*path, direction);
  let normal = ripple(path, peeled, position, footprint);
  if isFirst { (*path).skyShare = light.skyShare; }
  if isOn(FX_FOAM) && isFirst && peeled.isFluid && peeled.normal.y > 0.5 && footprint < 1.5 {
    let white = foam(position, pixel, footprint) * saturate(1.5 - footprint);
    (*path).radiance += (*path).through * white * (light.ambient + light.direct) * 0.75;
    (*path).through *= 1.0 - white;
  }
  let color = linearFromSrgb(peeled.color.rgb) * select(1.0, 1.6, peeled.isFlowing) + select(0.0, 0.04, peeled.isFlowing);
  var mirrored = reflect(direction, normal);
  if peeled.normal.y > 0.5 { mirrored.y = abs(mirrored.y); }
  let reflectance = fresnel(-dot(direction, normal), 0.025) * select(0.5, 0.85, peeled.isFluid);
  let sunlight = sky.direct * light.visibility * 0.6 * glint(mirrored, 900.0 / (1.0 + footprint * 0.6));

  // Water shows its texture faintly, and takes its colour from its depth. A flow has too little depth for that.
  let alpha = peeled.color.a * select(1.0, select(select(0.4, 0.07, peeled.normal.y > 0.5), 0.62, peeled.isFlowing), peeled.isFluid);
  let own = color * alpha * (select(light.ambient + light.direct * 0.6, vec3f(3.0), peeled.isGlowing));
  var mirror = (*path).through * reflectance;
  (*path).radiance += (*path).through * own * (1.0 - reflectance);
  (*path).through *= (1.0 - reflectance) * select(transmittance(color, alpha), vec3f(1.0 - alpha), peeled.isFluid);
  if peeled.isFrosted { (*path).blur += 0.022; }
  if peeled.isFluid { enterWater(path, light); }
  if isOn(FX_MATERIALS) && peeled.isTinted {
    let hue = color / max(luminance(color), 0.01);
    (*path).murk = mix((*path).murk, luminance((*path).murk) * hue, 0.75);
    (*path).through *= mix(vec3f(1.0), min(hue, vec3f(1.0)), 0.4);
  }

  // What is mirrored comes last, when little else is held in registers.
  if peeled.isFluid && isFirst {
    let hit = traceReflection(position, mirrored, frameJitter(pixel));
    (*path).radiance += mirror * hit.rgb * hit.a;
    mirror *= 1.0 - hit.a;
  }
  (*path).radiance += mirror * sunlight;
  mirror *= light.skyShare;
  if any(mirror > vec3f()) { (*path).radiance += mirror * skyColor(mirrored); }
}

// The lit picture through all that the path crossed. Nothing nearer than `depth` may be smeared into it.
fn background(path: Path, pixel: vec2f, depth: f32) -> vec3f {
  var centre = pixel;
  var blur = path.blur;
  if isOn(FX_WATER) {
    var bent = pixel + path.bend * min(path.wetness, 2.5) / (pixelSize(max(depth, 3.0)) * 2.2);
    let murkiness = min(path.wetness * 0.0005, 0.005);
    // Where frames add up, a tap in another place each time does for several.
    if isOn(FX_TEMPORAL) { bent += firstSpoke(frameJitter(pixel)) * murkiness * 0.5 / frame.pixelAngle; } else { blur += murkiness; }
    if isOnScreen(bent) && !isBefore(bent, depth) { centre = bent; }
  }
  var sum = vec4f(sampleRadiance(centre), 1.0);
  let radius = blur / frame.pixelAngle;
  let taps = select(select(0, 4, radius > 0.6), 12, path.blur > 0.0);
  for (var i = 0; i < taps; i++) {
    let tap = centre + discPoint(i, taps, 0.0) * radius;
    if isOnScreen(tap) && !isBefore(tap, depth) { sum += vec4f(sampleRadiance(tap), 1.0); }
  }
  return sum.rgb / sum.a;
}

fn isBefore(pixel: vec2f, depth: f32) -> bool {
  let opaque = loadDepth(vec2i(pixel));
  return opaque > 0.0 && opaque < depth;
}

// How much farther the ray would go if the sea's bed were a smooth slope. Its steps would show as lines of equal depth.
fn bedStep(pixel: vec2f, depth: f32, direction: vec3f) -> f32 {
  if !isOn(FX_SLOPES) { return 0.0; }
  let position = pixelPoint(pixel, depth);
  if !isSeaBed(position) { return 0.0; }
  let blocks = f32(1u << loadSurface(vec2i(pixel)).level) * slopeReach(position);
  return loadSlope(pixel).a * 0.5 * blocks * slopeShare(position, depth) / max(-direction.y, 0.1);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let pixel = vec2i(at.xy);
  let front = loadPeeled(0, pixel);
  let isSubmerged = isOn(FX_SUBMERGED) && frame.submerged == 1u;
  if front.depth == 0.0 && !isSubmerged { return textureLoad(radiance, pixel, 0); }
  let ray = pixelRay(at.xy);
  let direction = normalize(ray);
  let opaque = loadDepth(pixel);
  let end = select(opaque * length(ray), depthOf(vec3f()) + frame.viewDistance * 2.0, opaque == 0.0);
  let toFront = select(front.depth * length(ray), end, front.depth == 0.0);

  var path: Path;
  path.through = vec3f(1.0);
  if isSubmerged {
    let light = lightAt(vec3f(), vec3f(0.0, 1.0, 0.0));
    enterWater(&path, light);
    if isOn(FX_SHAFTS) { path.radiance += shafts(direction, toFront, at.xy) * light.skyShare; }
    if isOn(FX_WATER) { path.radiance += bubbles(direction, toFront) * light.ambient * vec3f(0.9, 1.3, 1.2); }
  }
  var peeled = front;
  for (var layer = 1; peeled.depth != 0.0; layer++) {
    travel(&path, direction, peeled.depth * length(ray));
    crossPane(&path, peeled, direction, layer == 1, at.xy);
    peeled.depth = 0.0;
    if layer < frame.peeledLayers { peeled = loadPeeled(layer, pixel); }
  }
  travel(&path, direction, end + select(0.0, bedStep(at.xy, opaque, direction), path.isInWater && opaque != 0.0));

  var behind = background(path, at.xy, front.depth) * exp(-DEEP_RANGE * textureLoad(deepTint, pixel, 0).rgb);
  if path.isInWater && isOn(FX_WATER) && path.wetness < 40.0 {
    let bed = pixelPoint(at.xy, 0.0) + direction * end;
    let sunlit = textureLoad(radiance, pixel, 0).a * min(sky.direct.g, 1.0);
    // Seen from above, the whole bed would be one net of lines.
    let clarity = select(select(0.28, 1.0, isSubmerged), 0.75 / (1.0 + path.wetness * 0.3), isOn(FX_DIORAMA));
    behind *= 1.0 + (caustics(frame.camera + bed, pixelSize(end) * 2.0) - 0.2) * sunlit * min(path.wetness, 1.1) * clarity;
  }
  // The picture behind has its fog already, so only what the layers add is fogged here.
  let opacity = max(1.0 - path.through, vec3f(0.001));
  var added = path.radiance;
  let distance = length(pixelPoint(at.xy, front.depth));
  if !isSubmerged { added = withAir(added / opacity, at.xy, direction, distance, path.skyShare, fadeAt(distance), false) * opacity; }
  return encodeRadiance(added + behind * path.through);
}
