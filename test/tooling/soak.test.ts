import { expect, test, vi } from 'vitest';
import { trendOf } from '../../scripts/soak/growth.ts';
import { parseRuns } from '../../scripts/soak/options.ts';
import { Report } from '../../scripts/soak/report.ts';

test.for([
  ['grows', 'a leak', [100, 120, 140, 160, 180, 200]],
  ['grows', 'a leak under noise', [300, 120, 140, 400, 180, 190]],
  ['has risen', 'a cache that fills', [100, 150, 190, 200, 205, 205]],
  ['has risen', 'what is made once', [100, 100, 100, 100, 200, 200]],
  ['steady', 'what comes and goes', [100, 300, 400, 105, 98, 500]],
] as const)('the verdict is "%s" for %s', ([verdict, , values]) => {
  expect(trendOf(values, 10)?.verdict).toBe(verdict);
});

test('too few rounds get no verdict', () => {
  expect(trendOf([100, 200, 300, 400, 500], 10)).toBeNull();
});

test("the browser's word of a lost context passes only while one is being lost", () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const failed = [true, false].map((isLosingGpu) => {
    const report = Object.assign(new Report(), { isLosingGpu });
    report.hearProblem('warn: WebGL: CONTEXT_LOST_WEBGL: loseContext: context lost');
    return report.hasFailed;
  });
  log.mockRestore();
  expect(failed).toEqual([false, true]);
});

test('both back ends run for 30 minutes by default, and a wrong option is named', () => {
  expect(parseRuns([])).toMatchObject([
    { backend: 'webgpu', minutes: 30 },
    { backend: 'webgl2', minutes: 30 },
  ]);
  for (const option of ['--backend=metal', '--minutes=0', '--seed=x', '--size=10x10'])
    expect(() => parseRuns([option])).toThrow(`${option.split('=')[0]} must be`);
});
