import constants::{NEAR, PYRAMID_BASE};
import package::common::view::{apparentViewDepth, view};
import package::culling::pyramid::{pyramid, pyramidShape};

// A rectangle is tested against the finest level on which it is no wider than this many texels.
const MAX_SPAN = 6.0;

// Of a point that has been through `view.pixelFromCamera`.
fn pixelOf(point: vec3f) -> vec2f {
  return point.xy / apparentViewDepth(point.z);
}

// Whether the depth pyramid holds only what is nearer than `nearest`, all over a rectangle of pixels.
fn isOccluded(low: vec2f, high: vec2f, nearest: f32) -> bool {
  let edge = vec2f(pyramidShape.pixels) - 1.0;
  let corners = clamp(vec4f(low, high), vec4f(), edge.xyxy) * (1.0 / PYRAMID_BASE);
  let span = max(corners.z - corners.x, corners.w - corners.y);
  let exceeds = vec3f(span) > MAX_SPAN * vec3f(1.0, 4.0, 16.0);
  let scale = select(select(1.0, 0.25, exceeds.x), select(0.0625, 0.015625, exceeds.z), exceeds.y);
  let levels = &pyramidShape.levels;
  let level = select(
    select((*levels)[0].xz, (*levels)[1].xz, exceeds.x),
    select((*levels)[2].xz, (*levels)[3].xz, exceeds.z),
    exceeds.y,
  );
  let texels = vec4u(vec4i(corners * scale));
  // The slack covers the bias that quads are drawn with.
  let limit = bitcast<u32>(nearest * 0.998);
  // From the top, which is where a thing most often shows.
  var at = level.y + texels.y * level.x + texels.x;
  var rowEnd = at + texels.z - texels.x;
  let last = level.y + texels.w * level.x + texels.z;
  var isHidden = true;
  var isLast = false;
  loop {
    isHidden = pyramid[at] < limit;
    isLast = at >= last;
    continuing {
      let wraps = at == rowEnd;
      rowEnd += select(0u, level.x, wraps);
      at = select(at + 1u, rowEnd + texels.x - texels.z, wraps);
      break if isLast || !isHidden;
    }
  }
  return isHidden;
}

// The same for a box in camera space.
fn isBoxOccluded(low: vec3f, high: vec3f) -> bool {
  let m = view.pixelFromCamera;
  let base = (m * vec4f(low, 1.0)).xyz;
  let x = m[0].xyz * (high.x - low.x);
  let y = m[1].xyz * (high.y - low.y);
  let z = m[2].xyz * (high.z - low.z);
  let nearest = base.z + min(x.z, 0.0) + min(y.z, 0.0) + min(z.z, 0.0);
  if nearest < NEAR { return false; }
  var first = vec2f(1e30);
  var last = vec2f(-1e30);
  for (var i = 0u; i < 4u; i++) {
    let corner = base + x * f32((i & 1u) != 0u) + z * f32(i >= 2u);
    let bottom = pixelOf(corner);
    let top = pixelOf(corner + y);
    first = min(first, min(bottom, top));
    last = max(last, max(bottom, top));
  }
  return isOccluded(first, last, nearest);
}
