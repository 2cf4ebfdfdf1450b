import constants::{NEAR, PYRAMID_BASE};
import package::common::view::view;
import package::culling::pyramid::{pyramid, pyramidShape};

// A rectangle is tested against the finest level on which it is no wider than this many texels.
const MAX_SPAN = 6.0;

// Gives the pixel times the depth, and the depth.
fn pixelsFromCamera() -> mat3x3f {
  let half = vec2f(pyramidShape.pixels) * 0.5;
  let m = view.clipFromCamera;
  return mat3x3f(half.x, 0.0, 0.0, 0.0, -half.y, 0.0, half.x, half.y, 1.0) * mat3x3f(m[0].xyw, m[1].xyw, m[2].xyw);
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
  let m = pixelsFromCamera();
  let base = m * low;
  let x = m[0] * (high.x - low.x);
  let y = m[1] * (high.y - low.y);
  let z = m[2] * (high.z - low.z);
  let nearest = base.z + min(x.z, 0.0) + min(y.z, 0.0) + min(z.z, 0.0);
  if nearest < NEAR { return false; }
  var first = vec2f(1e30);
  var last = vec2f(-1e30);
  for (var i = 0u; i < 4u; i++) {
    let bottom = base + x * f32((i & 1u) != 0u) + z * f32(i >= 2u);
    let top = bottom + y;
    first = min(first, min(bottom.xy / bottom.z, top.xy / top.z));
    last = max(last, max(bottom.xy / bottom.z, top.xy / top.z));
  }
  return isOccluded(first, last, nearest);
}
