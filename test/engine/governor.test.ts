import { expect, it } from 'vitest';
import { Governor, type Rung } from '../../src/engine/governor.ts';
import { levelForAdapter, type QualityLevel } from '../../src/engine/quality.ts';

const VSYNC_MS = 1000 / 60;
const COST = { low: 1, medium: 2, high: 4 };

/** Runs for some seconds on a machine whose frames take `frameMs`, and gives the times at which the rung changed. */
function run(governor: Governor, seconds: number, frameMs: (rung: Rung) => number) {
  const changes: number[] = [];
  for (let ms = 0; ms < 1000 * seconds;) {
    const interval = frameMs(governor.rung);
    ms += interval;
    if (governor.record(interval)) changes.push(ms / 1000);
  }
  return changes;
}

/** A GPU that needs `lowMs` for low quality at full resolution, behind a display of 60 Hz. */
const machine = (lowMs: number) => (rung: Rung) =>
  VSYNC_MS * Math.ceil((lowMs * COST[rung.level] * rung.resolution ** 2) / VSYNC_MS);

it.each([
  ['Google SwiftShader', true, false, 'low'],
  ['apple', false, true, 'low'],
  ['Adreno (TM) 740', false, false, 'low'],
  ['intel gen-12lp', false, false, 'medium'],
  ['nvidia ampere', false, false, 'high'],
])('%s starts at its level', (name, software, isHandheld, level) => {
  expect(levelForAdapter({ name, software }, isHandheld)).toBe(level);
});

it.each<[QualityLevel, number]>([
  ['high', 5],
  ['high', 12],
  ['medium', 30],
  ['low', 60],
])('from %s, holds 60 frames a second on a GPU that needs %i ms, and comes to rest', (start, lowMs) => {
  const governor = new Governor(start);
  const changes = run(governor, 600, machine(lowMs));
  expect(machine(lowMs)(governor.rung)).toBe(VSYNC_MS);
  expect(changes.filter((seconds) => seconds > 120).length).toBeLessThanOrEqual(6);
});

it('climbs at most one level above its start', () => {
  const governor = new Governor('low');
  run(governor, 120, machine(1));
  expect(governor.rung).toMatchObject({ level: 'medium', resolution: 1 });
});

it('takes no notice of a lone long frame', () => {
  let frame = 0;
  expect(run(new Governor('high'), 60, () => (++frame % 100 ? VSYNC_MS : 5000))).toEqual([]);
});

it('gives the picture back when a browser that saves power caps the rate', () => {
  const governor = new Governor('high');
  run(governor, 60, () => 2 * VSYNC_MS);
  expect(governor.rung).toMatchObject({ level: 'high', resolution: 1 });
});

it('climbs back after a slow spell', () => {
  const governor = new Governor('high');
  run(governor, 10, machine(40));
  run(governor, 120, machine(2));
  expect(governor.rung).toMatchObject({ level: 'high', resolution: 1 });
});
