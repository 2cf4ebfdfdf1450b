// Lights the G-buffer, and draws the sky where it is empty. Under PLAIN it goes straight to the screen. Under PHOTO the
// sky casts shadows and light bounces.
import constants::{FX_BOUNCE, FX_DYNAMIC, FX_GRADING, FX_HIGHLIGHTS, FX_MATERIALS, FX_SLOPES, FX_SSAO, FX_STAINED_LIGHT};
import constants::{FX_TEMPORAL, FX_TRANSLUCENCY, FX_WEATHER};
import package::common::color::{encodeRadiance, linearFromSrgb, luminance};
import package::common::frame::{frame, isOn, pixelPoint, pixelRay, pixelSize};
import package::common::gbuffer::{loadAlbedo, loadDepth, surfaces};
import package::common::screen::screenCorner;
import package::common::surface::{isBumped, isWindow, KIND_FOLIAGE, KIND_GROUND, KIND_SOLID, unpackSurface};
import package::photo::gathered::gatheredLight;
import package::render::sky::fog::{fadeAt, withAir};
import package::render::lights::land::{isSeaBed, loadSlope, slopeShare};
import package::render::lights::dynamic::withDynamicLight;
import package::render::lights::ambient::upsampleAmbient;
import package::render::sky::noise::sampleNoise;
import package::render::shadows::panes::throughPanes;
import package::render::lights::shading::{emitted, gatherLight, Light, withGloss};
import package::render::shadows::shadows::shadows;
import package::render::sky::sky::sky;
import package::render::post::tone::displayColor;
import package::render::sky::weather::{exposure, weather};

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

// The light of lamps, and a cavern's glow, do not come from the sky.
@if(PHOTO)
fn ambientOfPhoto(pixel: vec2i, normal: vec3f, color: vec3f, corners: f32, light: Light) -> vec3f {
  let share = (1.0 - sky.enclosed) * light.skyShare / (light.skyShare + light.lamplight * 2.0 + 0.02);
  return mix(light.ambient * corners, gatheredLight(pixel, normal, color, corners, light.ambient), share);
}

// The radiance that leaves a surface, and how much of the sky and of the sun reaches it.
struct Lit {
  radiance: vec3f,
  skyShare: f32,
  visibility: f32,
}

