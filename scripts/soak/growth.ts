// Tells a leak from a cache that fills, by what is measured after each round.

/** What is measured, and the rise between two thirds of a series that counts as noise. */
export const SLACK = {
  heapBytes: 400e3,
  workerHeapBytes: 600e3,
  gpuBytes: 100e3,
  gpuObjects: 4,
  programCopies: 1,
  bindGroups: 4,
  workers: 0,
  listeners: 2,
  nodes: 12,
};

export type Measure = keyof typeof SLACK;
export type Sample = Record<Measure, number>;

export const MIN_SAMPLES = 6;

export interface Trend {
  /** The lowest value in each third of the series. What comes and goes does not move these. */
  floors: number[];
  verdict: 'steady' | 'has risen' | 'grows';
}

/**
 * A leak raises the floor in both steps, and the second rise is at least half the first. A bounded cache slows
 * down or stops, and what is made once raises the floor once. `null` if the series is too short to tell.
 */
export function trendOf(values: readonly number[], slack: number): Trend | null {
  if (values.length < MIN_SAMPLES) return null;
  const edge = (third: number): number => Math.round((third * values.length) / 3);
  const floors = [0, 1, 2].map((third) => Math.min(...values.slice(edge(third), edge(third + 1))));
  const [first, second] = [floors[1] - floors[0], floors[2] - floors[1]];
  if (first > slack && second > slack && second >= first / 2) return { floors, verdict: 'grows' };
  return { floors, verdict: first + second > 2 * slack ? 'has risen' : 'steady' };
}
