import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ColumnCache } from '../../src/backend/webgpu/geometry/column-cache.ts';
import { CACHED_COLUMNS, MAX_BATCH } from '../../src/constants.ts';

it('points every job at a survey of its own column, and surveys a column once while it is held', () => {
  const key = fc.record({ level: fc.nat(1), x: fc.nat(19), y: fc.nat(3), z: fc.nat(19) });
  const batch = fc.array(key, { minLength: 32, maxLength: MAX_BATCH });
  const cache = new ColumnCache();
  const held: string[] = [];
  let reused = 0;
  for (const keys of fc.sample(batch, { seed: 7, numRuns: 60 })) {
    const names = keys.map((at) => `${at.level} ${at.x} ${at.z}`);
    const found = keys.map((at) => cache.find(at));
    for (const [job, { place, isNew }] of found.entries()) if (isNew) held[place] = names[job];
    expect(found.map(({ place }) => held[place])).toEqual(names);
    expect(new Set(held).size).toBe(held.length);
    reused += found.filter(({ isNew }) => !isNew).length;
  }
  expect(held.length).toBe(CACHED_COLUMNS);
  expect(reused).toBeGreaterThan(100);
});
