// One invocation culls `CULLED_QUADS` quads of a listed page, one by one: a page that shows still hides more than
// half of its quads. Survivors are appended to `visibleQuads`, near ones from its front and distant ones from its back.
// Those whose holes show go to `visibleCutouts`. cull.wgsl lists no more quads than they hold, so neither can overflow.
import constants::{
  CULL_FACING, CULL_FRUSTUM, CULL_KEEPS_HOLES, CULL_OCCLUSION, CULLED_QUADS, LAYER_CUTOUT, NEAR, PAGE_QUADS, PHASE_FIRST,
  PHASE_SECOND, RUN_QUADS,
};
import package::common::bits::{facingAxes, highCell, lowCell, voxelSize};
import package::common::entry::unpackEntry;
import package::common::growth::cornerGrowth;
import package::common::pool::{pages, quads};
import package::common::view::{apparentViewDepth, view};
import package::common::wind::LEAF_SWAY;
import package::culling::draws::{BACK_PAGES, cullCall, DISTANT_QUADS, drawIndex, draws, FRONT_PAGES, NEAR_QUADS};
import package::culling::occlusion::{isOccluded, pixelOf};
import package::culling::pyramid::pyramidShape;
import package::meshing::quad::groupLayer;

// In pixels: more than any rasteriser moves a vertex by, when it snaps it to its grid.
const SNAP = 0.07;

var<storage> list: array<vec4u>;
// The page's place in `list`, times `PAGE_QUADS`, plus the quad's place in the page.
var<storage, read_write> visibleQuads: array<u32>;
var<storage, read_write> visibleCutouts: array<u32>;

// A quad on screen.
struct Footprint {
  // In pixels. They mean nothing if `nearest` is before the near plane.
  low: vec2f,
  high: vec2f,
  nearest: f32,
  farthest: f32,
}

// The view, for points that are given along u, v and the normal of one facing.
struct Plane {
  pixelFromPlane: mat3x3f,
  pixelOfOrigin: vec3f,
  // `view.eye.xyz`.
  eye: vec3f,
}

// `low` and `high` are in camera space, along u, v and the normal. All corners grow as the farthest one is drawn to, and
// may have swayed by `sway` blocks.
fn footprintOf(plane: Plane, low: vec3f, high: vec2f, size: f32, sway: f32) -> Footprint {
  let fromEye = low * view.eye.w - plane.eye;
  let farthest = max(abs(fromEye.xy), abs(high * view.eye.w - plane.eye.xy));
  let growth = cornerGrowth(vec3f(farthest, fromEye.z), size);
  let sides = high - low.xy + 2.0 * growth;
  let a = plane.pixelFromPlane * vec3f(low.xy - growth, low.z) + plane.pixelOfOrigin;
  let b = a + plane.pixelFromPlane[0] * sides.x;
  let c = a + plane.pixelFromPlane[1] * sides.y;
  let d = b + plane.pixelFromPlane[1] * sides.y;
  let pixels = mat4x2f(pixelOf(a), pixelOf(b), pixelOf(c), pixelOf(d));
  let nearest = min(min(a.z, b.z), min(c.z, d.z)) - sway;
  // At the picture's edge, a move in depth counts too.
  let slack = SNAP + 2.5 * sway / (apparentViewDepth(max(nearest, NEAR)) * view.pixelAngle);
  return Footprint(
    min(min(pixels[0], pixels[1]), min(pixels[2], pixels[3])) - slack,
    max(max(pixels[0], pixels[1]), max(pixels[2], pixels[3])) + slack,
    nearest,
    max(max(a.z, b.z), max(c.z, d.z)) + sway,
  );
}

// Takes room for some quads in a draw, and returns where it starts.
fn takeRoom(which: u32, count: u32) -> u32 {
  if count == 0u { return 0u; }
  let place = atomicAdd(&draws[drawIndex(which)].quads, count);
  let newRuns = (place + count + RUN_QUADS - 1u) / RUN_QUADS - (place + RUN_QUADS - 1u) / RUN_QUADS;
  if newRuns != 0u { atomicAdd(&draws[drawIndex(which)].instanceCount, newRuns); }
  return place;
}

// `id` is the invocation's. `near` and `distant` have a bit for each of its quads.
fn append(id: u32, near: u32, distant: u32) {
  var front = takeRoom(NEAR_QUADS, countOneBits(near));
  var back = arrayLength(&visibleQuads) - 1u - takeRoom(DISTANT_QUADS, countOneBits(distant));
  var quad = id * CULLED_QUADS;
  for (var bit = 1u; bit != 0u && bit <= (near | distant); bit += bit) {
    let isNear = (near & bit) != 0u;
    if ((near | distant) & bit) != 0u { visibleQuads[select(back, front, isNear)] = quad; }
    front += u32(isNear);
    back -= u32((distant & bit) != 0u);
    quad++;
  }
}

