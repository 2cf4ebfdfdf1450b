// Draws the transparent faces that lie behind the last layer peeled and before the opaque ones. The depth test
// keeps the nearest. Under DEEP they all multiply into one tint instead. Its logarithm is added up in
// whole steps, which no order can change.
import constants::{FACING_ANY, MATERIAL_FLUID, MATERIAL_FROSTED, SLOT_SLOPED};
import package::common::color::{linearFromSrgb, unpackColor};
import package::common::frame::{apparentDepth, frame, pixelPoint, pixelRay};
import package::common::gbuffer::loadDepth;
import package::common::view::{fromEye, recede, view};
import package::render::faces::blocks::emissionOf;
import package::render::faces::corner::quadCorner;
import package::render::transparent::peeled::{DEEP_RANGE, packPeeled, PEELED_FLOWING, PEELED_FLUID, PEELED_FROSTED, PEELED_GLOWING, PEELED_TINTED_TOP, transmittance};
import package::render::faces::pull::{fitDepth, loadEntry, loadQuad};
import package::render::faces::texel::sampleTexel;

var lastPeeled: texture_2d<u32>;

// Water takes its colour from its depth, which a layer that is not peeled does not tell. Its surface alone is faint.
const DEEP_FLUID_ALPHA = 0.15;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) uv: vec2f,
  // The face's normal, and the distance of its plane from the camera along that.
  @location(1) @interpolate(flat, either) plane: vec4f,
  // Tile, colour and traits.
  @location(2) @interpolate(flat, either) data: vec3u,
}

fn nearestFacing(normal: vec3f) -> u32 {
  let size = abs(normal);
  let axis = select(select(2u, 0u, size.x >= size.z), 1u, size.y >= max(size.x, size.z));
  return 2u * axis + u32(normal[axis] < 0.0);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  var out: Varyings;
  out.clip = vec4f(2.0, 2.0, 2.0, 1.0);
  let entry = loadEntry(instance);
  if (index >> 2u) >= entry.count { return out; }
  let quad = loadQuad(entry.page, index >> 2u);
  let corner = quadCorner(entry, quad, index & 3u);
  let material = corner.material;
  let isFluid = (material.flags & MATERIAL_FLUID) != 0u;
  var position = corner.position;
  // A coarse sea fills whole voxels, and its surface is brought down to where it really is.
  let aboveSea = position.y - frame.seaHeight;
  if isFluid && entry.level > 0u && aboveSea > -0.01 && aboveSea < f32(1u << entry.level) - 0.5 {
    position.y = frame.seaHeight;
  }
  let distance = dot(position, corner.normal);
  let fromEyeDistance = dot(fromEye(position), corner.normal);
  let isBack = fromEyeDistance >= 0.0;
  // Only a fluid shows its far side, which says where the ray leaves it.
  @if(DEEP) if isBack { return out; }
  if isBack && !isFluid { return out; }

  // Quads are grown against pinholes. Their overlap is in one plane, and so counts as one layer.
  @if(!DEEP) position += (corner.outU + corner.outV) * min(length(fromEye(position)) * view.growth * 2.0, 0.2);
  // A fluid's far side comes just before the face of the glass that holds it.
  let advance = select(0.0, 0.002, isBack);
  out.clip = fitDepth(recede(view.clipFromCamera * vec4f(position, 1.0), -advance));
  out.uv = corner.uv - vec2f(0.0, select(0.0, view.flow * 2.0, isFluid));
  out.plane = vec4f(corner.normal, distance - advance * fromEyeDistance);
  var traits = nearestFacing(corner.normal) | select(0u, PEELED_FLUID, isFluid);
  if traits == (PEELED_FLUID | 2u) && material.distant >= 0x10000000u { traits = PEELED_FLUID | PEELED_TINTED_TOP; }
  traits |= select(0u, PEELED_FROSTED, (material.flags & MATERIAL_FROSTED) != 0u) | select(0u, PEELED_GLOWING, emissionOf(material) > 0u);
  if isFluid && entry.facing == FACING_ANY && ((quad.y >> 24u) & 63u) == SLOT_SLOPED && emissionOf(material) == 0u {
    traits |= PEELED_FLOWING;
    // Its texture runs downhill, by whole tiles before `flow` wraps.
    let downhill = round(corner.normal.xz / (length(corner.normal.xz) + 0.001) * 20.0);
    out.uv -= view.flow * select(vec2f(0.0, 40.0), downhill, corner.normal.y > 0.1);
  }
  out.data = vec3u(material.tile, material.color, traits);
  return out;
}

struct Output {
  @if(!DEEP) @location(0) peeled: vec2u,
  @if(DEEP) @location(0) tint: vec4f,
}

@fragment
fn fragment(in: Varyings) -> Output {
  // From the plane, so that every quad in it gives the same depth to the last bit.
  let depth = (in.plane.w - dot(pixelPoint(in.clip.xy, 0.0), in.plane.xyz)) / dot(pixelRay(in.clip.xy), in.plane.xyz);
  let inside = pixelPoint(in.clip.xy, depth) - in.plane.xyz * 0.25;
  let color = sampleTexel(in.data.x, 0u, in.uv, vec4f(dpdx(in.uv), dpdy(in.uv)), true, inside).maps.color * unpackColor(in.data.y);
  let pixel = vec2i(in.clip.xy);
  let opaque = loadDepth(pixel);
  // Before the first layer this is a single empty texel. After it, an empty pixel has nothing more to peel.
  let size = vec2i(textureDimensions(lastPeeled));
  let last = bitcast<f32>(textureLoad(lastPeeled, min(pixel, size - 1), 0).x);
  if (last == 0.0 && size.x > 1) || !(depth > last + apparentDepth(last) * 0.0002) || (opaque > 0.0 && depth > opaque) { discard; }
  @if(!DEEP) return Output(packPeeled(depth, color, in.data.z));
  @if(DEEP) return Output(vec4f(floor(-log(transmittance(linearFromSrgb(color.rgb), color.a * select(1.0, DEEP_FLUID_ALPHA, (in.data.z & PEELED_FLUID) != 0u)) + 0.001) * (255.0 / DEEP_RANGE)) / 255.0, 0.0));
}
