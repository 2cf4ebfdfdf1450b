// Clears the depth within the pass's region. A pass's own clearing takes no heed of a region on WebGPU.
import package::common::screen::screenCorner;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

@fragment
fn fragment() {}
