// Gives expressions their scales, and writes them as steps. Which steps there are never depends on a number, so a
// kernel's text does not either.
//
// Sums, minima and the like need their operands in one scale. A tree of them that nothing else uses shares the finest
// one in which none can overflow, and so needs no shift within.
import { VoxelithError } from '../../../common/check.ts';
import { coarseVoxel } from '../../../voxel/coarse.ts';
import { T_HIGHEST, T_LOWEST } from '../../classic/table/layout.ts';
import { terrainSeed } from '../../classic/table/table.ts';
import type { TableWriter } from '../../classic/table/writer.ts';
import { hash2 } from '../../hash.ts';
import { BOUNDS } from '../intervals.ts';
import * as G from '../layout.ts';
import type { Op, Step } from '../steps.ts';
import { tooLarge, type Expression } from './expression.ts';
import { cellsWords, noiseWords, type Pattern } from './patterns.ts';
import { splineWords, type Points } from './splines.ts';

/** With room for what the lattice and a heightmap add. */
const LIMIT = 2 ** 30 - 128;
const [FINEST_SUM, FINEST] = [29, 48];
const SUMS = new Set(['Add', 'Sub', 'Min', 'Max', 'Abs', 'Floor', 'Mod', 'Length', 'Select']);
/** These use nearly all of their bits as they are. */
const FULL = new Set(['Noise2', 'Noise3', 'Cells', 'Hash', 'Spline']);

/** These have a scale of at most 1, so they never need a shift to the right. */
const COARSE = new Set(['X', 'Y', 'Z', 'Depth', 'ByLevel']);

const SHORT = new Set(['Noise2', 'Noise3', 'Number']);

interface Scaled extends Step {
  scale: number;
  source: string;
}

type Details = Partial<Pick<Scaled, 'scale' | 'kind' | 'p' | 'q' | 'low' | 'high'>>;

/** 2^n, exactly. */
function unit(scale: number): number {
  return scale < 0 ? 1 / Number(1n << BigInt(-scale)) : Number(1n << BigInt(scale));
}

const sizeOf = ({ low, high }: Step): number => Math.max(-low, high);

/** The finest scale for values of that size. */
function scaleFor(size: number, finest = FINEST, limit = LIMIT): number {
  let scale = finest;
  while (size * unit(scale) > limit) scale--;
  return scale;
}

function overflow({ source, scale, ...step }: Scaled): VoxelithError {
  const size = (sizeOf(step) / unit(scale)).toPrecision(2);
  return new VoxelithError(
    `${source} could overflow: it can reach ${size}, and the limit is about 5e+8. Clamp what it takes.`,
  );
}

export class Emitter {
  readonly steps: Scaled[] = [];
  private readonly emitted = new Map<Expression, Scaled>();
  private readonly places = new Map<Expression, Scaled>();
  private readonly uses = new Map<Expression, number>();

  constructor(
    private readonly writer: TableWriter,
    roots: Expression[],
  ) {
    const count = (expression: Expression): void => {
      this.uses.set(expression, (this.uses.get(expression) ?? 0) + 1);
      if (this.uses.get(expression) === 1) expression.operands.forEach(count);
    };
    roots.forEach(count);
  }

  emit(expression: Expression): Scaled {
    // Equal numbers stay apart, or changing one would change the steps.
    if (expression.kind === G.KIND_FIXED) return this.emitAnew(expression);
    if (!this.emitted.has(expression)) {
      const step = this.emitAnew(expression);
      if (expression.type === 'number' && sizeOf(step) > LIMIT * unit(step.scale - 1)) throw overflow(step);
      if (this.steps.length > G.MAX_STEPS) throw tooLarge(expression.source);
      this.emitted.set(expression, step);
    }
    return this.emitted.get(expression)!;
  }

  private push(
    op: Op,
    { kind, source }: Pick<Expression, 'kind' | 'source'>,
    operands: Step[],
    details: Details = {},
  ): Scaled {
    const step = {
      index: this.steps.length,
      op,
      operands,
      kind,
      source,
      scale: 0,
      p: 0,
      q: 0,
      low: 0,
      high: 0,
      ...details,
    };
    const [range, [a, b, c]] = [
      new Float64Array(2),
      operands.map(({ low, high }) => Float64Array.of(low, high)),
    ];
    for (const level of details.high === undefined ? [0, 1] : []) {
      BOUNDS[op]!(range, 2, a, operands[0] === operands[1] ? a : b, c, step, {
        table: this.writer.table,
        level,
      });
      [step.low, step.high] =
        level === 0 ? range : [Math.min(step.low, range[0]), Math.max(step.high, range[1])];
    }
    // The lattice drops six bits.
    if (step.kind === G.KIND_LATTICE) step.low = Math.floor(step.low / 64) * 64;
    this.steps.push(step);
    return step;
  }

