import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CACHED_COLUMNS, ColumnCache } from '../../src/backend/webgpu/column-cache.ts';
import { MAX_BATCH } from '../../src/constants.ts';

it('points every job at a survey of its own column, and surveys a column once while it is held', () => {
  const key = fc.record({ level: fc.nat(1), x: fc.nat(19), y: fc.nat(3), z: fc.nat(19) });
  const batch = fc.array(fc.option(key), { minLength: 32, maxLength: MAX_BATCH });
  const cache = new ColumnCache();
  const held: string[] = [];
  let reused = 0;
  for (const keys of fc.sample(batch, { seed: 7, numRuns: 60 })) {
    const names = keys.map((at) => at && `${at.level} ${at.x} ${at.z}`);
    const surveys = cache.assign(keys);
    for (let i = 0; i < surveys; i++) {
      const job = cache.words[2 * i + 1];
      held[cache.words[2 * job]] = names[job]!;
    }
    expect(names.map((name, job) => name && held[cache.words[2 * job]])).toEqual(names);
    expect(new Set(held).size).toBe(held.length);
    reused += names.filter(Boolean).length - surveys;
  }
  expect(held.length).toBe(CACHED_COLUMNS);
  expect(reused).toBeGreaterThan(100);
});
