import constants::{NEAR, PYRAMID_LEVELS};
import package::common::view::view;
import package::culling::pyramid::{pyramid, pyramidIndex, pyramidShape};

// A box is tested against the finest level on which it spans no more texels than this.
const MAX_SPAN = 7u;

// Whether all of a box in camera space lies behind what the depth pyramid holds.
fn isOccluded(low: vec3f, high: vec3f) -> bool {
  let base = view.clipFromCamera * vec4f(low, 1.0);
  let size = high - low;
  var nearest = base.w;
  var ndcLow = vec2f(1.0);
  var ndcHigh = vec2f(-1.0);
  for (var i = 0u; i < 8u; i++) {
    let along = select(vec3f(), size, (vec3u(i) & vec3u(1u, 2u, 4u)) != vec3u());
    let corner = base + view.clipFromCamera * vec4f(along, 0.0);
    if corner.w < NEAR { return false; }
    nearest = min(nearest, corner.w);
    ndcLow = min(ndcLow, corner.xy / corner.w);
    ndcHigh = max(ndcHigh, corner.xy / corner.w);
  }

  let pixels = vec2f(pyramidShape.pixels);
  var first = vec2u(clamp((vec2f(ndcLow.x, -ndcHigh.y) * 0.5 + 0.5) * pixels, vec2f(), pixels - 1.0)) / 4u;
  var last = vec2u(clamp((vec2f(ndcHigh.x, -ndcLow.y) * 0.5 + 0.5) * pixels, vec2f(), pixels - 1.0)) / 4u;
  var level = 0u;
  while level + 1u < PYRAMID_LEVELS && any(last - first >= vec2u(MAX_SPAN)) {
    first /= 4u;
    last /= 4u;
    level++;
  }
  let shape = pyramidShape.levels[level];
  // The slack covers the bias that quads are drawn with.
  let limit = bitcast<u32>(nearest * 0.998);
  for (var y = first.y; y <= last.y; y++) {
    for (var x = first.x; x <= last.x; x++) {
      if pyramid[pyramidIndex(shape, vec2u(x, y))] >= limit { return false; }
    }
  }
  return true;
}
