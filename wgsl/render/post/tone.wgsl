import constants::{FX_GRADING, FX_HOST_TONES};
import package::common::color::{luminance, srgbFromLinear};
import package::common::frame::{frame, isOn, pixelJitter};

// Brings a white surface at noon to about 1.
const UNGRADED_EXPOSURE = 0.42;

// A toe and a long shoulder. Very bright colours lose their hue, as on film.
fn filmic(color: vec3f) -> vec3f {
  let bleached = color + luminance(color) * 0.008 * min(luminance(color), 12.0);
  let powered = bleached * (bleached + 0.1);
  return 1.02 * powered / (powered + bleached * 0.22 + 0.21);
}

// Less than one step of noise, which breaks up the bands in a smooth sky.
fn dither(pixel: vec2f) -> f32 {
  return (pixelJitter(pixel) - 0.5) * (0.9 / 255.0);
}

// From radiance to the screen's sRGB. For a host that maps the tones itself, it is the root of `x / (x + 1)`, which
// the host can undo.
fn displayColor(radiance: vec3f, pixel: vec2f) -> vec3f {
  if isOn(FX_HOST_TONES) {
    let exposed = max(radiance * (UNGRADED_EXPOSURE * frame.exposure), vec3f());
    return sqrt(exposed / (exposed + 1.0)) + dither(pixel);
  }
  if !isOn(FX_GRADING) { return srgbFromLinear(radiance * UNGRADED_EXPOSURE); }
  let mapped = filmic(radiance * (0.52 * frame.exposure));
  // Foliage is saturated enough already, and would turn to neon.
  let greenness = max(mapped.g - max(mapped.r, mapped.b), 0.0) / (mapped.g + 0.02);
  let pushed = mix(vec3f(luminance(mapped)), mapped, frame.saturation * (1.0 - 0.42 * greenness));
  return srgbFromLinear(pushed) + dither(pixel);
}
