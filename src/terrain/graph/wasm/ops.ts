// cpu/ops.ts, for four points at once, with each step's numbers written into its code.
import * as G from '../layout.ts';
import type { Op, Step } from '../steps.ts';
import {
  down,
  eachLane,
  HASH_FACTORS,
  lengthOf,
  mulHigh,
  scramble,
  splineAt,
  sum,
  times,
  wrap,
  type Workshop,
} from './arithmetic.ts';
import { four, lanes, load, loadSplat, number, one, type Code } from './code.ts';
import { cellsAt, noiseAt } from './noise.ts';

type Write = (operands: Code[], step: Step, workshop: Workshop) => Code;

const flag = (mask: Code): Code => four.rightUnsigned(mask, number(31));

/** Operands are locals, so they can stand twice. The heightmap is missing, since its samples would have to be copied. */
export const WRITERS: Partial<Record<Op, Write>> = {
  Number: (_, { p }) => lanes(p),
  Voxel: (_, { p, q }, { level }) =>
    p === q ? lanes(p) : four.splat(one.select(number(q), number(p), level)),
  ByLevel: (_, { p }, { level, copy }) => loadSplat(one.left(level, number(2)), copy(p, G.GRAPH_LEVELS)),
  Scale: ([a], { q }) => times(a, q),
  Rescale: ([a], { p, q }) => (q === 1 ? down(a, p) : times(a, q)),
  Add: ([a, b]) => four.add(a, b),
  Sub: ([a, b]) => four.sub(a, b),
  Mul: ([a, b]) => mulHigh(a, b),
  MulShort: ([a, b]) => four.mul(down(a, G.SHORT_SHIFT), down(b, G.SHORT_SHIFT)),
  Min: ([a, b]) => four.min(a, b),
  Max: ([a, b]) => four.max(a, b),
  Abs: ([a]) => four.abs(a),
  Floor: ([a], { p }) => four.and(a, lanes(-p)),
  Mod: ([a], { p }, { locals }) => wrap(locals, a, p),
  Length: (parts, _, { locals }) => lengthOf(locals, parts),
  Greater: ([a, b]) => flag(four.greater(a, b)),
  Equal: ([a, b]) => flag(four.equal(a, b)),
  Select: ([a, b, c]) => four.select(b, c, four.sub(lanes(0), a)),
  Spline: ([a], { p, q }, workshop) => splineAt(workshop, p, q, a),
  Bands([a], { p, q }, { locals, level, copy }) {
    const [first, start] = [copy(p, 2 * q), four.splat(one.select(number(q), number(0), level))];
    // A lane past the last point can hold anything.
    const within = four.minUnsigned(wrap(locals, a, q), lanes(q - 1));
    return eachLane(locals, four.left(four.add(within, start), number(2)), (address) => load(address, first));
  },
  Noise2: (places, { p }, workshop) => noiseAt(workshop, p, places),
  Noise3: (places, { p }, workshop) => noiseAt(workshop, p, places),
  Cells: (places, { p }, workshop) => cellsAt(workshop, p, places),
  Hash(places, { p }, { locals }) {
    const mixed = sum(lanes(p), ...places.map((place, axis) => times(place, HASH_FACTORS[axis])));
    return four.rightUnsigned(scramble(locals, mixed), number(32 - G.CELLS_SCALE));
  },
};

export const canWrite = ({ op, operands }: Step): boolean => op in WRITERS || operands.length === 0;
