// Twin of wgsl/terrain/graph/noise.wgsl, for many points at once. Neighbours mostly share a cell, whose gradients are
// found once. The small functions are written out, since engines stop inlining at this size.
import type { TerrainTable } from '../../../classic/table/table.ts';
import { hash2, hash3, scramble } from '../../../hash.ts';
import * as G from '../../layout.ts';

const { abs, imul } = Math;
const ONE = 1 << G.NOISE_SCALE;

type Points = Int32Array;

function addOctave2(
  table: TerrainTable,
  at: number,
  fold: number,
  xs: Points,
  zs: Points,
  count: number,
  out: Points,
): void {
  const seed = table[at + G.LAYER_SEED];
  const weight = table[at + G.LAYER_WEIGHT];
  const mx = table[at + G.LAYER_FREQUENCIES];
  const mz = table[at + G.LAYER_FREQUENCIES + 1];
  const sx = table[at + G.LAYER_SHIFTS];
  const sz = table[at + G.LAYER_SHIFTS + 1];
  const px = table[at + G.LAYER_PHASES];
  const pz = table[at + G.LAYER_PHASES + 1];
  for (let i = 0; i < count;) {
    let x = (imul(xs[i], mx) + px) | 0;
    let z = (imul(zs[i], mz) + pz) | 0;
    const cx = x >> sx;
    const cz = z >> sz;
    const east = (x + (1 << sx)) >> sx;
    const south = (z + (1 << sz)) >> sz;
    const a = hash2(seed, cx, cz);
    const b = hash2(seed, east, cz);
    const c = hash2(seed, cx, south);
    const d = hash2(seed, east, south);
    for (;;) {
      const fx = (x << -sx) >>> 17;
      const fz = (z << -sz) >>> 17;
      const gx = fx - 32768;
      const gz = fz - 32768;
      const tx = imul(imul(fx, fx) >> 15, 49152 - fx) >> 14;
      const tz = imul(imul(fz, fz) >> 15, 49152 - fz) >> 14;
      const sa = (imul(a >> 24, fx) + imul((a << 8) >> 24, fz)) >> 8;
      const sb = (imul(b >> 24, gx) + imul((b << 8) >> 24, fz)) >> 8;
      const sc = (imul(c >> 24, fx) + imul((c << 8) >> 24, gz)) >> 8;
      const sd = (imul(d >> 24, gx) + imul((d << 8) >> 24, gz)) >> 8;
      const near = (sa + (imul(sb - sa, tx) >> 15)) | 0;
      const far = (sc + (imul(sd - sc, tx) >> 15)) | 0;
      const value = (near + (imul(far - near, tz) >> 15)) | 0;
      out[i] += imul(fold === 0 ? value : fold - abs(value), weight);
      if (++i === count) break;
      x = (imul(xs[i], mx) + px) | 0;
      z = (imul(zs[i], mz) + pz) | 0;
      if ((((x >> sx) ^ cx) | ((z >> sz) ^ cz)) !== 0) break;
    }
  }
}

/** Points over each other share all but their height, so each plane of the cell is reduced to a value and a slope. */
function addOctave3(
  table: TerrainTable,
  at: number,
  fold: number,
  [xs, zs, ys]: Points[],
  count: number,
  out: Points,
): void {
  const seed = table[at + G.LAYER_SEED];
  const weight = table[at + G.LAYER_WEIGHT];
  const my = table[at + G.LAYER_FREQUENCIES + 2];
  const sx = table[at + G.LAYER_SHIFTS];
  const sz = table[at + G.LAYER_SHIFTS + 1];
  const sy = table[at + G.LAYER_SHIFTS + 2];
  const py = table[at + G.LAYER_PHASES + 2];
  for (let i = 0; i < count;) {
    const lineX = xs[i];
    const lineZ = zs[i];
    const x = (imul(lineX, table[at + G.LAYER_FREQUENCIES]) + table[at + G.LAYER_PHASES]) | 0;
    const z = (imul(lineZ, table[at + G.LAYER_FREQUENCIES + 1]) + table[at + G.LAYER_PHASES + 1]) | 0;
    const cx = x >> sx;
    const cz = z >> sz;
    const east = (x + (1 << sx)) >> sx;
    const south = (z + (1 << sz)) >> sz;
    const fx = (x << -sx) >>> 17;
    const fz = (z << -sz) >>> 17;
    const tx = imul(imul(fx, fx) >> 15, 49152 - fx) >> 14;
    const tz = imul(imul(fz, fz) >> 15, 49152 - fz) >> 14;
    let lowValue = 0;
    let lowSlope = 0;
    let highValue = 0;
    let highSlope = 0;
    // No cell has this number.
    let cy = 1 << 29;
    let above = cy;
    do {
      const y = (imul(ys[i], my) + py) | 0;
      if (y >> sy !== cy) {
        cy = y >> sy;
        // One cell up, the old top is the new bottom.
        const kept = cy === above ? 1 : 0;
        above = (y + (1 << sy)) >> sy;
        for (let plane = kept; plane < 2; plane++) {
          const planeSeed = (seed + imul(plane === 0 ? cy : above, 0x68e31db5)) | 0;
          const a = hash2(planeSeed, cx, cz);
          const b = hash2(planeSeed, east, cz);
          const c = hash2(planeSeed, cx, south);
          const d = hash2(planeSeed, east, south);
          const sa = (imul(a >> 24, fx) + imul((a << 8) >> 24, fz)) >> 8;
          const sb = (imul(b >> 24, fx - 32768) + imul((b << 8) >> 24, fz)) >> 8;
          const sc = (imul(c >> 24, fx) + imul((c << 8) >> 24, fz - 32768)) >> 8;
          const sd = (imul(d >> 24, fx - 32768) + imul((d << 8) >> 24, fz - 32768)) >> 8;
          let near = (sa + (imul(sb - sa, tx) >> 15)) | 0;
          let far = (sc + (imul(sd - sc, tx) >> 15)) | 0;
          lowValue = highValue;
          lowSlope = highSlope;
          highValue = (near + (imul(far - near, tz) >> 15)) | 0;
          near = (((a << 24) >> 17) + (imul(((b << 24) >> 17) - ((a << 24) >> 17), tx) >> 15)) | 0;
          far = (((c << 24) >> 17) + (imul(((d << 24) >> 17) - ((c << 24) >> 17), tx) >> 15)) | 0;
          highSlope = (near + (imul(far - near, tz) >> 15)) | 0;
        }
      }
      const fy = (y << -sy) >>> 17;
      const low = (lowValue + (imul(lowSlope, fy) >> 15)) | 0;
      const high = (highValue + (imul(highSlope, fy - 32768) >> 15)) | 0;
      const value = (low + (imul(high - low, imul(imul(fy, fy) >> 15, 49152 - fy) >> 15) >> 14)) | 0;
      out[i] += imul(fold === 0 ? value : fold - abs(value), weight);
    } while (++i < count && xs[i] === lineX && zs[i] === lineZ);
  }
}

