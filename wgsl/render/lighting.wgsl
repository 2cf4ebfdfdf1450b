// Lights the G-buffer, and draws the sky where it is empty. Under PLAIN it goes straight to the screen.
import constants::{FX_BOUNCE, FX_DYNAMIC, FX_GRADING, FX_SSAO};
import package::common::color::{encodeRadiance, linearFromSrgb, luminance};
import package::common::frame::{frame, isOn, pixelPoint, pixelRay, pixelSize};
import package::common::gbuffer::{loadAlbedo, loadDepth, loadSurface};
import package::common::screen::screenCorner;
import package::common::surface::{KIND_GROUND, KIND_SOLID};
import package::render::fog::withFog;
import package::render::lights::dynamic::dynamicLight;
import package::render::ambient::upsampleAmbient;
import package::render::noise::sampleNoise;
import package::render::shading::{emitted, gatherLight};
import package::render::shadows::shadows;
import package::render::sky::{sky, skyColor};
import package::render::tone::displayColor;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

// Broad patches of drier and lusher growth, and of lighter and darker rock, which no tile could hold.
fn landTint(position: vec3f, depth: f32, kind: u32) -> vec3f {
  let at = frame.camera.xz + position.xz;
  let footprint = pixelSize(depth) * 2.0;
  let broad = sampleNoise(at, 2048.0, footprint).x - 0.5;
  let fine = sampleNoise(at + position.y + frame.camera.y, 256.0, footprint).x - 0.5;
  let hue = select(vec3f(1.25, 0.45, 0.1), vec3f(0.4, 0.36, 0.3), kind == KIND_GROUND);
  return 1.0 + broad * hue + fine * (hue * 0.45 + 0.25);
}

fn heat(position: vec3f, depth: f32) -> vec3f {
  let at = frame.camera.xz + position.xz + frame.time * 0.0625;
  let hot = smoothstep(0.3, 0.75, sampleNoise(at, 64.0, pixelSize(depth) * 2.0).x);
  return mix(vec3f(0.13, 0.05, 0.04), vec3f(1.0, 0.62, 0.45), hot * hot);
}

fn radianceAt(at: vec2f) -> vec3f {
  let pixel = vec2i(at);
  let depth = loadDepth(pixel);
  let direction = normalize(pixelRay(at));
  if depth == 0.0 { return skyColor(direction); }
  let position = pixelPoint(at, depth);
  let stored = loadAlbedo(pixel);
  let surface = loadSurface(pixel);
  var color = linearFromSrgb(stored.rgb);
  if isOn(FX_GRADING) && surface.kind != KIND_SOLID { color *= landTint(position, depth, surface.kind); }

  let light = gatherLight(position, surface, depth, shadows.samples);
  var ambientLight = vec4f(0.0, 0.0, 0.0, 1.0);
  if isOn(FX_SSAO | FX_BOUNCE) { ambientLight = upsampleAmbient(at, position, surface.normal); }
  let open = (0.28 + 0.72 * stored.a * stored.a) * ambientLight.a;
  var radiance = color * (light.ambient * open + light.direct * (0.6 + 0.4 * open) + ambientLight.rgb);

  // By moonlight the eye sees little colour, and all of it blue: in the shadows too, but not near a lamp.
  let tint = min(sky.moonlight * 0.55, 1.0) * light.skyShare / (1.0 + light.lamplight * 4.0);
  radiance = mix(radiance, luminance(radiance) * vec3f(0.62, 1.1, 2.3), tint);

  if isOn(FX_DYNAMIC) { radiance += dynamicLight(at, position, surface.normal, color); }
  if surface.emission > 0u {
    var glow = emitted(color, surface.emission);
    // A glowing sheet, such as lava, has crusts and hot spots that no tile could hold.
    if isOn(FX_GRADING) && surface.kind == KIND_GROUND { glow *= heat(position, depth); }
    radiance = radiance * 0.3 + glow;
  }
  return withFog(radiance, direction, length(position), light.skyShare);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  @if(PLAIN) return vec4f(displayColor(radianceAt(at.xy), at.xy), 1.0);
  @if(!PLAIN) return encodeRadiance(radianceAt(at.xy));
}