  private pushNumber(from: Pick<Expression, 'source'>, value: number, scale: number): Scaled {
    const p = Math.round(value * unit(scale));
    return this.push('Number', { ...from, kind: G.KIND_FIXED }, [], { scale, p, low: p, high: p });
  }

  /** In another scale, rounded down. One that `isFine` is at least 1. */
  private rescaled(expression: Expression, scale: number, kind = G.KIND_VOXEL, isFine = false): Scaled {
    if (expression.op === 'Number') return this.pushNumber(expression, expression.data as number, scale);
    const from = this.emit(expression);
    const [p, q] = [Math.min(Math.max(from.scale - scale, 0), 31), unit(Math.max(scale - from.scale, 0))];
    const op = isFine && (expression.type === 'flag' || COARSE.has(from.op)) ? 'Scale' : 'Rescale';
    return this.push(op, from, [from], {
      scale,
      p,
      q,
      kind: from.kind <= G.KIND_COLUMN ? G.KIND_COLUMN : kind,
    });
  }

  /** In a scale that leaves no bit unused. */
  private stretched(expression: Expression, kind: number): Scaled {
    if (expression.op === 'Number')
      return this.rescaled(expression, scaleFor(Math.abs(expression.data as number)));
    const step = this.emit(expression);
    if (FULL.has(step.op)) return step;
    return this.rescaled(
      expression,
      scaleFor(sizeOf(step) / unit(step.scale), Math.min(step.scale + 30, FINEST)),
      kind,
      true,
    );
  }

  private emitSum(root: Expression): Scaled {
    const operandsOf = ({ op, operands }: Expression): Expression[] =>
      operands.slice(op === 'Select' ? 1 : 0);
    const isMember = (expression: Expression): boolean =>
      expression === root ||
      (SUMS.has(expression.op) && expression.type === 'number' && this.uses.get(expression) === 1);
    const prepare = (expression: Expression): unknown => {
      if (!isMember(expression)) return expression.op === 'Number' || this.emit(expression);
      if (expression.op === 'Select') this.emit(expression.operands[0]);
      return operandsOf(expression).forEach(prepare);
    };
    const write = (expression: Expression, scale: number): Scaled => {
      if (!isMember(expression)) return this.rescaled(expression, scale, G.KIND_VOXEL, true);
      const { op, operands, data } = expression;
      const condition = op === 'Select' ? [this.emit(operands[0])] : [];
      const p = Math.max(Math.round((op === 'Mod' ? (data as number) : 1) * unit(scale)), 1);
      const written = operandsOf(expression).map((operand) => write(operand, scale));
      return this.push(
        op as Op,
        expression,
        [...condition, ...written],
        op === 'Greater' ? {} : { scale, p },
      );
    };
    prepare(root);
    const start = this.steps.length;
    for (let scale = FINEST_SUM; ;) {
      const result = write(root, scale);
      const reach = (step: Step): number => Math.max(sizeOf(step), step.op === 'Mod' ? step.p : 0);
      const widest = this.steps.slice(start).reduce((a, b) => (reach(b) > reach(a) ? b : a));
      if (reach(widest) <= LIMIT) return result;
      scale += scaleFor(reach(widest), -1);
      if (scale < 1) throw overflow(widest);
      this.steps.length = start;
    }
  }

  /** Against a number it takes the other's scale, and is exact. */
  private emitGreater(expression: Expression): Scaled {
    const side = expression.operands.findIndex(({ op }) => op === 'Number');
    if (side < 0) return this.emitSum(expression);
    const other = this.emit(expression.operands[1 - side]);
    const exact = (expression.operands[side].data as number) * unit(other.scale);
    const whole = Math.min(Math.max(side === 0 ? Math.ceil(exact) : Math.floor(exact), -(2 ** 30)), 2 ** 30);
    const number = this.pushNumber(expression, whole, 0);
    return this.push('Greater', expression, side === 0 ? [number, other] : [other, number]);
  }

  private emitShortProduct(expression: Expression): Scaled {
    const [a, b] = expression.operands.map((operand) => {
      if (operand.op !== 'Number') return this.emit(operand);
      const scale = scaleFor(Math.abs(operand.data as number), FINEST, 2 ** 15 - 1);
      return this.pushNumber(
        operand,
        Math.round((operand.data as number) * unit(scale)) / unit(scale),
        scale + G.SHORT_SHIFT,
      );
    });
    return this.push('MulShort', expression, [a, b], { scale: a.scale + b.scale - 2 * G.SHORT_SHIFT });
  }

