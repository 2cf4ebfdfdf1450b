import type { TerrainTable } from '../../classic/table/table.ts';
import { BATCH, type Batch } from '../cpu/evaluation/batch.ts';
import type { Stage, Step } from '../steps.ts';
import { loadFour, number, one, repeat, storeFour, type Code } from './code.ts';
import { ModuleWriter } from './module.ts';
import { canWrite } from './ops.ts';

/** cpu/batch.ts as WebAssembly, where that can be. */
export function simdBatch(table: TerrainTable, { inputs, steps, results }: Stage): Batch | undefined {
  if (!steps.every(canWrite)) return undefined;
  const writer = new ModuleWriter(table);
  const at = writer.locals.integer();
  const given = new Map<Step, number>();
  const supply = (step: Step): Code => loadFour(at.get, given.set(step, writer.take(BATCH)).get(step)!);
  const outs = results.map(() => writer.take(BATCH));
  const body = [
    inputs.map((step) => writer.local(step).set(supply(step))),
    writer.write(steps, supply),
    results.map((step, i) => storeFour(at.get, outs[i], writer.local(step).get)),
    at.set(one.add(at.get, number(16))),
  ];
  const instance = writer.instantiate(repeat(body, one.less(at.get, one.left(writer.size, number(2)))));
  const listAt = (first: number): Int32Array => instance!.words.subarray(first, first + BATCH);
  return (
    instance && {
      run: instance.run,
      given: [...given].map(([step, first]) => [step, listAt(first)]),
      results: outs.map(listAt),
    }
  );
}