fn lightSurface(at: vec2f, position: vec3f, depth: f32) -> Lit {
  let pixel = vec2i(at);
  let bits = textureLoad(surfaces, pixel, 0).x;
  var surface = unpackSurface(bits);
  let normal = surface.normal;
  if isOn(FX_MATERIALS) && isBumped(bits) { surface.normal = select(vec3f(), sign(normal), abs(normal) > vec3f(0.705)); }
  let lean = select(vec3f(), normal - surface.normal, isOn(FX_MATERIALS));
  var ambientLight = vec4f(0.0, 0.0, 0.0, 1.0);
  @if(!PHOTO) if isOn(FX_SSAO | FX_BOUNCE) { ambientLight = upsampleAmbient(at, position, surface.normal); }
  var slope = vec4f();
  var evenness = 0.0;
  if isOn(FX_SLOPES) && surface.kind != KIND_SOLID { slope.w = slopeShare(position, depth); }
  if isOn(FX_SLOPES) && slope.w > 0.0 {
    let around = loadSlope(at);
    // A wood keeps more of its own faces than the ground, and is dark between its crowns.
    let isWood = surface.kind == KIND_FOLIAGE;
    ambientLight.a *= mix(1.0, saturate(1.0 + (around.a - 0.1) * select(0.5, 1.5, isWood)), slope.w);
    slope = vec4f(around.xyz, slope.w * select(0.92, 0.6, isWood));
    // Water evens out the light, so no step of its bed is drawn as a line.
    if isSeaBed(position) {
      evenness = slope.w / 0.92;
      slope = vec4f(normalize(around.xyz + vec3f(0.0, 2.0, 0.0)), evenness);
    }
  }
  var light = gatherLight(position, surface, lean, slope, depth, shadows.samples);
  if isOn(FX_STAINED_LIGHT) && light.visibility > 0.0 { light.direct *= throughPanes(position, at); }

  let stored = loadAlbedo(pixel);
  var color = linearFromSrgb(stored.rgb);
  if isOn(FX_GRADING) && surface.kind != KIND_SOLID { color *= landTint(position, depth, surface.kind); }
  var wet = 0.0;
  if isOn(FX_WEATHER) && surface.emission == 0u && position.y > frame.seaHeight - 0.02 {
    let reached = exposure(position, surface.normal, light.skyShare);
    let patches = sampleNoise(frame.camera.xz + position.xz, 64.0, pixelSize(depth) * 2.0).x;
    let up = mix(surface.normal.y, slope.y, slope.w);
    wet = reached * weather.wetness * select(0.5, smoothstep(0.3, 0.55, patches) * 0.6 + 0.4, up > 0.9);
    let snow = reached * smoothstep(0.3, 0.7, up) * smoothstep(0.0, 0.25, weather.snowCover * 1.1 - patches);
    color = mix(color * (1.0 - 0.45 * wet), vec3f(0.78, 0.8, 0.84) + color * 0.15, snow);
  }
  let open = mix((0.28 + 0.72 * stored.a * stored.a) * ambientLight.a, 1.0, evenness);
  @if(PHOTO) var radiance = color * (ambientOfPhoto(pixel, surface.normal, color, open, light) + light.direct * ambientLight.a);
  @if(!PHOTO) var radiance = color * (light.ambient * open + light.direct * (0.6 + 0.4 * open) + ambientLight.rgb);
  if isOn(FX_TRANSLUCENCY) && surface.kind == KIND_FOLIAGE {
    let through = max(dot(normalize(pixelRay(at)), sky.light), 0.0);
    radiance += color * sky.direct * vec3f(1.25, 1.3, 0.4) * (light.visibility * open * through * through * through);
  }
  let finish = max(select(0u, bits >> 28u, isOn(FX_MATERIALS | FX_HIGHLIGHTS) && !isWindow(bits)), u32(wet * select(4.0, 7.4, surface.kind == KIND_SOLID)));
  if isOn(FX_MATERIALS | FX_HIGHLIGHTS | FX_WEATHER) && finish > 0u {
    radiance = withGloss(radiance, color, finish, normal, normalize(pixelRay(at)), light);
  }

  // By moonlight the eye sees little colour, and all of it blue: in the shadows too, but not near a lamp.
  let tint = min(sky.moonlight * 0.55, 1.0) * light.skyShare / (1.0 + light.lamplight * 4.0);
  radiance = mix(radiance, luminance(radiance) * vec3f(0.62, 1.1, 2.3), tint);

  if surface.emission > 0u {
    var glow = emitted(color, surface.emission);
    // A glowing sheet, such as lava, has crusts and hot spots that no tile could hold.
    if isOn(FX_GRADING) && surface.kind == KIND_GROUND { glow *= heat(position, depth); }
    if isOn(FX_GRADING) && isWindow(bits) {
      let day = saturate(light.skyShare * 3.0) * smoothstep(0.02, 0.2, sky.sun.y) * (1.0 - sky.enclosed);
      let pane = smoothstep(0.25, 0.45, color.r);
      glow = mix(glow, mix(radiance * 0.7, sky.ambient * vec3f(0.1, 0.15, 0.19), pane), day);
      radiance *= 1.0 - day * pane;
    }
    radiance = radiance * 0.3 + glow;
    color *= 0.3;
  }
  if isOn(FX_DYNAMIC) { radiance = withDynamicLight(radiance, at, position, normal, color); }
  return Lit(radiance, light.skyShare, light.visibility);
}

// Alpha tells compose.wgsl where the sun reaches a bed under water.
fn radianceAt(at: vec2f) -> vec4f {
  let depth = loadDepth(vec2i(at));
  var lit: Lit;
  var distance = 1e6;
  var fade = 1.0;
  if depth != 0.0 {
    let position = pixelPoint(at, depth);
    lit = lightSurface(at, position, depth);
    distance = length(position);
    fade = fadeAt(distance);
  }
  return vec4f(withAir(lit.radiance, at, normalize(pixelRay(at)), distance, lit.skyShare, fade, true), lit.visibility);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let seen = radianceAt(at.xy);
  @if(PLAIN) return vec4f(displayColor(seen.rgb, at.xy), 1.0);
  @if(!PLAIN) return vec4f(encodeRadiance(seen.rgb).rgb, seen.a);
}
