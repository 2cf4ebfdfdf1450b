// Twin of wgsl/terrain/graph/ops.wgsl. Each step runs over a buffer of points, in a loop of its own.
import { heightmapHeight } from '../../../classic/land/heightmap.ts';
import type { TerrainTable } from '../../../classic/table/table.ts';
import { hash3 } from '../../../hash.ts';
import { CELLS_SCALE, SHORT_SHIFT } from '../../layout.ts';
import type { Op, Step } from '../../steps.ts';
import { lengthOf, mulHigh, splineAt, wrap } from './arithmetic.ts';
import { cellsAt, noiseAt } from './noise.ts';

type Values = Int32Array;

export interface Context {
  table: TerrainTable;
  level: number;
}

export type Run = (
  out: Values,
  count: number,
  a: Values,
  b: Values,
  c: Values,
  step: Step,
  context: Context,
) => void;

/** Those that are missing say where a point is, and come from the caller. */
export const RUNS: Partial<Record<Op, Run>> = {
  ByLevel(out, count, _a, _b, _c, { p }, { table, level }) {
    out.fill(table[p + level], 0, count);
  },
  Scale(out, count, a, _b, _c, { q }) {
    for (let i = 0; i < count; i++) out[i] = Math.imul(a[i], q);
  },
  Rescale(out, count, a, _b, _c, { p, q }) {
    for (let i = 0; i < count; i++) out[i] = Math.imul(a[i] >> p, q);
  },
  Add(out, count, a, b) {
    for (let i = 0; i < count; i++) out[i] = a[i] + b[i];
  },
  Sub(out, count, a, b) {
    for (let i = 0; i < count; i++) out[i] = a[i] - b[i];
  },
  Mul(out, count, a, b) {
    for (let i = 0; i < count; i++) out[i] = mulHigh(a[i], b[i]);
  },
  MulShort(out, count, a, b) {
    for (let i = 0; i < count; i++) out[i] = Math.imul(a[i] >> SHORT_SHIFT, b[i] >> SHORT_SHIFT);
  },
  Min(out, count, a, b) {
    for (let i = 0; i < count; i++) out[i] = Math.min(a[i], b[i]);
  },
  Max(out, count, a, b) {
    for (let i = 0; i < count; i++) out[i] = Math.max(a[i], b[i]);
  },
  Abs(out, count, a) {
    for (let i = 0; i < count; i++) out[i] = Math.abs(a[i]);
  },
  Floor(out, count, a, _b, _c, { p }) {
    for (let i = 0; i < count; i++) out[i] = a[i] & -p;
  },
  Mod(out, count, a, _b, _c, { p }) {
    for (let i = 0; i < count; i++) out[i] = wrap(a[i], p);
  },
  Length(out, count, a, b, c) {
    for (let i = 0; i < count; i++) out[i] = lengthOf(a[i], b[i], c[i]);
  },
  Greater(out, count, a, b) {
    for (let i = 0; i < count; i++) out[i] = +(a[i] > b[i]);
  },
  Equal(out, count, a, b) {
    for (let i = 0; i < count; i++) out[i] = +(a[i] === b[i]);
  },
  Select(out, count, a, b, c) {
    for (let i = 0; i < count; i++) out[i] = c[i] ^ ((b[i] ^ c[i]) & -a[i]);
  },
  Spline(out, count, a, _b, _c, { p, q }, { table }) {
    for (let i = 0; i < count; i++) out[i] = splineAt(table, p, q, a[i]);
  },
  Bands(out, count, a, _b, _c, { p, q }, { table, level }) {
    const first = level === 0 ? p : p + q;
    // It mostly stays within one period, which spares the division.
    for (let i = 0, start = 0; i < count; i++) {
      if (a[i] < start || a[i] - start >= q) start = a[i] - wrap(a[i], q);
      out[i] = table[first + a[i] - start];
    }
  },
  Noise2: (out, count, a, b, _c, { p }, { table, level }) => noiseAt(table, p, level, [a, b], count, out),
  Noise3: (out, count, a, b, c, { p }, { table, level }) => noiseAt(table, p, level, [a, b, c], count, out),
  Cells: (out, count, a, b, c, { p, q }, { table }) => cellsAt(table, p, [a, b, c].slice(0, q), count, out),
  Hash(out, count, a, b, c, { p }) {
    for (let i = 0; i < count; i++) out[i] = hash3(p, a[i], c[i], b[i]) >>> (32 - CELLS_SCALE);
  },
  Heightmap(out, count, a, b, _c, _step, { table }) {
    for (let i = 0; i < count; i++) out[i] = heightmapHeight(table, 2 * a[i] + 8, 2 * b[i] + 8);
  },
};