fn appendCutouts(id: u32, bits: u32) {
  if bits == 0u { return; }
  let back = &draws[drawIndex(BACK_PAGES)];
  let count = countOneBits(bits);
  var place = atomicAdd(&(*back).cutouts, count);
  atomicAdd(&(*back).quads, count);
  if (place + count + PAGE_QUADS - 1u) / PAGE_QUADS != (place + PAGE_QUADS - 1u) / PAGE_QUADS { atomicAdd(&(*back).instanceCount, 1u); }
  for (var left = bits; left != 0u; left &= left - 1u) {
    visibleCutouts[place] = id * CULLED_QUADS + firstTrailingBit(left);
    place++;
  }
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let listed = id.x / (PAGE_QUADS / CULLED_QUADS);
  if listed >= atomicLoad(&draws[drawIndex(FRONT_PAGES)].instanceCount) { return; }
  let entry = unpackEntry(list[listed]);
  let first = (id.x * CULLED_QUADS) % PAGE_QUADS;
  if first >= entry.count { return; }
  let phase = cullCall.phase;
  let culling = view.culling;
  let own = (1u << min(entry.count - first, CULLED_QUADS)) - 1u;
  let word = &pages[entry.page].visible[first / 32u];
  let wasVisible = (atomicLoad(word) >> (first % 32u)) & own;
  var untested = select(own, wasVisible, phase == PHASE_FIRST);
  if untested == 0u { return; }
  let screen = vec2f(pyramidShape.pixels);

  let axes = facingAxes(entry.facing);
  let m = view.pixelFromCamera;
  let plane = Plane(mat3x3f(m[0].xyz, m[1].xyz, m[2].xyz) * axes, m[3].xyz, view.eye.xyz * axes);
  let isPositive = (entry.facing & 1u) == 0u;
  let size = voxelSize(entry.level);
  let origin = vec3f(entry.origin) * axes + vec3f(0.0, 0.0, select(0.0, size, isPositive));
  let fraction = view.cameraFraction * axes;

  let isCutout = groupLayer(pages[entry.page].content & 31u) == LAYER_CUTOUT;
  let sway = select(0.0, LEAF_SWAY * 1.5, isCutout && entry.level == 0u && view.windStrength > 0.0);
  // A voxel short, so that no quad of a page that cull.wgsl took for distant counts as near.
  let cutoutsEnd = select(view.distantFrom - 2.0 * size, 1e30, (culling & CULL_KEEPS_HOLES) != 0u);
  let distantFrom = select(view.distantFrom, cutoutsEnd, isCutout);

  var visible = 0u;
  var drawn = 0u;
  var distant = 0u;
  while untested != 0u {
    let bit = untested & (0u - untested);
    untested ^= bit;
    let quad = quads[entry.page * PAGE_QUADS + first + firstTrailingBit(bit)].x;
    let corner = origin + (lowCell(quad) * axes) * size;
    let low = corner - fraction;
    let print = footprintOf(plane, low, (corner.xy + (highCell(quad).xy + 1.0) * size) - fraction.xy, size, sway);
    let isAhead = print.nearest > NEAR;
    let beyondEye = low.z * view.eye.w - plane.eye.z;
    let isTurnedAway = select(-beyondEye, beyondEye, isPositive) > sway;
    let isOutside = print.farthest < 0.0 || (isAhead && (any(print.high < vec2f()) || any(print.low > screen)));
    var shows = !(isTurnedAway && (culling & CULL_FACING) != 0u) && !(isOutside && (culling & CULL_FRUSTUM) != 0u);
    if shows && isAhead && phase == PHASE_SECOND { shows = !isOccluded(print.low, print.high, print.nearest); }
    // A quad that falls between the centres of pixels stays visible, or a moving camera would leave holes in the
    // first phase, through which the pyramid hides nothing.
    let isBetweenPixels = isAhead && any(floor(print.low + 0.5) == floor(print.high + 0.5));
    visible |= select(0u, bit, shows);
    drawn |= select(0u, bit, shows && !(isBetweenPixels && (culling & CULL_OCCLUSION) != 0u));
    distant |= select(0u, bit, print.nearest >= distantFrom);
  }

  if phase == PHASE_SECOND {
    drawn &= ~wasVisible;
    if visible != wasVisible { atomicXor(word, (visible ^ wasVisible) << (first % 32u)); }
  }
  let near = drawn & ~distant;
  append(id.x, select(near, 0u, isCutout), drawn & distant);
  appendCutouts(id.x, select(0u, near, isCutout));
}
