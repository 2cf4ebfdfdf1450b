// What each call of the builder means. Saved worlds rest on this, so under a released generator version none may change.
import {
  checkBoolean,
  checkChoice,
  checkList,
  checkNumber,
  checkText,
  refuse,
  VoxelithError,
} from '../../../common/check.ts';
import { integer, list, number, record, type Check } from '../../classic/config/checks.ts';
import * as G from '../layout.ts';
import type { Expression, Expressions } from './expression.ts';
import type { Pattern } from './patterns.ts';
import { smoothed, type Points } from './splines.ts';

export const LARGEST = 2 ** 30 - 1;
const MAX_BANDS_PERIOD = 1024;

export type Place = readonly [x: Expression, y: Expression, z: Expression];

/** The arguments of a call. Asking for one checks it. */
export interface Args {
  e: Expressions;
  place: Place;
  count: number;
  /** A node or a number, as it is at a place. */
  value(index: number, place?: Place): Expression;
  /** That, or a block. */
  any(index: number): Expression;
  plain<T>(index: number, check: Check<T>, usual?: T): T;
  voxel(name: string): number;
  hasHeightmap: boolean;
  source: string;
}

const or =
  <T>(usual: T, check: Check<T>): Check<T> =>
  (name, value) =>
    check(name, value ?? usual);
const checkSeed = integer(-LARGEST, LARGEST);
const positive = number(2 ** -16, 2 ** 28);
const checkLength = number(2, 2 ** 20);

function pattern(op: 'Noise2' | 'Noise3' | 'Cells', axes: number): (args: Args) => Expression {
  const shared = {
    wavelength: (name: string, value: unknown) =>
      Array.isArray(value)
        ? list(axes, axes, checkLength)(name, value)
        : Array<number>(axes).fill(checkLength(name, value)),
    seed: or(0, checkSeed),
  };
  const own =
    op === 'Cells'
      ? { gives: or('distance', (name, value) => checkChoice(name, value, ['distance', 'edge', 'id'])) }
      : { octaves: or(1, integer(1, 12)), gain: or(0.5, number(0, 1)), ridged: or(false, checkBoolean) };
  return ({ e, place: [x, y, z], plain }) =>
    e.make(op, [x, z, y].slice(0, axes), plain(0, record<Pattern>({ ...shared, ...own } as never)));
}

function checkPoints(name: string, value: unknown): Points {
  let previous = -Infinity;
  return checkList(name, value, [1, 64], (at, point) => {
    const [position, result] = list(2, 2, number(-(2 ** 28), 2 ** 28))(at, point);
    if (position <= previous) refuse(`${at}[0]`, `above the point before it (${previous})`, position);
    return [(previous = position), result];
  });
}

function bands({ e, value, plain, voxel, source }: Args): Expression {
  const layer: Check<number[]> = (at, item) => {
    const [block, thickness] = checkList(at, item, [2, 2], (_, part) => part);
    return Array(integer(1, MAX_BANDS_PERIOD)(`${at}[1]`, thickness)).fill(
      voxel(checkText(`${at}[0]`, block)),
    );
  };
  const voxels = plain(1, list(1, 256, layer)).flat();
  checkNumber(`The total thickness in ${source}`, voxels.length, 1, MAX_BANDS_PERIOD);
  return e.make('Bands', [value(0)], voxels, 'word');
}

/** The greater or the less of two, with the crease between them rounded. */
function joined({ e, value, plain, count }: Args, op: 'Min' | 'Max', other: Expression): Expression {
  const sharp = e.of(op, value(0), other);
  if (count < 3) return sharp;
  const radius = Math.max(plain(2, number(0, 4096)), 2 ** -8);
  const overlap = e.of('Max', e.of('Sub', radius, e.of('Abs', e.of('Sub', value(0), other))), 0);
  return e.of(
    op === 'Max' ? 'Add' : 'Sub',
    sharp,
    e.of('Mul', e.of('Mul', overlap, overlap), 1 / (4 * radius)),
  );
}

function terrace({ e, value, plain }: Args): Expression {
  const step = plain(1, positive);
  const tread = Math.min(Math.max(plain(2, number(0, 1), 0.8), 2 ** -10), 1 - 2 ** -10);
  const steps = e.of('Mul', value(0), 1 / step);
  const riser: Points = [
    [tread, 0],
    [1, step],
  ];
  return e.of(
    'Add',
    e.of('Mul', e.of('Floor', steps), step),
    e.make('Spline', [e.make('Mod', [steps], 1)], riser),
  );
}

function box({ e, value, place }: Args): Expression {
  const [a, b, c] = place.map((at, axis) => e.of('Sub', e.of('Abs', at), e.of('Mul', value(axis), 0.5)));
  const outside = e.of('Length', ...[a, b, c].map((part) => e.of('Max', part, 0)));
  return e.of('Sub', e.of('Sub', 0, outside), e.of('Min', e.of('Max', e.of('Max', a, b), c), 0));
}

