// For one texel of `landSlopes`: the normal of the plane that best fits the surfaces around it, and in alpha how far it
// stands out of that plane. Where voxels are a few pixels wide, that is the slope of the land that they stand for.
import package::common::frame::{apparentDepth, firstSpoke, frame, nextSpoke, pixelPoint, pixelSize};
import package::common::gbuffer::{loadDepth, loadSurface};
import package::common::screen::screenCorner;
import package::render::lights::ambient::planeThrough;
import package::render::lights::land::{slopeReach, slopeShare};

const TAPS = 10;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let pixel = min(floor(at.xy) * 2.0 + 0.5, frame.pixels - 0.5);
  let depth = loadDepth(vec2i(pixel));
  if depth == 0.0 { return vec4f(0.5, 1.0, 0.5, 0.5); }
  let surface = loadSurface(vec2i(pixel));
  let position = pixelPoint(pixel, depth);
  if slopeShare(position, depth) == 0.0 { return vec4f(surface.normal * 0.5 + 0.5, 0.5); }
  let blocks = f32(1u << surface.level) * slopeReach(position);
  let radius = clamp(blocks / pixelSize(depth), 3.0, frame.pixels.y * 0.06);
  // In blocks of depth: what lies farther off is another hill.
  let most = radius * pixelSize(depth) * 9.0;

  // The sums of a least-squares fit.
  var weights = 1.0;
  var firsts = vec3f();
  var seconds = vec3f();
  var mixed = vec2f();
  var spoke = firstSpoke(frame.phase);
  let face = planeThrough(position, surface.normal);
  var onFace = 0.0;
  for (var i = 0; i < TAPS; i++) {
    spoke = nextSpoke(spoke);
    let other = clamp(floor(pixel + spoke * radius * sqrt((f32(i) + 1.0) / f32(TAPS))) + 0.5, vec2f(0.5), frame.pixels - 0.5);
    let otherDepth = loadDepth(vec2i(other));
    let tap = vec3f(other - pixel, otherDepth - depth);
    let weight = select(saturate(2.0 - 2.0 * abs(tap.z) / most), 0.0, otherDepth == 0.0);
    onFace += select(0.0, weight, abs(dot(face, vec4f(other * apparentDepth(otherDepth), otherDepth, 1.0))) < 1.0);
    weights += weight;
    firsts += tap * weight;
    seconds += tap.xxy * tap.xyy * weight;
    mixed += tap.xy * tap.z * weight;
  }
  // A wall is no slope.
  if abs(surface.normal.y) < 0.5 && onFace > max(weights * 0.6, 3.0) { return vec4f(surface.normal * 0.5 + 0.5, 0.55); }
  let mean = firsts / weights;
  seconds = seconds / weights - mean.xxy * mean.xyy + vec3f(0.05, 0.0, 0.05);
  mixed = mixed / weights - mean.xy * mean.z;
  let slope = (mixed * seconds.zx - mixed.yx * seconds.y) / (seconds.x * seconds.z - seconds.y * seconds.y);
  let across = pixelPoint(pixel + vec2f(1.0, 0.0), depth + slope.x) - position;
  let down = pixelPoint(pixel + vec2f(0.0, 1.0), depth + slope.y) - position;
  let normal = normalize(cross(down, across));
  let above = dot(position - pixelPoint(pixel, depth + mean.z - dot(slope, mean.xy)), normal);
  return vec4f(normal * 0.5 + 0.5, 0.5 + above / blocks);
}
