// Finds edges by contrast, and blurs along them and never across.
import constants::FX_DIORAMA;
import package::common::color::luminance;
import package::common::frame::{frame, isOn};
import package::common::screen::screenCorner;

var display: texture_2d<f32>;
var displaySampler: sampler;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index);
}

fn tap(pixel: vec2f) -> vec3f {
  return textureSampleLevel(display, displaySampler, pixel / frame.pixels, 0.0).rgb;
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let centre = textureLoad(display, vec2i(at.xy), 0).rgb;
  // Each corner of the pixel is the mean of the four pixels around it.
  let corners = vec4f(
    luminance(tap(at.xy + vec2f(-0.5, -0.5))),
    luminance(tap(at.xy + vec2f(0.5, -0.5))),
    luminance(tap(at.xy + vec2f(-0.5, 0.5))),
    luminance(tap(at.xy + vec2f(0.5, 0.5))),
  );
  let lowest = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), luminance(centre));
  let highest = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), luminance(centre));
  // The diorama's surfaces are filtered already, and only its outlines are left.
  let strength = smoothstep(0.025, 0.07, (highest - lowest) * select(1.0, 0.25, isOn(FX_DIORAMA)));
  if strength == 0.0 { return vec4f(centre, 1.0); }

  let gradient = vec2f(dot(corners, vec4f(-1.0, 1.0, -1.0, 1.0)), dot(corners, vec4f(-1.0, -1.0, 1.0, 1.0)));
  let along = vec2f(-gradient.y, gradient.x) / (length(gradient) + 0.004);
  let near = (tap(at.xy + along * 0.5) + tap(at.xy - along * 0.5)) * 0.5;
  // The nearer an edge is to level or upright, the longer its steps are.
  let reach = min(0.5 / (min(abs(along.x), abs(along.y)) + 0.02), 2.5);
  let wide = (near + (tap(at.xy + along * reach) + tap(at.xy - along * reach)) * 0.5) * 0.5;
  let staysOnEdge = luminance(wide) >= lowest && luminance(wide) <= highest;
  return vec4f(mix(centre, select(near, wide, staysOnEdge), strength), 1.0);
}
