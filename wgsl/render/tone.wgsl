import constants::FX_GRADING;
import package::common::color::{luminance, srgbFromLinear};
import package::common::frame::{frame, isOn, pixelJitter};

// A toe and a long shoulder. Very bright colours lose their hue, as on film.
fn filmic(color: vec3f) -> vec3f {
  let bleached = color + luminance(color) * 0.03 * min(luminance(color), 6.0);
  let powered = bleached * (bleached + 0.1);
  return 1.02 * powered / (powered + bleached * 0.22 + 0.21);
}

// From radiance to the screen's sRGB.
fn displayColor(radiance: vec3f, pixel: vec2f) -> vec3f {
  if !isOn(FX_GRADING) { return srgbFromLinear(radiance * 0.42); }
  let mapped = filmic(radiance * (0.52 * frame.exposure));
  let pushed = mix(vec3f(luminance(mapped)), mapped, frame.saturation);
  // Less than one step of noise breaks up the bands in a smooth sky.
  return srgbFromLinear(pushed) + (pixelJitter(pixel) - 0.5) * (0.9 / 255.0);
}
