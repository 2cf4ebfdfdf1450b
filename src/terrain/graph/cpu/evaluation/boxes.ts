import { BOUNDS, type Ranges } from '../../intervals.ts';
import { KIND_FIXED, KIND_LATTICE } from '../../layout.ts';
import type { CompiledGraph, Step } from '../../steps.ts';

/** Writes a step's range in each box. False if it knows no more than the step's own. */
export type RangeSupply = (step: Step, out: Ranges) => boolean;

export function fillRanges(out: Ranges, low: number, high: number, from: number, to: number): void {
  for (let i = 2 * from; i < 2 * to; i += 2) {
    out[i] = low;
    out[i + 1] = high;
  }
}

export const fixedValue = ({ op, p, q }: Step, level: number): number =>
  op === 'Voxel' && level > 0 ? q : p;

/** Works out the ranges of steps in up to `capacity` boxes. They hold until the next run. */
export class Boxes {
  private readonly ranges: Ranges[] = [];

  constructor(
    private readonly graph: CompiledGraph,
    private readonly capacity: number,
  ) {}

  of({ index }: Step): Ranges {
    return (this.ranges[index] ??= new Float64Array(2 * this.capacity));
  }

  run(
    { steps, inputs = [] }: { steps: Step[]; inputs?: Step[] },
    level: number,
    count: number,
    supply: RangeSupply,
  ): void {
    const context = { table: this.graph.table, level };
    const ask = (step: Step): unknown =>
      supply(step, this.of(step)) || fillRanges(this.of(step), step.low, step.high, 0, count);
    inputs.forEach(ask);
    for (const step of steps) {
      const [out, bound] = [this.of(step), BOUNDS[step.op]];
      const [a, b, c] = step.operands.map((operand) => this.of(operand));
      if (step.kind === KIND_FIXED) {
        if (out[0] !== fixedValue(step, level)) out.fill(fixedValue(step, level));
      } else if (bound) {
        bound(out, 2 * count, a, b, c, step, context);
        for (let i = 0; step.kind === KIND_LATTICE && i < 2 * count; i += 2)
          out[i] = Math.floor(out[i] / 64) * 64;
      } else ask(step);
    }
  }
}
