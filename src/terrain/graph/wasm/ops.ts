// The steps of cpu/ops.ts that a voxel can need, for four columns at once. Their numbers are written into the code.
import type { TerrainTable } from '../../classic/table.ts';
import * as G from '../layout.ts';
import type { Op, Step } from '../steps.ts';
import { evenLanes, four, lane, lanes, load, number, one, withLane, type Code, type Locals } from './code.ts';

export interface Workshop {
  locals: Locals;
  table: TerrainTable;
  level: Code;
  /** Copies words of the table into the module's memory, and returns where they start there. */
  copy(first: number, count: number): number;
}

type Write = (a: Code, b: Code, c: Code, step: Step, workshop: Workshop) => Code;

/** For code that needs a value twice. */
function using(locals: Locals, value: Code, use: (value: Code) => Code): Code {
  const local = locals.vector();
  return [local.set(value), use(local.get)];
}

function eachLane(locals: Locals, vector: Code, map: (value: Code) => Code): Code {
  return using(locals, vector, (held) =>
    [0, 1, 2, 3].reduce((result, i) => withLane(result, map(lane(held, i)), i), held),
  );
}

const flag = (mask: Code): Code => four.rightUnsigned(mask, number(31));

function mulHigh(a: Code, b: Code): Code {
  const half = (product: Code): Code => four.wideRight(four.wideAdd(product, lanes(1 << 29, 0)), number(30));
  return evenLanes(half(four.wideMulLow(a, b)), half(four.wideMulHigh(a, b)));
}

/** The quotient is guessed from a product, and is at most one off. */
function wrap(locals: Locals, value: Code, period: number): Code {
  if (period === 1) return lanes(0);
  const bits = 31 - Math.clz32(period - 1);
  const quotient = four.right(
    mulHigh(value, lanes(Math.round((2 ** 30 * (1 << bits)) / period))),
    number(bits),
  );
  return using(locals, four.sub(value, four.mul(quotient, lanes(period))), (guess) =>
    using(locals, four.add(guess, four.and(four.right(guess, number(31)), lanes(period))), (rest) =>
      four.sub(rest, four.and(four.greater(rest, lanes(period - 1)), lanes(period))),
    ),
  );
}

function lengthOf(locals: Locals, parts: Code[]): Code {
  const [shift, scratch] = [locals.vector(), locals.integer()];
  const sizes = parts.map((part) => four.abs(part));
  const shiftOf = (bits: Code): Code => [
    scratch.set(one.sub(number(18), one.clz(bits))),
    one.select(number(0), scratch.get, one.less(scratch.get, number(0))),
  ];
  const shifted = (vector: Code, by: typeof one.left): Code =>
    using(locals, vector, (held) =>
      [0, 1, 2, 3].reduce((result, i) => withLane(result, by(lane(held, i), lane(shift.get, i)), i), held),
    );
  const squares = sizes.map((size) =>
    using(locals, shifted(size, one.right), (short) => four.mul(short, short)),
  );
  const root = using(
    locals,
    squares.reduce((a, b) => four.add(a, b)),
    (sum) =>
      using(locals, four.fromFloat(four.root(four.toFloat(sum))), (guess) => {
        const next = four.add(guess, lanes(1));
        return four.add(
          four.add(next, four.greater(four.mul(next, next), sum)),
          four.greater(four.mul(guess, guess), sum),
        );
      }),
  );
  return [
    shift.set(
      eachLane(
        locals,
        sizes.reduce((a, b) => four.or(a, b)),
        shiftOf,
      ),
    ),
    shifted(root, one.left),
  ];
}

function spline(position: Code, { p, q }: Step, { locals, copy }: Workshop): Code {
  const first = copy(p, q * G.PIECE_WORDS);
  const piece = locals.vector();
  const field = (at: Code, word: number): Code =>
    eachLane(locals, at, (address) => load(address, first + word));
  const search: Code[] = [piece.set(lanes(0))];
  for (let left = q; left > 1; left -= left >> 1) {
    const middle = four.add(piece.get, lanes(4 * G.PIECE_WORDS * (left >> 1)));
    search.push(
      piece.set(four.select(piece.get, middle, four.greater(field(middle, G.PIECE_START), position))),
    );
  }
  const along = four.mul(
    four.max(four.sub(position, field(piece.get, G.PIECE_START)), lanes(0)),
    field(piece.get, G.PIECE_STRETCH),
  );
  const rise = using(locals, along, (a) =>
    using(locals, field(piece.get, G.PIECE_RISE), (b) => mulHigh(a, b)),
  );
  return [search, four.add(field(piece.get, G.PIECE_VALUE), rise)];
}

function hash(locals: Locals, [x, z, y]: Code[], seed: number): Code {
  const stir = (value: Code, bits: number): Code =>
    using(locals, value, (held) => four.xor(held, four.rightUnsigned(held, number(bits))));
  const terms = [
    lanes(seed),
    four.mul(x, lanes(0x3c6ef35f)),
    four.mul(z, lanes(0x5bd1e9a7)),
    four.mul(y, lanes(0x68e31db5)),
  ];
  const first = four.mul(
    stir(
      terms.reduce((a, b) => four.add(a, b)),
      15,
    ),
    lanes(0x2c1b3c6d),
  );
  return four.rightUnsigned(
    stir(four.mul(stir(first, 13), lanes(0x297a2d39)), 16),
    number(32 - G.CELLS_SCALE),
  );
}

/** Operands are locals or constants, so they can stand twice. */
export const WRITERS: Partial<Record<Op, Write>> = {
  Number: (_a, _b, _c, { p }) => lanes(p),
  Voxel: (_a, _b, _c, { p, q }, { level }) =>
    p === q ? lanes(p) : four.splat(one.select(number(q), number(p), level)),
  Slope: () => lanes(0),
  Scale: (a, _b, _c, { q }) => four.mul(a, lanes(q)),
  Rescale: (a, _b, _c, { p, q }) => (q === 1 ? four.right(a, number(p)) : four.mul(a, lanes(q))),
  Add: (a, b) => four.add(a, b),
  Sub: (a, b) => four.sub(a, b),
  Mul: mulHigh,
  MulShort: (a, b) => four.mul(four.right(a, number(G.SHORT_SHIFT)), four.right(b, number(G.SHORT_SHIFT))),
  Min: (a, b) => four.min(a, b),
  Max: (a, b) => four.max(a, b),
  Abs: (a) => four.abs(a),
  Floor: (a, _b, _c, { p }) => four.and(a, lanes(-p)),
  Mod: (a, _b, _c, { p }, { locals }) => wrap(locals, a, p),
  Length: (a, b, c, _step, { locals }) => lengthOf(locals, [a, b, c]),
  Greater: (a, b) => flag(four.greater(a, b)),
  Equal: (a, b) => flag(four.equal(a, b)),
  Select: (a, b, c) => four.select(b, c, four.sub(lanes(0), a)),
  Spline: (a, _b, _c, step, workshop) => spline(a, step, workshop),
  Bands(a, _b, _c, { p, q }, { locals, level, copy }) {
    const [first, start] = [copy(p, 2 * q), four.splat(one.select(number(q), number(0), level))];
    return eachLane(locals, four.left(four.add(wrap(locals, a, q), start), number(2)), (address) =>
      load(address, first),
    );
  },
  Hash: (a, b, c, { p }, { locals }) => hash(locals, [a, b, c], p),
};
