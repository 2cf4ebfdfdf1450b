// Follows one ray from each pixel, for wgsl/photo/gathered.wgsl. The sample has a line through the sky, with shadow maps
// along it, and the ray takes the end that its surface faces. What it meets is looked for on screen.
import package::common::color::{encodeRadiance, linearFromSrgb};
import package::common::frame::{apparentDepth, frame, frameJitter, isOnScreen, pixelPoint, pixelSize};
import package::common::gbuffer::{loadAlbedo, loadDepth, loadSurface};
import package::common::screen::screenCorner;
import package::photo::gathered::{RAY_HIDDEN, RAY_MET, RAY_OPEN, rayFrom};
import package::render::lights::shading::{emitted, gatherLight};
import package::render::shadows::shadows::{liftOf, Shadows};

var<uniform> skyShadows: Shadows;
var skyMaps: texture_depth_2d_array;
var skyMapsSampler: sampler_comparison;

// The strides grow, from about a pixel to half of the picture.
const STEPS = 20;
const GROWTH = 1.32;
// A lamp's flood-fill light carries the rest.
const EMITTED_SHARE = 0.4;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

fn seesSky(position: vec3f, normal: vec3f) -> bool {
  for (var map = 0; map < skyShadows.count; map++) {
    let clip = (skyShadows.clipFromCamera[map] * vec4f(position + normal * liftOf(skyShadows.texels[map], position, normal), 1.0)).xyz;
    if max(abs(clip.x), abs(clip.y)) < 0.98 {
      return textureSampleCompareLevel(skyMaps, skyMapsSampler, clip.xy * vec2f(0.5, -0.5) + 0.5, map, clip.z) > 0.5;
    }
  }
  return true;
}

// The pixel of the first surface that faces the ray and that it goes into. Negative if there is none.
fn march(start: vec3f, ray: vec3f, firstStride: f32) -> vec2f {
  var along = firstStride;
  for (var i = 0; i < STEPS; i++) {
    let point = (frame.pixelFromCamera * vec4f(start + ray * along, 1.0)).xyz;
    let pixel = floor(point.xy / apparentDepth(point.z)) + 0.5;
    if point.z <= 0.0 || !isOnScreen(pixel) { break; }
    let depth = loadDepth(vec2i(pixel));
    let isWithin = depth != 0.0 && point.z > depth && point.z - depth < along * 0.6 + 0.5;
    if isWithin && dot(loadSurface(vec2i(pixel)).normal, ray) < 0.0 { return pixel; }
    along *= GROWTH;
  }
  return vec2f(-1.0);
}

fn radianceOf(pixel: vec2f) -> vec3f {
  let depth = loadDepth(vec2i(pixel));
  let surface = loadSurface(vec2i(pixel));
  let stored = loadAlbedo(vec2i(pixel));
  let color = linearFromSrgb(stored.rgb);
  let light = gatherLight(pixelPoint(pixel, depth), surface, vec3f(), vec4f(), depth, 1);
  // What is met stands near something else, which hides part of its own sky.
  return color * (light.direct + light.ambient * 0.65 * stored.a) + emitted(color, surface.emission) * EMITTED_SHARE;
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let depth = loadDepth(vec2i(at.xy));
  if depth == 0.0 { return vec4f(0.0, 0.0, 0.0, RAY_OPEN); }
  let position = pixelPoint(at.xy, depth);
  let normal = loadSurface(vec2i(at.xy)).normal;
  let ray = rayFrom(normal);
  if ray.y > 0.0 && seesSky(position, normal) { return vec4f(0.0, 0.0, 0.0, RAY_OPEN); }
  let stride = pixelSize(depth) * frame.pixels.y / 400.0 * mix(1.0, GROWTH, frameJitter(at.xy));
  let met = march(position + normal * pixelSize(depth) * 0.5, ray, stride);
  if met.x < 0.0 { return vec4f(0.0, 0.0, 0.0, select(RAY_OPEN, RAY_HIDDEN, ray.y > 0.0)); }
  return vec4f(encodeRadiance(radianceOf(met)).rgb, RAY_MET);
}
