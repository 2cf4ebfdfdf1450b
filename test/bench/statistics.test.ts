import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { poseInMotion } from '../../bench/harness/contestants/contestant.ts';
import { race } from '../../bench/harness/race.ts';
import { mean, median, percentile, ratioOf } from '../../bench/harness/statistics.ts';

describe('statistics', () => {
  it('sorts by value, and leaves its input alone', () => {
    const values = [100, 9, 20];
    expect(median(values)).toBe(20);
    expect(median([...values, 30])).toBe(25);
    expect(mean(values)).toBe(43);
    expect(values).toEqual([100, 9, 20]);
  });

  it('gives as a percentile the least sample that enough samples do not exceed', () => {
    const samples = fc.array(fc.integer({ min: 0, max: 500 }), { minLength: 1, maxLength: 300, size: 'max' });
    fc.assert(
      fc.property(samples, fc.integer({ min: 1, max: 100 }), (values, percent) => {
        const covers = (limit) =>
          100 * values.filter((value) => value <= limit).length >= percent * values.length;
        expect(percentile(values, percent)).toBe(Math.min(...values.filter(covers)));
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('gives a ratio of medians, and its spread within the rounds', () => {
    expect(ratioOf([30, 100, 40], [10, 50, 5])).toEqual({ value: 4, spread: [2, 8] });
  });

  it('refuses to make a figure from nothing', () => {
    for (const figure of [median, mean, (values) => percentile(values, 99)])
      expect(() => figure([])).toThrow('no samples');
  });
});

it('turns and moves the camera in every frame, within a block of its pose', () => {
  const pose = { position: [10, 20, 30], target: [40, 15, -10] };
  const heading = ({ position, target }) => Math.atan2(target[2] - position[2], target[0] - position[0]);
  const apart = (a, b) => Math.hypot(...a.position.map((at, axis) => at - b.position[axis]));
  for (let frame = 0; frame < 40; frame++) {
    const [now, next] = [poseInMotion(pose, frame), poseInMotion(pose, frame + 1)];
    expect((Math.abs(heading(next) - heading(now)) * 180) / Math.PI).toBeCloseTo(2);
    expect(apart(now, next)).toBeCloseTo(0.25);
    expect(apart(now, pose)).toBeLessThan(1.001);
  }
});

describe('a race, on a clock that only the contenders move', () => {
  afterEach(() => vi.restoreAllMocks());

  function setUp() {
    const clock = { now: 0 };
    vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
    const pause = async () => void (clock.now += 1000);
    return { clock, rules: (samples, batchMs) => ({ samples, batchMs, pause }) };
  }

  it('counts neither the warm-up, nor pauses, nor an outlier', async () => {
    const { clock, rules } = setUp();
    const times = [900, 12, 700, 10];
    expect(await race([() => void (clock.now += times.shift())], rules(3, 0))).toEqual([12]);
  });

  it('takes turns, reversing the order', async () => {
    const { rules } = setUp();
    let order = '';
    await race(
      [...'abc'].map((name) => () => void (order += name)),
      rules(2, 0),
    );
    expect(order).toBe('abccbaabc');
  });

  it('repeats quick work until the wait for its end hardly counts, even after a slow start', async () => {
    const { clock, rules } = setUp();
    let compileMs = 500;
    const contender = async (repeats) => {
      await Promise.resolve();
      clock.now += compileMs + 3 + repeats;
      compileMs = 0;
    };
    const [ms] = await race([contender], rules(3, 100));
    expect(ms).toBeGreaterThan(1);
    expect(ms).toBeLessThan(1.04);
  });

  it('ends for work too quick for the clock', async () => {
    expect(await race([() => {}], setUp().rules(1, 100))).toEqual([0]);
  });

  it('stops when a pause rejects', async () => {
    const contender = vi.fn();
    const pause = () => Promise.reject(new Error('cancelled'));
    await expect(race([contender], { samples: 3, batchMs: 0, pause })).rejects.toThrow('cancelled');
    expect(contender).not.toHaveBeenCalled();
  });
});