/** `places` are x and z, and for a noise in space y. */
export function noiseAt(
  table: TerrainTable,
  at: number,
  level: number,
  places: Points[],
  count: number,
  out: Points,
): void {
  const fold = table[at + G.NOISE_FOLD];
  out.fill(table[at + G.NOISE_BIAS], 0, count);
  for (let octave = 0; octave < table[at + G.NOISE_OCTAVE_COUNTS + level]; octave++) {
    const layer = at + G.NOISE_OCTAVES + octave * G.LAYER_WORDS;
    if (places.length === 2) addOctave2(table, layer, fold, places[0], places[1], count, out);
    else addOctave3(table, layer, fold, places, count, out);
  }
  for (let i = 0; i < count; i++) out[i] = Math.min(Math.max(out[i], -ONE), ONE);
}

/** For each of a cell's neighbours: where its point lies from the cell's corner in 4,096ths, and its hash. */
const points = new Int32Array(4 * 27);

export function cellsAt(
  table: TerrainTable,
  at: number,
  [xs, zs, ys]: Points[],
  count: number,
  out: Points,
): void {
  const gives = table[at + G.LAYER_WEIGHT];
  const [sx, sz, sy] = table.subarray(at + G.LAYER_SHIFTS);
  const [mx, mz, my] = table.subarray(at + G.LAYER_FREQUENCIES);
  const [px, pz, py] = table.subarray(at + G.LAYER_PHASES);
  const end = ys ? 4 * 27 : 4 * 9;
  for (let i = 0, cx = 1 << 29, cz = 0, cy = 0; i < count; i++) {
    const x = (imul(xs[i], mx) + px) | 0;
    const z = (imul(zs[i], mz) + pz) | 0;
    const y = ys ? (imul(ys[i], my) + py) | 0 : 0;
    if (x >> sx !== cx || z >> sz !== cz || y >> sy !== cy) {
      cx = x >> sx;
      cz = z >> sz;
      cy = y >> sy;
      for (let n = 0; 4 * n < end; n++) {
        const u = (n % 3) - 1;
        const w = (((n / 3) | 0) % 3) - 1;
        const v = ys ? ((n / 9) | 0) - 1 : 0;
        const hash = hash3(
          table[at + G.LAYER_SEED],
          (x + (u << sx)) >> sx,
          (y + (v << sy)) >> sy,
          (z + (w << sz)) >> sz,
        );
        points[4 * n] = 4096 * u + 512 + 3 * (hash & 1023);
        points[4 * n + 1] = 4096 * w + 512 + 3 * ((hash >> 10) & 1023);
        points[4 * n + 2] = ys ? 4096 * v + 512 + 3 * ((hash >> 20) & 1023) : 0;
        points[4 * n + 3] = hash;
      }
    }
    let nearest = 1 << 29;
    let next = nearest;
    let owner = 0;
    for (let n = 0; n < end; n += 4) {
      const u = points[n] - ((x << -sx) >>> 20);
      const w = points[n + 1] - ((z << -sz) >>> 20);
      const v = points[n + 2] - ((y << -sy) >>> 20);
      const squared = (imul(u, u) + imul(w, w) + imul(v, v)) | 0;
      if (squared >= next) continue;
      next = Math.max(squared, nearest);
      if (squared < nearest) owner = points[n + 3];
      nearest = Math.min(squared, nearest);
    }
    const first = Math.sqrt(nearest) | 0;
    const distance = Math.min(gives === G.CELLS_EDGE ? (Math.sqrt(next) | 0) - first : first, 4096);
    out[i] =
      gives === G.CELLS_ID ? scramble(owner) >>> (32 - G.CELLS_SCALE) : distance << (G.CELLS_SCALE - 12);
  }
}
