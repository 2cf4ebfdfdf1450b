import { describe, expect, it } from 'vitest';
import { describeAdapter } from '../../src/backend/capabilities.ts';
import { Governor, type Rung } from '../../src/engine/governor.ts';
import { levelForAdapter } from '../../src/renderer/quality.ts';
import { seededRandom } from '../support/random.ts';

const COST = { low: 1, medium: 2, high: 4 };
const RATES = [24, 30, 40, 50, 60, 120, 144];

interface Machine {
  hz: number;
  /** What the GPU needs for a frame at `low` and full resolution. */
  lowMs: number;
  /** What a frame that is drawn takes whatever its rung. */
  fixedMs?: number;
  /** With a queue of frames, a slow GPU keeps its own mean rate. Without, each frame takes whole intervals. */
  isQueued?: boolean;
  isLoading?: boolean;
}

const workMs = ({ lowMs, fixedMs = 0 }: Machine, { level, resolution }: Rung) =>
  Math.max(lowMs * COST[level] * resolution ** 2, fixedMs);
const nameOf = ({ level, resolution }: Rung) => `${level} ${resolution}`;

/** Gives each change of rung, and how many frames were left undrawn. Stamps are off by up to a millisecond. */
function run(governor: Governor, seconds: number, machine: Machine) {
  const random = seededRandom(1);
  const displayMs = 1000 / machine.hz;
  const changes: { seconds: number; rung: string }[] = [];
  let [ms, stampMs, gpuMs, undrawn] = [0, 0, 0, 0];
  while (ms < 1000 * seconds) {
    const { isResting } = governor;
    if (!isResting)
      gpuMs = Math.max(gpuMs, machine.isQueued ? ms - displayMs : ms) + workMs(machine, governor.rung);
    ms += displayMs * Math.max(Math.ceil((gpuMs - ms) / displayMs - 1e-6), 1);
    const interval = -stampMs + (stampMs = Math.floor(ms + random() / 2));
    undrawn += Number(isResting);
    if (isResting) governor.recordIdle(interval);
    else if (governor.record(interval, machine.isLoading ?? false))
      changes.push({ seconds: ms / 1000, rung: nameOf(governor.rung) });
  }
  return { changes, rungs: changes.map(({ rung }) => rung), undrawn };
}

it.each([
  ['Google SwiftShader', 'low'],
  ['Adreno (TM) 740', 'low'],
  ['unnamed adapter', 'medium'],
  ['apple', 'medium'],
  ['intel gen-12lp', 'medium'],
  ['amd rdna-2', 'medium'],
  ['amd rdna-3', 'medium'],
  ['nvidia ampere', 'medium'],
  ['ANGLE (NVIDIA, NVIDIA GeForce MX150 Direct3D11 vs_5_0 ps_5_0, D3D11)', 'medium'],
  ['ANGLE (AMD, AMD Radeon(TM) RX Vega 10 Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)', 'medium'],
  ['ANGLE (AMD, AMD Radeon 780M Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)', 'medium'],
  ['ANGLE (Intel, Intel(R) Arc(TM) Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)', 'medium'],
  ['ANGLE (Intel, Intel(R) Arc(TM) A770 Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)', 'high'],
  ['ANGLE (NVIDIA, NVIDIA GeForce RTX 4070 Direct3D11 vs_5_0 ps_5_0, D3D11)', 'high'],
  ['AMD Radeon RX 6800 XT', 'high'],
  ['ANGLE (Apple, ANGLE Metal Renderer: Apple M3 Max, Unspecified Version)', 'high'],
])('%s starts at %s', (name, level) => {
  expect(levelForAdapter(describeAdapter(name, {}), false)).toBe(level);
});

it('a phone starts low', () => expect(levelForAdapter(describeAdapter('apple', {}), true)).toBe('low'));

describe.each(RATES)('at %i Hz', (hz) => {
  const aimMs = 1000 / Math.min(hz, 60);

  it('an idle GPU only ever climbs, by one level, and the display is measured once at most', () => {
    const { rungs, undrawn } = run(new Governor('medium'), 300, { hz, lowMs: 0.5 });
    expect(rungs).toEqual(['high 0.78', 'high 0.9', 'high 1']);
    expect(undrawn).toBe(hz < 60 ? 7 : 0);
  });

  it.each([
    [0.8, false],
    [0.8, true],
    [1.5, false],
    [1.5, true],
    [4, false],
    [4, true],
  ])(
    'a GPU that needs %f intervals at low (queued: %s) gets the best rung that keeps up',
    (share, isQueued) => {
      const machine = { hz, lowMs: share * aimMs, isQueued };
      const governor = new Governor('medium');
      run(governor, 40, machine);
      const { changes, undrawn } = run(governor, 600, machine);
      expect(workMs(machine, governor.rung) / aimMs).toBeLessThanOrEqual(1.33);
      expect(workMs(machine, governor.rung) / aimMs).toBeGreaterThan(0.6);
      expect(changes.filter(({ seconds }) => seconds > 80).length).toBeLessThanOrEqual(6);
      expect(undrawn).toBeLessThanOrEqual(7);
    },
  );

  it('steps that gain nothing are taken back, and not tried again', () => {
    const { rungs } = run(new Governor('medium'), 600, { hz, lowMs: 0.5, fixedMs: 1.9 * aimMs });
    expect(rungs).toEqual(['medium 0.9', 'low 0.85', 'medium 1']);
  });
});

it('ignores loading, until it has lasted as long as a flight', () => {
  const governor = new Governor('medium');
  const loading = { hz: 60, lowMs: 20, isLoading: true };
  for (let i = 0; i < 3; i++) {
    expect(run(governor, 18, loading)).toMatchObject({ rungs: [], undrawn: 0 });
    run(governor, 1.5, { hz: 60, lowMs: 1 });
  }
  run(governor, 40, loading);
  expect(governor.rung.level).toBe('low');
});

it('takes no notice of a lone long frame', () => {
  const governor = new Governor('high');
  for (let frame = 1; frame < 4000; frame++) {
    expect(governor.record(frame % 100 ? 1000 / 60 : 5000, false) || governor.isResting).toBe(false);
  }
});

it('keeps the picture when a browser starts to save power, and minds the full rate again afterwards', () => {
  const governor = new Governor('high');
  run(governor, 30, { hz: 60, lowMs: 1 });
  run(governor, 60, { hz: 30, lowMs: 1 });
  expect(nameOf(governor.rung)).toBe('high 1');
  run(governor, 5, { hz: 60, lowMs: 1 });
  run(governor, 30, { hz: 60, lowMs: 7 });
  expect(governor.rung.level).toBe('medium');
});

it('climbs back after a slow spell', () => {
  const governor = new Governor('high');
  run(governor, 20, { hz: 60, lowMs: 40 });
  expect(governor.rung.level).toBe('low');
  run(governor, 120, { hz: 60, lowMs: 2 });
  expect(nameOf(governor.rung)).toBe('high 1');
});
