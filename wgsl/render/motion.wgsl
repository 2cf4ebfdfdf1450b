// Draws all instances of one model again, and tells where on the screen each point that shows was in the last frame.
import package::common::frame::frame;
import package::common::gbuffer::loadDepth;
import package::common::table::tableTexel;
import package::common::view::{view, viewDepth};
import package::render::history::{lastPixelOf, packMotion};
import package::render::instances::{instanceTexel, modelVertices};

struct Varyings {
  @builtin(position) clip: vec4f,
  // Where it was in camera space, and its depth now.
  @location(0) last: vec4f,
}

fn placed(local: vec4f, instance: u32, first: u32) -> vec3f {
  return local * mat3x4f(
    bitcast<vec4f>(instanceTexel(instance, first)),
    bitcast<vec4f>(instanceTexel(instance, first + 1u)),
    bitcast<vec4f>(instanceTexel(instance, first + 2u)),
  );
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let local = vec4f(bitcast<vec3f>(textureLoad(modelVertices, tableTexel(2u * index), 0).xyz), 1.0);
  let position = placed(local, instance, 0u);
  return Varyings(view.clipFromCamera * vec4f(position, 1.0), vec4f(placed(local, instance, 4u), viewDepth(position)));
}

@fragment
fn fragment(in: Varyings) -> @location(0) u32 {
  if in.last.w > loadDepth(vec2i(in.clip.xy)) * 1.0005 + 0.002 { discard; }
  return packMotion(lastPixelOf(in.last.xyz) - (in.clip.xy - frame.jitter) * frame.shownPixels / frame.pixels);
}
