// The noises of noise.ts at many points. Neighbours mostly share a cell, whose gradients are found once. The small
// functions are written out, since engines stop inlining at this size, and a test holds the two forms equal.
import { hash2, hash3 } from '../../hash.ts';
import { cellFraction, fade, ONE } from './noise.ts';

const { imul } = Math;

/** `noise2` at the first `count` of many positions, each moved by (dx, dz). */
export function noiseField(
  seed: number,
  xs: Int32Array,
  zs: Int32Array,
  dx: number,
  dz: number,
  count: number,
  shift: number,
  out: Int32Array,
): void {
  const up = 32 - shift;
  for (let i = 0; i < count;) {
    let x = (xs[i] + dx) | 0;
    let z = (zs[i] + dz) | 0;
    const cx = x >> shift;
    const cz = z >> shift;
    const a = hash2(seed, cx, cz);
    const b = hash2(seed, cx + 1, cz);
    const c = hash2(seed, cx, cz + 1);
    const d = hash2(seed, cx + 1, cz + 1);
    for (;;) {
      const fx = (x << up) >>> 17;
      const fz = (z << up) >>> 17;
      const gx = fx - 32768;
      const gz = fz - 32768;
      const tx = imul(imul(fx, fx) >> 15, 49152 - fx) >> 14;
      const tz = imul(imul(fz, fz) >> 15, 49152 - fz) >> 14;
      const sa = (imul(a >> 24, fx) + imul((a << 8) >> 24, fz)) >> 8;
      const sb = (imul(b >> 24, gx) + imul((b << 8) >> 24, fz)) >> 8;
      const sc = (imul(c >> 24, fx) + imul((c << 8) >> 24, gz)) >> 8;
      const sd = (imul(d >> 24, gx) + imul((d << 8) >> 24, gz)) >> 8;
      const near = sa + (imul(sb - sa, tx) >> 15);
      const far = sc + (imul(sd - sc, tx) >> 15);
      out[i] = near + (imul(far - near, tz) >> 15);
      if (++i === count) break;
      x = (xs[i] + dx) | 0;
      z = (zs[i] + dz) | 0;
      if ((((x >> shift) ^ cx) | ((z >> shift) ^ cz)) !== 0) break;
    }
  }
}

/** For the eight corners of a cell: what x and z add to the slope, and then the gradients along y. */
const corners = new Int32Array(16);

/** `noise3` at `count` points from (x, y, z) up, `step` apart. Twin of `caveLine` in wgsl/terrain/kernels/line.wgsl. */
export function noiseLine(
  seed: number,
  x: number,
  y: number,
  z: number,
  step: number,
  count: number,
  shift: number,
  out: Int32Array,
): void {
  const fx = cellFraction(x, shift);
  const fz = cellFraction(z, shift);
  const tx = fade(fx);
  const tz = fade(fz);
  const c = corners;
  for (let i = 0, cy = (y >> shift) - 2; i < count; i++, y = (y + step) | 0) {
    if (y >> shift !== cy) {
      // One cell up, the old top is the new bottom.
      const kept = y >> shift === cy + 1 ? 4 : 0;
      cy = y >> shift;
      for (let corner = 0; corner < kept; corner++) {
        c[corner] = c[corner + 4];
        c[corner + 8] = c[corner + 12];
      }
      for (let corner = kept; corner < 8; corner++) {
        const east = corner & 1;
        const south = (corner >> 1) & 1;
        const hash = hash3(seed, (x >> shift) + east, cy + (corner >> 2), (z >> shift) + south);
        c[corner] = imul(hash >> 24, fx - east * ONE) + imul((hash << 8) >> 24, fz - south * ONE);
        c[corner + 8] = (hash << 16) >> 24;
      }
    }
    const fy = (y << (32 - shift)) >>> 17;
    const gy = fy - 32768;
    const s0 = (c[0] + imul(c[8], fy)) >> 9;
    const s2 = (c[2] + imul(c[10], fy)) >> 9;
    const s4 = (c[4] + imul(c[12], gy)) >> 9;
    const s6 = (c[6] + imul(c[14], gy)) >> 9;
    const lowNear = s0 + (imul(((c[1] + imul(c[9], fy)) >> 9) - s0, tx) >> 15);
    const lowFar = s2 + (imul(((c[3] + imul(c[11], fy)) >> 9) - s2, tx) >> 15);
    const highNear = s4 + (imul(((c[5] + imul(c[13], gy)) >> 9) - s4, tx) >> 15);
    const highFar = s6 + (imul(((c[7] + imul(c[15], gy)) >> 9) - s6, tx) >> 15);
    const low = lowNear + (imul(lowFar - lowNear, tz) >> 15);
    const high = highNear + (imul(highFar - highNear, tz) >> 15);
    out[i] = (low + (imul(high - low, imul(imul(fy, fy) >> 15, 49152 - fy) >> 14) >> 15)) << 1;
  }
}
