// For one texel of `reprojection`: where the corner of four pixels was in the last frame, and how far the picture there can
// be trusted. It runs at the size that is drawn, so that temporal.wgsl has little to do for each pixel that is shown.
import package::common::frame::{frame, pixelPoint};
import package::common::gbuffer::{loadDepth, loadSurface};
import package::common::screen::screenCorner;
import package::common::surface::{KIND_FOLIAGE, KIND_GRASS, Surface};
import package::common::wind::{BLADE_SWAY, gustAt, leafSway, PLANT_SWAY};
import package::render::post::history::{history, lastPixelOf, loadMotion, MOVING, packReprojection, Reprojection, STANDING, unpackMotion};
import package::render::transparent::peeled::unpackPeeled;

var firstPeeled: texture_2d<u32>;

const SKY_DEPTH = 1e6;
// Of the usual memory: what is kept of water and glass, whose pictures move otherwise than their faces, and of thin plants.
const PEELED_MEMORY = 0.3;
const PLANT_MEMORY = 0.55;
// As an angle: how far above the land a change of level can have moved its outline.
const SKYLINE = 0.015;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

fn depthNear(pixel: vec2f) -> f32 {
  let depth = loadDepth(vec2i(clamp(pixel, vec2f(), frame.pixels - 1.0)));
  return select(depth, SKY_DEPTH, depth == 0.0);
}

// The pixel and the depth of the nearest surface around, so that an outline moves with what it belongs to.
fn nearestAround(pixel: vec2f) -> vec3f {
  var nearest = vec3f(pixel, SKY_DEPTH);
  for (var i = 0; i < 4; i++) {
    let other = min(pixel + vec2f(vec2i(i & 1, i >> 1u)), frame.pixels - 0.5);
    let depth = loadDepth(vec2i(other));
    if depth > 0.0 && depth < nearest.z { nearest = vec3f(other, depth); }
  }
  return nearest;
}

// How far the wind has moved a point since the last frame, and in z the share of the memory that it keeps.
fn blown(position: vec3f, surface: Surface) -> vec3f {
  let place = frame.camera + position;
  let size = abs(surface.normal);
  let phases = history.windPhases;
  if surface.kind == KIND_FOLIAGE && max(size.x, max(size.y, size.z)) > 0.9 {
    let away = length(position);
    return vec3f(leafSway(place, away, phases.x, history.wind) - leafSway(place, away, phases.y, history.wind), 1.0);
  }
  // Plants and blades stand on whole blocks, and bend the more the higher up.
  let height = fract(place.y);
  let isPlant = surface.kind == KIND_FOLIAGE;
  if !isPlant && (surface.kind != KIND_GRASS || size.y < 0.9 || height > 0.5) { return vec3f(0.0, 0.0, 1.0); }
  let root = select(place.xz, floor(place.xz), isPlant);
  let gust = (gustAt(root, phases.x) - gustAt(root, phases.y)) * history.wind;
  return vec3f(gust * select(BLADE_SWAY, PLANT_SWAY, isPlant) * height, PLANT_MEMORY);
}

// Whether the way to a point leads through the edit, or ends beside it.
fn meetsEdit(start: vec3f, end: vec3f) -> bool {
  if history.editLow.x > history.editHigh.x { return false; }
  let a = (history.editLow - start) / (end - start + 1e-9);
  let b = (history.editHigh - start) / (end - start + 1e-9);
  let entries = min(a, b);
  let exits = max(a, b);
  return max(max(entries.x, entries.y), max(entries.z, 0.0)) <= min(min(exits.x, exits.y), min(exits.z, 1.0));
}

// Whether a pixel may show land that has just changed its level, and was not hidden by something nearer in the last frame.
// Such a thing would now lie to one side, the farther the nearer it is.
fn isFading(point: vec2f, depth: f32, last: vec2f) -> bool {
  let land = min(depth, depthNear(point + vec2f(0.0, select(0.0, SKYLINE / frame.pixelAngle, depth == SKY_DEPTH))));
  var isClear = land < SKY_DEPTH && length(pixelPoint(point, land)) > history.fadeFrom;
  for (var nearer = land * 0.6; isClear && nearer > land * 0.04; nearer *= 0.35) {
    let shift = (last - lastPixelOf(pixelPoint(point, nearer))) * frame.pixels / frame.shownPixels;
    let reach = length(shift);
    isClear = reach < 0.1 || depthNear(point + shift * max(2.0 / reach, 1.0)) > land * 0.8;
  }
  return isClear;
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) u32 {
  let point = at.xy + 0.5;
  let shown = (point - frame.jitter) * frame.shownPixels / frame.pixels;
  let nearest = nearestAround(at.xy);
  let pixel = vec2i(nearest.xy);
  var depth = nearest.z;
  var memory = 1.0;
  var isBare = true;
  if frame.peeledLayers > 0 {
    let front = unpackPeeled(textureLoad(firstPeeled, pixel, 0).xy);
    isBare = front.depth == 0.0;
    if !isBare { memory = PEELED_MEMORY; }
    if front.isFluid { depth = front.depth; }
  }
  let position = pixelPoint(point, depth);
  var sway = vec3f(0.0, 0.0, 1.0);
  if isBare && depth * frame.pixelAngle < frame.swayingPixel { sway = blown(pixelPoint(nearest.xy, depth), loadSurface(pixel)); }
  let last = lastPixelOf(position - vec3f(sway.x, 0.0, sway.y));

  var out = Reprojection(last - shown, memory * sway.z, 0.0, false);
  let entity = loadMotion(pixel);
  if entity != 0u {
    out.mark = select(STANDING, MOVING, distance(unpackMotion(entity), out.motion) > 0.2);
    out.motion = unpackMotion(entity);
  }
  let speed = length(out.motion);
  // Each move of the history blurs it a little.
  out.memory *= 1.0 - 0.55 * smoothstep(0.3, 2.5, speed);
  if history.fadeFrom < SKY_DEPTH && isBare && entity == 0u && speed < 8.0 { out.isFading = isFading(point, depth, last); }
  if meetsEdit(pixelPoint(point, 0.0), position) { out.memory = 0.0; }
  return packReprojection(out);
}
