// One pixel keeps one column of the page for casting shadows: a bit for each cell of a coarser grid.
import constants::{CASTER_SHIFT, CLASS_FLUID, FINE_CLASS_SHIFT};
import package::diorama::page::{loadVoxel, page};
import package::diorama::quad::{clipFromShare, unitCorner};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return clipFromShare((vec2f(page.slots.xy) + unitCorner(index)) / vec2f(page.pool), 0.0);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec2u {
  let coarser = max(page.shift, CASTER_SHIFT) - CASTER_SHIFT;
  let middle = (1i << coarser) >> 1u;
  let plan = ((vec2i(at.xy) - page.slots.xy * (page.side >> coarser)) << vec2u(coarser)) + middle;
  var bits = vec2u();
  for (var cell = 0; (cell << coarser) + middle < page.top; cell++) {
    let voxel = loadVoxel(vec3i(plan.x, (cell << coarser) + middle, plan.y));
    let bit = u32(voxel != 0u && (voxel >> FINE_CLASS_SHIFT) < CLASS_FLUID) << u32(cell & 31);
    bits |= vec2u(u32(cell < 32), u32(cell >= 32)) * bit;
  }
  return bits;
}