  private placeOf(expression: Expression): Scaled {
    if (expression.kind === G.KIND_FIXED || !this.places.has(expression))
      this.places.set(expression, this.rescaled(expression, G.PLACE_SCALE));
    return this.places.get(expression)!;
  }

  private emitPattern(expression: Expression): Scaled {
    const { writer } = this;
    const { op, operands, data } = expression;
    // A place may pass 32 bits, and then wraps around.
    const places = operands.map((operand) =>
      op === 'Hash' ? this.rescaled(operand, 0) : this.placeOf(operand),
    );
    const seed = hash2(
      terrainSeed(writer.table, 500),
      op === 'Hash' ? (data as number) : (data as Pattern).seed,
      places.length,
    );
    const share = { scale: G.CELLS_SCALE, low: 0, high: 1 << G.CELLS_SCALE };
    if (op === 'Hash') return this.push(op, expression, places, { ...share, p: seed });
    if (op === 'Cells')
      return this.push(op, expression, places, {
        ...share,
        p: writer.append(cellsWords(seed, data as Pattern)),
        q: places.length,
      });
    const [p, one] = [writer.append(noiseWords(seed, data as Pattern)), 1 << G.NOISE_SCALE];
    return this.push(op as Op, expression, places, { scale: G.NOISE_SCALE, p, low: -one, high: one });
  }

  private emitAnew(expression: Expression): Scaled {
    const { writer } = this;
    const { op, operands, data, type, kind } = expression;
    const leaf = (scale: number, low: number, high: number, p = 0, q = 0): Scaled =>
      this.push(op as Op, expression, [], { scale, low, high, p, q });
    // A coarse voxel's middle can lie a little beyond the limit.
    const place = (limit: number): Scaled => leaf(1, -2 * limit, 2 * limit + (1 << (G.GRAPH_LEVELS - 1)));
    switch (op) {
      case 'Number':
        return this.rescaled(expression, type === 'number' ? scaleFor(Math.abs(data as number)) : 0);
      case 'Voxel': {
        const voxels = [data as number, coarseVoxel(data as number)];
        return leaf(0, Math.min(...voxels), Math.max(...voxels), ...voxels);
      }
      case 'ByLevel':
        return leaf(
          0,
          Math.min(...(data as number[])),
          Math.max(...(data as number[])),
          writer.append(data as number[]),
        );
      case 'X':
      case 'Z':
        return place(G.GRAPH_MAX_X);
      case 'Y':
        return place(G.GRAPH_MAX_Y);
      case 'Depth':
        return leaf(0, 0, G.MAX_DEPTH);
      case 'Slope':
        return leaf(G.SLOPE_SCALE, 0, G.MAX_SLOPE);
      case 'Roll':
        return leaf(G.ROLL_SCALE, 0, (1 << G.ROLL_SCALE) - 1);
      case 'Narrow':
        return this.emit(operands[0]);
      case 'Greater':
        return this.emitGreater(expression);
      case 'Mul': {
        if (operands.every(({ op }) => SHORT.has(op)) && operands.some(({ op }) => op !== 'Number'))
          return this.emitShortProduct(expression);
        const a = this.stretched(operands[0], kind);
        const b = operands[0] === operands[1] && a.op !== 'Number' ? a : this.stretched(operands[1], kind);
        return this.push(op, expression, [a, b], { scale: a.scale + b.scale - 30 });
      }
      case 'Spline': {
        const [position, points] = [this.emit(operands[0]), data as Points];
        const scale = scaleFor(Math.max(...points.map(([, value]) => Math.abs(value))), FINEST, 2 ** 28 - 1);
        const words = splineWords(points, unit(position.scale), unit(scale));
        return this.push(op, expression, [position], {
          scale,
          p: writer.append(words),
          q: words.length / G.PIECE_WORDS,
        });
      }
      case 'Bands': {
        const voxels = data as number[];
        const p = writer.append([...voxels, ...voxels.map(coarseVoxel)]);
        return this.push(op, expression, [this.rescaled(operands[0], 0)], { p, q: voxels.length });
      }
      case 'Heightmap': {
        const places = operands.map((operand) => this.placeOf(operand));
        for (const step of places)
          if (sizeOf(step) > LIMIT) throw overflow({ ...step, scale: 0, source: expression.source });
        return this.push(op, expression, places, {
          scale: 4,
          low: writer.table[T_LOWEST],
          high: writer.table[T_HIGHEST],
        });
      }
    }
    if (FULL.has(op)) return this.emitPattern(expression);
    return type === 'number'
      ? this.emitSum(expression)
      : this.push(
          op,
          expression,
          operands.map((operand) => this.emit(operand)),
        );
  }
}
