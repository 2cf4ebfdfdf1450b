// cpu/arithmetic.ts and ../../hash.ts, for four points at once.
import type { TerrainTable } from '../../classic/table/table.ts';
import * as G from '../layout.ts';
import { evenLanes, four, lane, lanes, load, number, one, withLane, type Code, type Locals } from './code.ts';

export interface Workshop {
  locals: Locals;
  table: TerrainTable;
  level: Code;
  /** Copies words of the table into the module's memory, and returns where they start there. */
  copy(first: number, count: number): number;
}

export const sum = (...terms: Code[]): Code => terms.reduce((a, b) => four.add(a, b));
export const times = (value: Code, factor: number): Code => four.mul(value, lanes(factor));
export const down = (value: Code, bits: number): Code => four.right(value, number(bits));

/** For code that needs a value twice. */
export function using(locals: Locals, value: Code, use: (value: Code) => Code): Code {
  const local = locals.vector();
  return [local.set(value), use(local.get)];
}

export function eachLane(locals: Locals, vector: Code, map: (value: Code, lane: number) => Code): Code {
  return using(locals, vector, (held) =>
    [0, 1, 2, 3].reduce((result, i) => withLane(result, map(lane(held, i), i), i), held),
  );
}

/** Both stand twice. */
export function mulHigh(a: Code, b: Code): Code {
  const half = (product: Code): Code => four.wideRight(four.wideAdd(product, lanes(1 << 29, 0)), number(30));
  return evenLanes(half(four.wideMulLow(a, b)), half(four.wideMulHigh(a, b)));
}

/** The quotient is guessed from a product, and is at most one off. */
export function wrap(locals: Locals, value: Code, period: number): Code {
  if (period === 1) return lanes(0);
  const bits = 31 - Math.clz32(period - 1);
  const quotient = down(mulHigh(value, lanes(Math.round((2 ** 30 * (1 << bits)) / period))), bits);
  return using(locals, four.sub(value, times(quotient, period)), (guess) =>
    using(locals, four.add(guess, four.and(down(guess, 31), lanes(period))), (rest) =>
      four.sub(rest, four.and(four.greater(rest, lanes(period - 1)), lanes(period))),
    ),
  );
}

/** A comparison gives -1 where it holds. */
export function wholeRoot(locals: Locals, value: Code): Code {
  return using(locals, value, (square) =>
    using(locals, four.fromFloat(four.root(four.toFloat(square))), (guess) => {
      const next = four.add(guess, lanes(1));
      return sum(
        next,
        four.greater(four.mul(next, next), square),
        four.greater(four.mul(guess, guess), square),
      );
    }),
  );
}

export function lengthOf(locals: Locals, parts: Code[]): Code {
  const shift = locals.vector();
  const sizes = parts.map((part) => four.abs(part));
  const zeros = eachLane(
    locals,
    sizes.reduce((a, b) => four.or(a, b)),
    (bits) => one.clz(bits),
  );
  const shifted = (vector: Code, by: typeof one.left): Code =>
    eachLane(locals, vector, (value, i) => by(value, lane(shift.get, i)));
  const squares = sizes.map((size) =>
    using(locals, shifted(size, one.right), (short) => four.mul(short, short)),
  );
  return [
    shift.set(four.max(four.sub(lanes(18), zeros), lanes(0))),
    shifted(wholeRoot(locals, sum(...squares)), one.left),
  ];
}

export function splineAt({ locals, copy }: Workshop, start: number, count: number, position: Code): Code {
  const first = copy(start, count * G.PIECE_WORDS);
  const piece = locals.vector();
  const field = (at: Code, word: number): Code =>
    eachLane(locals, at, (address) => load(address, first + word));
  const search: Code[] = [piece.set(lanes(0))];
  for (let left = count; left > 1; left -= left >> 1) {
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

/** What x, z and y are multiplied by before they are scrambled. */
export const HASH_FACTORS = [0x3c6ef35f, 0x5bd1e9a7, 0x68e31db5];

export function scramble(locals: Locals, value: Code): Code {
  const fold = (bits: Code, by: number): Code =>
    using(locals, bits, (held) => four.xor(held, four.rightUnsigned(held, number(by))));
  return fold(times(fold(times(fold(value, 15), 0x2c1b3c6d), 13), 0x297a2d39), 16);
}