function select({ e, value, any, source }: Args): Expression {
  if ((any(1).type === 'word') !== (any(2).type === 'word'))
    throw new VoxelithError(`${source} must choose between two numbers or two blocks, but has one of each.`);
  return e.select(value(0), any(1), any(2));
}

function heightmap({ e, place: [x, , z], hasHeightmap, source }: Args): Expression {
  if (!hasHeightmap) throw new VoxelithError(`${source} needs world.heightmap, which is null.`);
  return e.make('Heightmap', [x, z]);
}

const binary = (op: 'Add' | 'Sub' | 'Mul' | 'Min' | 'Max' | 'Greater'): Meaning => [
  2,
  ({ e, value }) => e.of(op, value(0), value(1)),
];
const checkDivisor: Check<number> = (name, value) =>
  typeof value === 'number' && Math.abs(value) >= 2 ** -28
    ? value
    : refuse(name, 'a number other than 0', value);

/** The most arguments, and what is made of them. */
type Meaning = readonly [number, (args: Args) => Expression];

export const CALLS: Record<string, Meaning> = {
  x: [0, ({ place }) => place[0]],
  y: [0, ({ place }) => place[1]],
  z: [0, ({ place }) => place[2]],
  voxelSize: [
    0,
    ({ e }) =>
      e.make(
        'ByLevel',
        [],
        Array.from({ length: G.GRAPH_LEVELS }, (_, level) => 1 << level),
      ),
  ],
  depth: [0, ({ e }) => e.make('Depth')],
  slope: [0, ({ e }) => e.make('Slope')],
  constant: [1, ({ value }) => value(0)],
  noise2: [1, pattern('Noise2', 2)],
  noise3: [1, pattern('Noise3', 3)],
  cellular2: [1, pattern('Cells', 2)],
  cellular3: [1, pattern('Cells', 3)],
  hash: [1, ({ e, place: [x, y, z], plain }) => e.make('Hash', [x, z, y], plain(0, checkSeed, 0))],
  heightmap: [0, heightmap],
  length: [3, ({ e, value, count }) => e.of('Length', value(0), value(1), count > 2 ? value(2) : 0)],
  sphere: [1, ({ e, value, place }) => e.of('Sub', value(0), e.of('Length', ...place))],
  box: [3, box],
  torus: [
    2,
    ({ e, value, place: [x, y, z] }) =>
      e.of('Sub', value(1), e.of('Length', e.of('Sub', e.of('Length', x, z, 0), value(0)), y, 0)),
  ],
  select: [3, select],
  bands: [2, bands],
  add: binary('Add'),
  sub: binary('Sub'),
  mul: binary('Mul'),
  min: binary('Min'),
  max: binary('Max'),
  gt: binary('Greater'),
  lt: [2, ({ e, value }) => e.of('Greater', value(1), value(0))],
  div: [2, ({ e, value, plain }) => e.of('Mul', value(0), 1 / plain(1, checkDivisor))],
  mod: [2, ({ e, value, plain }) => e.make('Narrow', [e.make('Mod', [value(0)], plain(1, positive))])],
  neg: [1, ({ e, value }) => e.of('Sub', 0, value(0))],
  abs: [1, ({ e, value }) => e.of('Abs', value(0))],
  floor: [1, ({ e, value }) => e.of('Floor', value(0))],
  clamp: [3, ({ e, value }) => e.clamp(value(0), value(1), value(2))],
  mix: [
    3,
    ({ e, value }) =>
      e.of('Add', e.of('Mul', value(0), e.of('Sub', 1, value(2))), e.of('Mul', value(1), value(2))),
  ],
  spline: [
    3,
    ({ e, value, plain }) => {
      const isSmooth =
        plain(2, (name, kind) => checkChoice(name, kind, ['straight', 'smooth']), 'straight') === 'smooth';
      const points = plain(1, checkPoints);
      return e.make('Spline', [value(0)], isSmooth ? smoothed(points) : points);
    },
  ],
  terrace: [3, terrace],
  and: [2, ({ e, value }) => e.logic('Min', value(0), value(1))],
  or: [2, ({ e, value }) => e.logic('Max', value(0), value(1))],
  not: [1, ({ e, value }) => e.not(value(0))],
  union: [3, (args) => joined(args, 'Max', args.value(1))],
  intersect: [3, (args) => joined(args, 'Min', args.value(1))],
  subtract: [3, (args) => joined(args, 'Min', args.e.of('Sub', 0, args.value(1)))],
  at: [4, ({ value }) => value(0, [value(1), value(2), value(3)])],
  move: [
    4,
    ({ e, value, place }) => value(0, place.map((at, axis) => e.of('Sub', at, value(axis + 1))) as never),
  ],
};
