// One instance lays one page's image on the picture: the solid one, or under TRANSPARENT the transparent one.
import constants::{CLASS_FLUID, CLASS_FROSTED, DIORAMA_DEPTH, FINE_CLASS_SHIFT, FINE_GLOW_SHIFT, NO_SLOT};
import package::common::frame::frame;
import package::common::gbuffer::loadDepth;
import package::diorama::listed::{iso, isoProject, loadListed, pool, slotPlace};
import package::diorama::packing::{sevenBits, withSevenBits};
import package::diorama::quad::{clipFromShare, unitCorner};
import package::diorama::waves::marchWaves;
import package::render::transparent::peeled::{packPeeled, PEELED_FLUID, PEELED_FROSTED};

var pageImages: texture_2d<u32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  // The image's corner: among the texels of the whole view, and in the pool.
  @location(0) @interpolate(flat, either) corners: vec4i,
  // Of the page's bottom, in blocks above the centre.
  @location(1) @interpolate(flat, either) bottom: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let listed = loadListed(instance);
  @if(TRANSPARENT) let slot = listed.slots >> 16u;
  @if(!TRANSPARENT) let slot = listed.slots & 0xffffu;
  let side = pool.size << pool.shift;
  let corner = isoProject(vec3f((listed.corner << vec3u(pool.shift)) + side / 2)) - f32(side);
  let texel = corner - 1.0 + unitCorner(index) * f32(2 * side + 2);
  let pixel = (texel / f32(1u << pool.shift) - isoProject(iso.centreFraction)) * iso.scale;
  // Of two pages on one ray, the one whose corner is nearer is nearer throughout.
  let nearness = f32(dot(listed.corner, vec3i(iso.toward.x, 1, iso.toward.y)));
  let clip = clipFromShare(pixel / frame.pixels + 0.5, 0.5 + nearness / (2.0 * DIORAMA_DEPTH));
  let corners = vec4i(vec2i(corner), slotPlace(slot) * 2 * side);
  return Varyings(select(clip, vec4f(2.0, 2.0, 2.0, 1.0), slot == NO_SLOT), corners, f32(listed.corner.y) - iso.centreFraction.y);
}

struct Output {
  // The voxel, its normal and the float bits of its depth.
  @if(!TRANSPARENT) @location(0) laid: vec4u,
  @if(TRANSPARENT) @location(0) pane: vec2u,
}

// Where a texel is not a whole number of pixels, courses of brick and shingle would beat against the pixels. So
// colour and normal are blended with those of the texels that share the pixel, if they are of the same surface.
// `offset` is from the middle of `texel` to that of the pixel.
fn blendTexels(hit: vec2u, texel: vec2i, offset: vec2f, corner: vec2i, last: vec2i) -> vec2u {
  let footprint = min(f32(1u << pool.shift) / iso.scale, 1.0);
  let share = max((abs(offset) - 0.5) / footprint + 0.5, vec2f());
  let toward = vec2i(sign(offset));
  var total = (1.0 - share.x) * (1.0 - share.y);
  var color = sevenBits(hit.x) * total;
  var normal = sevenBits(hit.y) * total;
  for (var i = 1; i < 4; i++) {
    let step = vec2i(i & 1, i >> 1u);
    let other = textureLoad(pageImages, corner + clamp(texel + step * toward, vec2i(), last), 0).xy;
    let isSame = (other.x >> FINE_GLOW_SHIFT) == (hit.x >> FINE_GLOW_SHIFT) && abs(i32(other.y >> 21u) - i32(hit.y >> 21u)) < 16;
    let parts = select(1.0 - share, share, step == vec2i(1));
    let weight = select(0.0, parts.x * parts.y, isSame);
    color += sevenBits(other.x) * weight;
    normal += sevenBits(other.y) * weight;
    total += weight;
  }
  return vec2u(withSevenBits(hit.x, color / total), withSevenBits(hit.y, normal / total));
}

@fragment
fn fragment(in: Varyings) -> Output {
  let fineness = f32(1u << pool.shift);
  let blocks = (in.clip.xy - frame.pixels * 0.5) / iso.scale;
  // The same sum for every page, so that rounding opens no crack between two.
  let point = (blocks + isoProject(iso.centreFraction)) * fineness;
  let texel = vec2i(floor(point + 0.01)) - in.corners.xy;
  let last = vec2i(2 * (pool.size << pool.shift) - 1);
  let hit = textureLoad(pageImages, in.corners.zw + clamp(texel, vec2i(), last), 0).xy;
  if hit.x == 0u || any(texel < vec2i()) || any(texel > last) { discard; }
  var height = in.bottom + f32(hit.y >> 21u) * 0.25 / fineness;
  @if(TRANSPARENT) if (hit.x >> FINE_CLASS_SHIFT) == CLASS_FLUID && ((hit.y >> 7u) & 127u) == 65u {
    let toward = vec2f(iso.toward);
    height -= marchWaves(vec2f(toward.y, -toward.x) * blocks.x * 0.5 + toward * (blocks.y + height));
  }
  let depth = DIORAMA_DEPTH - (3.0 * height + 2.0 * blocks.y) * 0.57735027;
  @if(!TRANSPARENT) {
    let blended = blendTexels(hit, texel, point - floor(point + 0.01) - 0.5, in.corners.zw, last);
    return Output(vec4u(blended, bitcast<u32>(depth), 0u));
  }
  @if(TRANSPARENT) {
    let opaque = loadDepth(vec2i(in.clip.xy));
    if opaque > 0.0 && opaque <= depth { discard; }
    let normal = vec3i(vec3u(hit.y, hit.y >> 7u, hit.y >> 14u) & vec3u(127u)) - 64;
    let kind = hit.x >> FINE_CLASS_SHIFT;
    var traits = u32(2 * abs(normal.y) + 4 * abs(normal.z)) + u32(any(normal < vec3i()));
    traits |= select(0u, PEELED_FLUID, kind == CLASS_FLUID) | select(0u, PEELED_FROSTED, kind == CLASS_FROSTED);
    return Output(packPeeled(depth, vec4f(sevenBits(hit.x) / 127.0, f32((hit.x >> FINE_GLOW_SHIFT) & 15u) / 15.0), traits));
  }
}
