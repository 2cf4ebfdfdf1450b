import { expect, it } from 'vitest';
import { BatchPacer, MOST_CHUNKS } from '../../src/backend/webgpu/geometry/pacer.ts';
import { median } from '../../src/common/median.ts';
import { seededRandom } from '../support/random.ts';

const BUDGET_MS = 8;

interface Machine {
  chunkMs: number;
  /** From the end of a batch's work to its report. */
  waitMs(): number;
  /** Batches that a frame submits together. */
  together?: number;
}

/** The sizes of the next 400 frames' batches. */
function run(pacer: BatchPacer, { chunkMs, waitMs, together = 1 }: Machine) {
  const sizes: number[] = [];
  for (let frame = 0; frame < 400; frame++) {
    const now = 10_000 * frame;
    let doneMs = now;
    const reports = Array.from({ length: together }, (_, i) => {
      sizes.push(pacer.size);
      doneMs += pacer.size * chunkMs;
      return [pacer.submit(pacer.size, now + i), doneMs + waitMs()] as const;
    });
    for (const [report, atMs] of reports) report(atMs);
  }
  return sizes;
}

const random = seededRandom(5);
const WAITS: Record<string, () => number> = {
  'at once': () => 0,
  'a frame late': () => 16,
  '100 ms late': () => 100,
  'late by up to 4 ms': () => 10 + 4 * random(),
  'with a stall now and then': () => (random() < 0.05 ? 900 : 5),
};

for (const [when, waitMs] of Object.entries(WAITS)) {
  it.each([1, 2])(`holds batches of 1 ms a chunk to the budget, when %i report ${when}`, (together) => {
    const sizes = run(new BatchPacer(BUDGET_MS), { chunkMs: 1, waitMs, together }).slice(40);
    expect(Math.abs(median(sizes) - BUDGET_MS)).toBeLessThanOrEqual(1);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(2 * BUDGET_MS);
  });

  it(`gives all that it may to a fast GPU that reports ${when}`, () => {
    expect(median(run(new BatchPacer(BUDGET_MS), { chunkMs: 0.005, waitMs }).slice(20, 60))).toBe(
      MOST_CHUNKS,
    );
  });
}

it('follows a GPU that slows down, and one that recovers', () => {
  const pacer = new BatchPacer(BUDGET_MS);
  const sizeAt = (chunkMs: number) => median(run(pacer, { chunkMs, waitMs: () => 16 }).slice(40, 60));
  expect([0.005, 0.5, 50, 0.005].map(sizeAt)).toEqual([MOST_CHUNKS, 16, 4, MOST_CHUNKS]);
});
