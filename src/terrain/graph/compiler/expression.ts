// A graph in the few operations that the generators know, before it has scales. Equal expressions are one object.
import { VoxelithError } from '../../../common/check.ts';
import * as G from '../layout.ts';
import type { Op } from '../steps.ts';

/** Bounds the work of a graph that unfolds, as each `move` of a `move` does. */
const MAX_MADE = 4 * G.MAX_STEPS;

/** A flag is 0 or 1. A word is a voxel, or a place in the table. */
export type ValueType = 'number' | 'flag' | 'word';

export interface Expression {
  id: number;
  /** `Narrow` changes no value. It gives one that has become small a scale of its own. */
  op: Op | 'Narrow';
  operands: Expression[];
  type: ValueType;
  kind: number;
  /** What the operation needs beside its operands, as plain data. */
  data: unknown;
  /** The call that it first came from, for messages. */
  source: string;
  /** It depends on `depth` or `slope`. */
  needsGround: boolean;
}

const LEAF_KINDS: Partial<Record<Expression['op'], number>> = {
  Number: G.KIND_FIXED,
  Voxel: G.KIND_FIXED,
  ByLevel: G.KIND_COLUMN,
  X: G.KIND_COLUMN,
  Z: G.KIND_COLUMN,
};

function kindOf({ op, operands, data, needsGround }: Omit<Expression, 'kind'>): number {
  if (operands.length === 0) return LEAF_KINDS[op] ?? G.KIND_VOXEL;
  if (operands.every(({ kind }) => kind <= G.KIND_COLUMN)) return G.KIND_COLUMN;
  const isSmooth =
    /^(Noise|Heightmap)/.test(op) || (op === 'Cells' && (data as { gives: string }).gives !== 'id');
  const isScaled =
    op === 'Mul' && operands.every(({ kind }) => kind === G.KIND_FIXED || kind === G.KIND_LATTICE);
  return (isSmooth && !needsGround) || isScaled ? G.KIND_LATTICE : G.KIND_VOXEL;
}

export class Expressions {
  /** Of whatever is made next. */
  source = '';
  private readonly known = new Map<string, Expression>();
  private made = 0;

  make(
    op: Expression['op'],
    operands: Expression[] = [],
    data: unknown = 0,
    type: ValueType = 'number',
  ): Expression {
    if (++this.made > MAX_MADE) throw tooLarge(this.source);
    // Work on plain numbers, such as halving a box's sides, is not shared: the steps would depend on which are equal.
    const isOwn = operands.length > 0 && operands.every((operand) => operand.op === 'Number');
    const key = JSON.stringify([op, type, data, operands.map(({ id }) => id), isOwn && this.made]);
    if (!this.known.has(key)) {
      const needsGround = op === 'Depth' || op === 'Slope' || operands.some((operand) => operand.needsGround);
      const made = { id: this.known.size, op, operands, type, data, source: this.source, needsGround };
      this.known.set(key, { ...made, kind: kindOf(made) });
    }
    return this.known.get(key)!;
  }

  number(value: number, type?: ValueType): Expression {
    return this.make('Number', [], value, type);
  }

  /** An operation on numbers. */
  of(op: Op, ...operands: (Expression | number)[]): Expression {
    const given = operands.map((operand) => (typeof operand === 'number' ? this.number(operand) : operand));
    return this.make(op, given, 0, op === 'Greater' || op === 'Equal' ? 'flag' : 'number');
  }

  flag(value: Expression): Expression {
    return value.type === 'flag' ? value : this.of('Greater', value, 0);
  }

  /** `Min` is "and", and `Max` is "or". */
  logic(op: 'Min' | 'Max', a: Expression, b: Expression): Expression {
    return this.make(op, [this.flag(a), this.flag(b)], 0, 'flag');
  }

  not(value: Expression): Expression {
    return this.make('Sub', [this.number(1, 'flag'), this.flag(value)], 0, 'flag');
  }

  select(condition: Expression, then: Expression, otherwise: Expression): Expression {
    return this.make(
      'Select',
      [this.flag(condition), then, otherwise],
      0,
      then.type === 'word' ? 'word' : 'number',
    );
  }

  clamp(value: Expression, least: Expression | number, most: Expression | number): Expression {
    return this.make('Narrow', [this.of('Min', this.of('Max', value, least), most)]);
  }
}

export function tooLarge(source: string): VoxelithError {
  return new VoxelithError(`${source} makes the graph too large: it can take ${G.MAX_STEPS} steps.`);
}
