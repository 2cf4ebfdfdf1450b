// Twin of wgsl/terrain/noise.wgsl. Gradient noise in fixed point: positions in sixteenths of a block, a
// wavelength of 2^shift sixteenths, and results of about ±8,192. No product passes 31 bits. noise-field.ts has the
// fast forms, for many points at once.
import { hash2, hash3 } from '../../hash.ts';

export const ONE = 32768;

/** How far across its cell a position is, in 32,768ths. */
export function cellFraction(position: number, shift: number): number {
  return (position << (32 - shift)) >>> 17;
}

export function fade(t: number): number {
  return Math.imul(Math.imul(t, t) >> 15, ONE + (ONE >> 1) - t) >> 14;
}

function blend(a: number, b: number, t: number): number {
  return (a + (Math.imul(b - a, t) >> 15)) | 0;
}

/** The hash's bytes are the gradient, each from -128 to 127. */
function slope2(hash: number, x: number, z: number): number {
  return (Math.imul(hash >> 24, x) + Math.imul((hash << 8) >> 24, z)) >> 8;
}

function slope3(hash: number, x: number, y: number, z: number): number {
  return (Math.imul(hash >> 24, x) + Math.imul((hash << 8) >> 24, z) + Math.imul((hash << 16) >> 24, y)) >> 9;
}

export function noise2(seed: number, x: number, z: number, shift: number): number {
  const cx = x >> shift;
  const cz = z >> shift;
  const fx = cellFraction(x, shift);
  const fz = cellFraction(z, shift);
  const tx = fade(fx);
  const near = blend(slope2(hash2(seed, cx, cz), fx, fz), slope2(hash2(seed, cx + 1, cz), fx - ONE, fz), tx);
  const far = blend(
    slope2(hash2(seed, cx, cz + 1), fx, fz - ONE),
    slope2(hash2(seed, cx + 1, cz + 1), fx - ONE, fz - ONE),
    tx,
  );
  return blend(near, far, fade(fz));
}

function noisePlane(
  seed: number,
  cx: number,
  cy: number,
  cz: number,
  fx: number,
  fy: number,
  fz: number,
): number {
  const tx = fade(fx);
  const near = blend(
    slope3(hash3(seed, cx, cy, cz), fx, fy, fz),
    slope3(hash3(seed, cx + 1, cy, cz), fx - ONE, fy, fz),
    tx,
  );
  const far = blend(
    slope3(hash3(seed, cx, cy, cz + 1), fx, fy, fz - ONE),
    slope3(hash3(seed, cx + 1, cy, cz + 1), fx - ONE, fy, fz - ONE),
    tx,
  );
  return blend(near, far, fade(fz));
}

export function noise3(seed: number, x: number, y: number, z: number, shift: number): number {
  const fx = cellFraction(x, shift);
  const fy = cellFraction(y, shift);
  const fz = cellFraction(z, shift);
  const low = noisePlane(seed, x >> shift, y >> shift, z >> shift, fx, fy, fz);
  const high = noisePlane(seed, x >> shift, (y >> shift) + 1, z >> shift, fx, fy - ONE, fz);
  return blend(low, high, fade(fy)) << 1;
}
