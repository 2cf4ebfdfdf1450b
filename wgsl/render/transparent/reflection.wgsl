import constants::FX_REFLECTIONS;
import package::common::frame::{apparentDepth, frame, isOn, isOnScreen};
import package::common::gbuffer::loadDepth;
import package::render::lights::radiance::sampleRadiance;

// A ray that has been through `frame.pixelFromCamera`.
struct ScreenRay {
  start: vec3f,
  direction: vec3f,
}

// The pixel and the depth. What lies just beside the picture is much like its edge, and a better guess than the sky.
fn pointAlong(ray: ScreenRay, distance: f32) -> vec3f {
  let point = ray.start + ray.direction * distance;
  let pixel = point.xy / apparentDepth(point.z);
  return vec3f(clamp(pixel.x, 0.5, frame.pixels.x - 0.5), pixel.y, point.z);
}

// How far behind the surface on screen a point lies. Negative in front of it, before the sky or off the screen.
fn depthBehind(point: vec3f) -> f32 {
  if point.z <= 0.0 || !isOnScreen(point.xy) { return -1.0; }
  let depth = loadDepth(vec2i(point.xy));
  return select(point.z - depth, -1.0, depth == 0.0);
}

// What a ray from a mirror meets on screen, and in alpha how sure that is. Its strides grow, so that a few
// reach both the near bank and the far mountains.
fn traceReflection(start: vec3f, direction: vec3f, jitter: f32) -> vec4f {
  if !isOn(FX_REFLECTIONS) { return vec4f(); }
  let ray = ScreenRay((frame.pixelFromCamera * vec4f(start, 1.0)).xyz, (frame.pixelFromCamera * vec4f(direction, 0.0)).xyz);
  let first = 0.25 + length(start) * 0.015;
  let growth = exp(log(max(frame.viewDistance * 0.8 / first, 2.0)) / f32(frame.reflectionSamples));
  var near = 0.0;
  var far = first * (1.0 + (growth - 1.0) * jitter * 0.25);
  for (var i = 0; i < frame.reflectionSamples; i++) {
    // The march has a loop of its own, so that pixels side by side go on to the halving together.
    for (; i < frame.reflectionSamples && depthBehind(pointAlong(ray, far)) <= 0.0; i++) {
      near = far;
      far *= growth;
    }
    if i == frame.reflectionSamples { break; }
    let stride = far - near;
    for (var halving = 0; halving < 4; halving++) {
      let middle = (near + far) * 0.5;
      if depthBehind(pointAlong(ray, middle)) > 0.0 { far = middle; } else { near = middle; }
    }
    let hit = pointAlong(ray, far);
    // A ray that only passes behind something has not met it.
    if depthBehind(hit) < stride * 0.8 + 1.0 {
      let border = min(hit.y, frame.pixels.y - hit.y) / frame.pixels.y;
      return vec4f(sampleRadiance(hit.xy), smoothstep(0.0, 0.05, border));
    }
    near = far;
    far *= growth;
  }
  return vec4f();
}
