import type { TerrainTable } from '../../../classic/table/table.ts';
import { KIND_FIXED } from '../../layout.ts';
import type { Stage, Step } from '../../steps.ts';
import { fixedValue } from './boxes.ts';
import { RUNS } from './ops.ts';

/** Points at a time: few enough for the values of many steps to stay in the cache. */
export const BATCH = 512;

/** A stage that is ready to run over a batch of points. */
export interface Batch {
  /** The caller fills each with its step's values. */
  given: (readonly [Step, Int32Array])[];
  run(level: number, count: number): void;
  results: Int32Array[];
}

export function plainBatch(table: TerrainTable, { inputs, steps, results }: Stage): Batch {
  const values = new Map([...inputs, ...steps].map((step) => [step, new Int32Array(BATCH)]));
  const isGiven = ({ op, kind }: Step): boolean => !RUNS[op] && kind !== KIND_FIXED;
  const work = steps
    .filter((step) => !isGiven(step))
    .map((step) => ({ step, lists: [step, ...step.operands].map((each) => values.get(each)!) }));
  return {
    given: [...inputs, ...steps.filter(isGiven)].map((step) => [step, values.get(step)!]),
    results: results.map((step) => values.get(step)!),
    run(level, count) {
      for (const { step, lists } of work) {
        const [out, a, b, c] = lists;
        if (step.kind !== KIND_FIXED) RUNS[step.op]!(out, count, a, b, c, step, { table, level });
        else if (out[0] !== fixedValue(step, level)) out.fill(fixedValue(step, level));
      }
    },
  };
}
