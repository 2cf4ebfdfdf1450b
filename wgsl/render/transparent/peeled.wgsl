// A transparent face at one pixel, as a peeled layer holds it: the float bits of its linear depth, 0 where there
// is none, and then the rest.

struct Peeled {
  depth: f32,
  // sRGB, and how much of the face's own colour shows.
  color: vec4f,
  // Along the nearest axis, out of the block.
  normal: vec3f,
  isFluid: bool,
  isFrosted: bool,
  isGlowing: bool,
  // A fluid that does not fill its block.
  isFlowing: bool,
  // The top of a fluid whose colour changes from place to place, and colours its depths.
  isTinted: bool,
}

// The tint of the layers that are not peeled goes down to e to the minus this.
const DEEP_RANGE = 4.0;

// In place of a facing.
const PEELED_TINTED_TOP = 6u;
const PEELED_FLUID = 8u;
const PEELED_FROSTED = 16u;
const PEELED_GLOWING = 32u;
// No bit is left for it, so a fluid cannot both glow and be frosted.
const PEELED_FLOWING = PEELED_FLUID | PEELED_FROSTED | PEELED_GLOWING;

// `traits` is the facing, with the `PEELED_` bits.
fn packPeeled(depth: f32, color: vec4f, traits: u32) -> vec2u {
  let parts = vec4u(color * vec4f(127.0, 127.0, 127.0, 31.0) + 0.5);
  return vec2u(bitcast<u32>(depth), parts.x | (parts.y << 7u) | (parts.z << 14u) | (parts.w << 21u) | (traits << 26u));
}

fn unpackPeeled(bits: vec2u) -> Peeled {
  let parts = vec4u(bits.y, bits.y >> 7u, bits.y >> 14u, bits.y >> 21u) & vec4u(127u, 127u, 127u, 31u);
  let traits = bits.y >> 26u;
  let isTinted = (traits & 7u) == PEELED_TINTED_TOP;
  let isFlowing = traits >= PEELED_FLOWING;
  let normal = vec3f(vec3u(select((traits >> 1u) & 3u, 1u, isTinted)) == vec3u(0u, 1u, 2u)) * (1.0 - 2.0 * f32(traits & 1u));
  return Peeled(
    bitcast<f32>(bits.x),
    vec4f(parts) / vec4f(127.0, 127.0, 127.0, 31.0),
    normal,
    (traits & PEELED_FLUID) != 0u,
    (traits & PEELED_FROSTED) != 0u && !isFlowing,
    (traits & PEELED_GLOWING) != 0u && !isFlowing,
    isFlowing,
    isTinted,
  );
}

// What a face lets through. Even a faint colour tints strongly, as stained glass does.
fn transmittance(linear: vec3f, alpha: f32) -> vec3f {
  let hue = linear / max(max(linear.r, linear.g), max(linear.b, 0.02));
  return mix(vec3f(1.0), hue, min(alpha * 3.2, 0.96)) * (1.0 - alpha * alpha);
}
