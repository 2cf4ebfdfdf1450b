import { median } from './statistics.ts';

/** Does its work `repeats` times, and returns or resolves only when all of it is complete, on the GPU too. */
export type Contender = (repeats: number) => void | Promise<void>;

export interface RaceRules {
  /** Timed samples of each contender, after one that warms it up. */
  samples: number;
  /** A sample is repeated work that lasts at least this long, which drowns timer steps and GPU latency. */
  batchMs: number;
  /** Runs between samples, untimed. */
  pause(): Promise<void>;
}

/** Bounds what is queued on a GPU before anyone waits for it. */
const MAX_REPEATS = 512;

export async function timeMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * For each contender and round: the time of one repeat, in milliseconds. They take turns, in an order that reverses
 * every round, so a machine that slows down or warms up treats them alike.
 */
export async function raceSamples(contenders: readonly Contender[], rules: RaceRules): Promise<number[][]> {
  const lanes = contenders.map((run) => ({ run, repeats: 1, samples: [] as number[] }));
  for (let round = 0; round <= rules.samples; round++) {
    for (const lane of round % 2 === 0 ? lanes : lanes.toReversed()) {
      for (;;) {
        await rules.pause();
        const ms = await timeMs(() => lane.run(lane.repeats));
        if (ms >= rules.batchMs || lane.repeats === MAX_REPEATS) {
          if (round > 0) lane.samples.push(ms / lane.repeats);
          break;
        }
        const growth = Math.min((1.3 * rules.batchMs) / ms, 16);
        lane.repeats = Math.min(Math.ceil(lane.repeats * growth), MAX_REPEATS);
      }
    }
  }
  return lanes.map(({ samples }) => samples);
}

/** The median of each contender's samples. */
export async function race(contenders: readonly Contender[], rules: RaceRules): Promise<number[]> {
  return (await raceSamples(contenders, rules)).map(median);
}

/** A contender for work that is complete when it returns. */
export function repeating(work: () => void): Contender {
  return (repeats) => {
    for (let i = 0; i < repeats; i++) work();
  };
}
