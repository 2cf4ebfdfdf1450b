// Twin of src/terrain/classic/land/noise.ts. Gradient noise in fixed point: positions in sixteenths of a block, a
// wavelength of 2^shift sixteenths, and results of about ±8,192. No product passes 31 bits.
import package::terrain::hash::{mix2, stir};

const ONE = 32768;

// How far across its cell a position is, in 32,768ths.
fn cellFraction(position: i32, shift: u32) -> i32 {
  return i32((u32(position) << (32u - shift)) >> 17u);
}

fn fade(t: i32) -> i32 {
  return (((t * t) >> 15u) * (3 * ONE / 2 - t)) >> 14u;
}

fn blend(a: i32, b: i32, t: i32) -> i32 {
  return a + (((b - a) * t) >> 15u);
}

// The hash's bytes are the gradient, each from -128 to 127.
fn slope2(hash: u32, x: i32, z: i32) -> i32 {
  return ((i32(hash) >> 24u) * x + (i32(hash * 256u) >> 24u) * z) >> 8u;
}

fn noise2(seed: u32, x: i32, z: i32, shift: u32) -> i32 {
  let cx = x >> shift;
  let cz = z >> shift;
  let fx = cellFraction(x, shift);
  let fz = cellFraction(z, shift);
  let tx = fade(fx);
  let near = blend(slope2(stir(mix2(seed, cx, cz)), fx, fz), slope2(stir(mix2(seed, cx + 1, cz)), fx - ONE, fz), tx);
  let far = blend(
    slope2(stir(mix2(seed, cx, cz + 1)), fx, fz - ONE),
    slope2(stir(mix2(seed, cx + 1, cz + 1)), fx - ONE, fz - ONE),
    tx,
  );
  return blend(near, far, fade(fz));
}
