// One instance draws one page into the shadow map, as a stack of sheets across the light's largest axis.
import constants::{CASTER_SHIFT, NO_SLOT};
import package::diorama::listed::{iso, loadListed, pool, slotPlace};
import package::diorama::quad::unitCorner;

struct Caster {
  clipFromCamera: mat4x4f,
  axis: i32,
  // 1 or -1: which way along it the light lies.
  sign: i32,
}

var<uniform> caster: Caster;
// Written by occupy.wgsl.
var pageCasters: texture_2d<u32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) cell: vec3f,
  // The slot's corner, and the cells along it.
  @location(1) @interpolate(flat, either) slot: vec3i,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let listed = loadListed(instance);
  let shift = min(pool.shift, CASTER_SHIFT);
  let cells = pool.size << shift;
  // Those nearest the light come first, and hide the rest.
  let sheet = select(i32(index / 6u), cells - 1 - i32(index / 6u), caster.sign > 0);
  let flat = vec3f(f32(sheet) + 0.5, unitCorner(index % 6u) * f32(cells));
  let cell = select(select(flat, flat.zxy, caster.axis == 1), flat.yzx, caster.axis == 2);
  let position = vec3f(listed.corner) - iso.centreFraction + cell / f32(1u << shift);
  let slot = listed.slots & 0xffffu;
  let clip = select(caster.clipFromCamera * vec4f(position, 1.0), vec4f(2.0, 2.0, 2.0, 1.0), slot == NO_SLOT);
  return Varyings(clip, cell, vec3i(slotPlace(slot) * cells, cells));
}

@fragment
fn fragment(in: Varyings) {
  let cell = clamp(vec3i(in.cell), vec3i(), vec3i(in.slot.z - 1));
  let bits = textureLoad(pageCasters, in.slot.xy + cell.xz, 0);
  if ((select(bits.x, bits.y, cell.y >= 32) >> u32(cell.y & 31)) & 1u) == 0u { discard; }
}
