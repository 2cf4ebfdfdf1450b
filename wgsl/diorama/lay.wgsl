// One instance lays one page's image on the picture: the solid one, or under PANES the transparent one.
import constants::{CLASS_FLUID, CLASS_FROSTED, FINE_CLASS_SHIFT, FINE_GLOW_SHIFT, NO_SLOT, ORTHO_DEPTH};
import package::common::frame::frame;
import package::common::gbuffer::loadDepth;
import package::diorama::listed::{iso, isoProject, loadListed, pool, slotPlace};
import package::diorama::quad::{clipFromShare, unitCorner};
import package::diorama::waves::marchWaves;
import package::render::pane::{packPane, PANE_FLUID, PANE_FROSTED};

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
  @if(PANES) let slot = listed.slots >> 16u;
  @if(!PANES) let slot = listed.slots & 0xffffu;
  let side = pool.size << pool.shift;
  let corner = isoProject(vec3f((listed.corner << vec3u(pool.shift)) + side / 2)) - f32(side);
  let texel = corner - 1.0 + unitCorner(index) * f32(2 * side + 2);
  let pixel = (texel / f32(1u << pool.shift) - isoProject(iso.centreFraction)) * iso.scale;
  // Of two pages on one ray, the one whose corner is nearer is nearer throughout.
  let nearness = f32(dot(listed.corner, vec3i(iso.toward.x, 1, iso.toward.y)));
  let clip = clipFromShare(pixel / frame.pixels + 0.5, 0.5 + nearness / (2.0 * ORTHO_DEPTH));
  let corners = vec4i(vec2i(corner), slotPlace(slot) * 2 * side);
  return Varyings(select(clip, vec4f(2.0, 2.0, 2.0, 1.0), slot == NO_SLOT), corners, f32(listed.corner.y) - iso.centreFraction.y);
}

struct Output {
  // The voxel, its normal and the float bits of its depth.
  @if(!PANES) @location(0) laid: vec4u,
  @if(PANES) @location(0) pane: vec2u,
}

@fragment
fn fragment(in: Varyings) -> Output {
  let fineness = f32(1u << pool.shift);
  let blocks = (in.clip.xy - frame.pixels * 0.5) / iso.scale;
  // The same sum for every page, so that rounding opens no crack between two.
  let texel = vec2i(floor((blocks + isoProject(iso.centreFraction)) * fineness + 0.01)) - in.corners.xy;
  let last = vec2i(2 * (pool.size << pool.shift) - 1);
  let hit = textureLoad(pageImages, in.corners.zw + clamp(texel, vec2i(), last), 0).xy;
  if hit.x == 0u || any(texel < vec2i()) || any(texel > last) { discard; }
  var height = in.bottom + f32(hit.y >> 21u) * 0.25 / fineness;
  @if(PANES) if (hit.x >> FINE_CLASS_SHIFT) == CLASS_FLUID && ((hit.y >> 7u) & 127u) == 65u {
    let toward = vec2f(iso.toward);
    height -= marchWaves(vec2f(toward.y, -toward.x) * blocks.x * 0.5 + toward * (blocks.y + height));
  }
  let depth = ORTHO_DEPTH - (3.0 * height + 2.0 * blocks.y) * 0.57735027;
  @if(!PANES) return Output(vec4u(hit, bitcast<u32>(depth), 0u));
  @if(PANES) {
    let opaque = loadDepth(vec2i(in.clip.xy));
    if opaque > 0.0 && opaque <= depth { discard; }
    let normal = vec3i(vec3u(hit.y, hit.y >> 7u, hit.y >> 14u) & vec3u(127u)) - 64;
    let kind = hit.x >> FINE_CLASS_SHIFT;
    var traits = u32(2 * abs(normal.y) + 4 * abs(normal.z)) + u32(any(normal < vec3i()));
    traits |= select(0u, PANE_FLUID, kind == CLASS_FLUID) | select(0u, PANE_FROSTED, kind == CLASS_FROSTED);
    let color = vec3f(vec3u(hit.x, hit.x >> 7u, hit.x >> 14u) & vec3u(127u)) / 127.0;
    return Output(packPane(depth, vec4f(color, f32((hit.x >> FINE_GLOW_SHIFT) & 15u) / 15.0), traits));
  }
}
