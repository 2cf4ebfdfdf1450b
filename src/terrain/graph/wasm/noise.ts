// cpu/noise.ts, for four points at once. Places are x and z, and for a pattern in space y.
import * as G from '../layout.ts';
import { down, HASH_FACTORS, scramble, sum, times, using, wholeRoot, type Workshop } from './arithmetic.ts';
import { four, lanes, load, number, one, when, type Code } from './code.ts';

/** Steps that run in order, and whose values can stand twice afterward. */
class Sequence {
  readonly code: Code[] = [];

  constructor(private readonly workshop: Workshop) {}

  readonly hold = (value: Code): Code => {
    const local = this.workshop.locals.vector();
    this.code.push(local.set(value));
    return local.get;
  };

  /** For each axis: the share of a hash of the cells at those offsets, and how far across its cell a place is, in `bits`. */
  axes(layer: number, places: Code[], offsets: number[], bits: number): { terms: Code[]; within: Code }[] {
    const { table } = this.workshop;
    return places.map((place, axis) => {
      const shift = table[layer + G.LAYER_SHIFTS + axis];
      const phase = this.hold(
        four.add(
          times(place, table[layer + G.LAYER_FREQUENCIES + axis]),
          lanes(table[layer + G.LAYER_PHASES + axis]),
        ),
      );
      const seed = lanes(axis === 0 ? table[layer + G.LAYER_SEED] : 0);
      const termOf = (offset: number): Code =>
        four.add(times(down(four.add(phase, lanes(offset << shift)), shift), HASH_FACTORS[axis]), seed);
      return {
        terms: offsets.map((offset) => this.hold(termOf(offset))),
        within: this.hold(four.and(down(phase, shift - bits), lanes((1 << bits) - 1))),
      };
    });
  }
}

const byteOf = (hash: Code, bit: number): Code => down(four.left(hash, number(24 - bit)), 24);

function octave(workshop: Workshop, layer: number, places: Code[]): Code {
  const sequence = new Sequence(workshop);
  const { hold } = sequence;
  const axes = sequence.axes(layer, places, [0, 1], 15);
  const [x, z, y] = axes.map(({ terms, within }) => ({
    terms,
    from: [within, hold(four.sub(within, lanes(32768)))],
    fade: hold(down(four.mul(down(four.mul(within, within), 15), four.sub(lanes(49152), within)), 14)),
  }));
  const blend = (a: Code, b: Code, share: Code, bits = 15): Code =>
    using(workshop.locals, a, (first) => four.add(first, down(four.mul(four.sub(b, first), share), bits)));
  const across = (valueAt: (east: number, south: number) => Code): Code =>
    blend(blend(valueAt(0, 0), valueAt(1, 0), x.fade), blend(valueAt(0, 1), valueAt(1, 1), x.fade), z.fade);
  const plane = (up: number): Code => {
    const hashes = x.terms.map((a) =>
      z.terms.map((b) => hold(scramble(workshop.locals, sum(a, b, ...(y ? [y.terms[up]] : []))))),
    );
    const value = across((east, south) =>
      down(
        four.add(
          four.mul(down(hashes[east][south], 24), x.from[east]),
          four.mul(byteOf(hashes[east][south], 16), z.from[south]),
        ),
        8,
      ),
    );
    if (!y) return value;
    const slope = across((east, south) => down(four.left(hashes[east][south], number(24)), 17));
    return four.add(value, down(four.mul(slope, y.from[up]), 15));
  };
  const value = y ? blend(plane(0), plane(1), down(y.fade, 1), 14) : plane(0);
  return [sequence.code, value];
}

export function noiseAt(workshop: Workshop, at: number, places: Code[]): Code {
  const { table, locals, level, copy } = workshop;
  const count = load(one.left(level, number(2)), copy(at + G.NOISE_OCTAVE_COUNTS, G.GRAPH_LEVELS));
  const total = locals.vector();
  const fold = table[at + G.NOISE_FOLD];
  const octaves = Array.from(
    { length: Math.max(...table.subarray(at + G.NOISE_OCTAVE_COUNTS, at + G.NOISE_BIAS)) },
    (_, i) => {
      const layer = at + G.NOISE_OCTAVES + i * G.LAYER_WORDS;
      const value = octave(workshop, layer, places);
      const term = times(
        fold === 0 ? value : four.sub(lanes(fold), four.abs(value)),
        table[layer + G.LAYER_WEIGHT],
      );
      return when(one.less(number(i), count), total.set(four.add(total.get, term)));
    },
  );
  const most = 1 << G.NOISE_SCALE;
  return [
    total.set(lanes(table[at + G.NOISE_BIAS])),
    octaves,
    four.min(four.max(total.get, lanes(-most)), lanes(most)),
  ];
}

export function cellsAt(workshop: Workshop, at: number, places: Code[]): Code {
  const { table, locals } = workshop;
  const sequence = new Sequence(workshop);
  const axes = sequence.axes(at, places, [-1, 0, 1], 12);
  let [nearest, next, owner] = [lanes(1 << 29), lanes(1 << 29), lanes(0)];
  for (let n = 0; n < 3 ** axes.length; n++) {
    const cell = [n % 3, Math.floor(n / 3) % 3, Math.floor(n / 9)];
    const hash = sequence.hold(scramble(locals, sum(...axes.map(({ terms }, axis) => terms[cell[axis]]))));
    const squares = axes.map(({ within }, axis) => {
      const point = four.add(
        times(four.and(down(hash, 10 * axis), lanes(1023)), 3),
        lanes(4096 * (cell[axis] - 1) + 512),
      );
      return using(locals, four.sub(point, within), (toward) => four.mul(toward, toward));
    });
    const squared = sequence.hold(sum(...squares));
    owner = sequence.hold(four.select(hash, owner, four.greater(nearest, squared)));
    next = sequence.hold(four.min(next, four.max(squared, nearest)));
    nearest = sequence.hold(four.min(nearest, squared));
  }
  const gives = table[at + G.LAYER_WEIGHT];
  if (gives === G.CELLS_ID)
    return [sequence.code, four.rightUnsigned(scramble(locals, owner), number(32 - G.CELLS_SCALE))];
  const span =
    gives === G.CELLS_EDGE
      ? four.sub(wholeRoot(locals, next), wholeRoot(locals, nearest))
      : wholeRoot(locals, nearest);
  return [sequence.code, four.left(four.min(span, lanes(4096)), number(G.CELLS_SCALE - 12))];
}
