// Close fits of the sRGB curve, which are cheaper than `pow` and safe at zero.

fn linearFromSrgb(color: vec3f) -> vec3f {
  return color * (color * (color * 0.305306 + 0.682171) + 0.012523);
}

fn srgbFromLinear(color: vec3f) -> vec3f {
  let clamped = clamp(color, vec3f(), vec3f(1.0));
  let root = sqrt(clamped);
  let fourth = sqrt(root);
  return max(0.662003 * root + 0.684122 * fourth - 0.323584 * sqrt(fourth) - 0.022541 * clamped, vec3f());
}

fn luminance(color: vec3f) -> f32 {
  return dot(color, vec3f(0.2126, 0.7152, 0.0722));
}

fn unpackColor(bits: u32) -> vec4f {
  return vec4f(vec4u(bits, bits >> 8u, bits >> 16u, bits >> 24u) & vec4u(255u)) / 255.0;
}

// High range in ten bits a channel: as fine as the eye needs in the dark, and reaching to about 250. It takes
// half the memory of half floats, and WebGL2 can draw to it with no extension.
fn encodeRadiance(radiance: vec3f) -> vec4f {
  let positive = max(radiance, vec3f());
  return vec4f(sqrt(positive / (positive + 2.0)), 1.0);
}

fn decodeRadiance(stored: vec4f) -> vec3f {
  let share = min(stored.rgb * stored.rgb, vec3f(0.992));
  return 2.0 * share / (1.0 - share);
}
