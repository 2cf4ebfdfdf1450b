// Draws all instances of one part again, and tells where on the screen each point that shows was in the last frame.
import package::common::frame::frame;
import package::common::gbuffer::loadDepth;
import package::common::view::{view, viewDepth};
import package::render::entities::instances::{cameraFromVertex, instanceTexel, isBlended, localPoint, NOWHERE, scaleOf};
import package::render::post::history::{lastPixelOf, packMotion};

struct Varyings {
  @builtin(position) clip: vec4f,
  // Where it was in camera space, and its depth now.
  @location(0) last: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let traits = instanceTexel(instance, 3u);
  let local = localPoint(index);
  let position = local * cameraFromVertex(index, instance, 0u);
  let clip = select(view.clipFromCamera * vec4f(position, 1.0), NOWHERE, isBlended(traits));
  return Varyings(clip, vec4f(local * cameraFromVertex(index, instance, 1u), viewDepth(position * scaleOf(traits))));
}

@fragment
fn fragment(in: Varyings) -> @location(0) u32 {
  // It is hidden, or has a hole here.
  let shown = loadDepth(vec2i(in.clip.xy));
  if abs(in.last.w - shown) > shown * 0.0005 + 0.002 { discard; }
  return packMotion(lastPixelOf(in.last.xyz) - (in.clip.xy - frame.jitter) * frame.shownPixels / frame.pixels);
}
