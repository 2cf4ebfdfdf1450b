// The least and the most that each step can be, for many boxes at once. The compiler proves by them that nothing
// overflows, and the CPU skips what they decide. One that is too narrow makes a hole in the world, and any change
// can alter a scale, and with it the blocks of a saved world.
import type { TerrainTable } from '../classic/table/table.ts';
import { splineAt, wrap } from './cpu/evaluation/arithmetic.ts';
import type { Context } from './cpu/evaluation/ops.ts';
import * as G from './layout.ts';
import type { Op, Step } from './steps.ts';

const { ceil, floor, max, min } = Math;

/** The low and the high end for each box, in turn. */
export type Ranges = Float64Array;
export type Bound = (
  out: Ranges,
  end: number,
  a: Ranges,
  b: Ranges,
  c: Ranges,
  step: Step,
  context: Context,
) => void;

const square = (value: number): number => value * value;
const nearest = (a: Ranges, i: number): number => max(a[i], -a[i + 1], 0);
const farthest = (a: Ranges, i: number): number => max(-a[i], a[i + 1]);

/** The factors are scaled by `before` and rounded down. Their product is scaled by `after`, and rounded either way. */
function boundProducts(out: Ranges, end: number, a: Ranges, b: Ranges, before: number, after: number): void {
  for (let i = 0; i < end; i += 2) {
    const low = floor(a[i] * before);
    const high = floor(a[i + 1] * before);
    const first = low * floor(b[i] * before);
    const second = low * floor(b[i + 1] * before);
    const third = high * floor(b[i] * before);
    const fourth = high * floor(b[i + 1] * before);
    out[i] = floor((a === b ? square(max(low, -high, 0)) : min(first, second, third, fourth)) * after);
    out[i + 1] = ceil(max(first, second, third, fourth) * after);
  }
}

function boundSpline(
  table: TerrainTable,
  { p, q }: Step,
  from: number,
  to: number,
  out: Ranges,
  i: number,
): void {
  const [first, last] = [splineAt(table, p, q, from), splineAt(table, p, q, to)];
  out[i] = min(first, last);
  out[i + 1] = max(first, last);
  for (let at = p; at < p + q * G.PIECE_WORDS && table[at + G.PIECE_START] <= to; at += G.PIECE_WORDS) {
    if (table[at + G.PIECE_START] < from) continue;
    out[i] = min(out[i], table[at + G.PIECE_VALUE]);
    out[i + 1] = max(out[i + 1], table[at + G.PIECE_VALUE]);
  }
}

/** A step that is missing has the same range everywhere, or gets it from the caller. */
export const BOUNDS: Partial<Record<Op, Bound>> = {
  ByLevel(out, end, _a, _b, _c, { p }, { table, level }) {
    out.fill(table[p + level], 0, end);
  },
  Scale(out, end, a, _b, _c, { q }) {
    for (let i = 0; i < end; i++) out[i] = a[i] * q;
  },
  Rescale(out, end, a, _b, _c, { p, q }) {
    const unit = 2 ** -p;
    for (let i = 0; i < end; i++) out[i] = floor(a[i] * unit) * q;
  },
  Add(out, end, a, b) {
    for (let i = 0; i < end; i++) out[i] = a[i] + b[i];
  },
  Sub(out, end, a, b) {
    for (let i = 0; i < end; i++) out[i] = a[i] - b[i ^ 1];
  },
  Mul: (out, end, a, b) => boundProducts(out, end, a, b, 1, 2 ** -30),
  MulShort: (out, end, a, b) => boundProducts(out, end, a, b, 2 ** -G.SHORT_SHIFT, 1),
  Min(out, end, a, b) {
    for (let i = 0; i < end; i++) out[i] = a[i] < b[i] ? a[i] : b[i];
  },
  Max(out, end, a, b) {
    for (let i = 0; i < end; i++) out[i] = a[i] > b[i] ? a[i] : b[i];
  },
  Abs(out, end, a) {
    for (let i = 0; i < end; i += 2) {
      out[i] = nearest(a, i);
      out[i + 1] = farthest(a, i);
    }
  },
  Floor(out, end, a, _b, _c, { p }) {
    for (let i = 0; i < end; i++) out[i] = floor(a[i] / p) * p;
  },
  Mod(out, end, a, _b, _c, { p }) {
    for (let i = 0; i < end; i += 2) {
      const start = floor(a[i] / p) * p;
      const isWithin = a[i + 1] < start + p;
      out[i] = isWithin ? a[i] - start : 0;
      out[i + 1] = isWithin ? a[i + 1] - start : p - 1;
    }
  },
  Length(out, end, a, b, c) {
    for (let i = 0; i < end; i += 2) {
      const least = Math.sqrt(square(nearest(a, i)) + square(nearest(b, i)) + square(nearest(c, i)));
      out[i] = floor(least * (1 - 2 ** -11));
      out[i + 1] = ceil(Math.sqrt(square(farthest(a, i)) + square(farthest(b, i)) + square(farthest(c, i))));
    }
  },
  Greater(out, end, a, b) {
    for (let i = 0; i < end; i++) out[i] = +(a[i] > b[i ^ 1]);
  },
  Equal(out, end, a, b) {
    for (let i = 0; i < end; i += 2) {
      out[i] = +(a[i] === b[i + 1] && a[i + 1] === b[i]);
      out[i + 1] = +(a[i] <= b[i + 1] && b[i] <= a[i + 1]);
    }
  },
  Select(out, end, a, b, c) {
    for (let i = 0; i < end; i += 2) {
      const first = a[i] > 0 ? b : c;
      const second = a[i + 1] > 0 ? b : c;
      out[i] = min(first[i], second[i]);
      out[i + 1] = max(first[i + 1], second[i + 1]);
    }
  },
  Spline(out, end, a, _b, _c, step, { table }) {
    for (let i = 0; i < end; i += 2) boundSpline(table, step, a[i], a[i + 1], out, i);
  },
  Bands(out, end, a, _b, _c, { p, q }, { table, level }) {
    const first = level === 0 ? p : p + q;
    for (let i = 0; i < end; i += 2) {
      let low = Infinity;
      let high = -Infinity;
      for (let left = min(a[i + 1] - a[i], q), at = wrap(a[i] | 0, q); left >= 0; left--) {
        low = min(low, table[first + at]);
        high = max(high, table[first + at]);
        if (++at === q) at = 0;
      }
      out[i] = low;
      out[i + 1] = high;
    }
  },
};
