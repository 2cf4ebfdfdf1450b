function sorted(values: readonly number[]): number[] {
  if (values.length === 0) throw new RangeError('There are no samples.');
  return [...values].sort((a, b) => a - b);
}

export function median(values: readonly number[]): number {
  const list = sorted(values);
  return (list[(list.length - 1) >> 1] + list[list.length >> 1]) / 2;
}

/** The least sample that `percent` of all samples do not exceed, so always one that was really taken. */
export function percentile(values: readonly number[], percent: number): number {
  return sorted(values)[Math.max(Math.ceil((percent * values.length) / 100) - 1, 0)];
}

export function mean(values: readonly number[]): number {
  return sorted(values).reduce((sum, value) => sum + value, 0) / values.length;
}

export interface Ratio {
  value: number;
  /** The least and the greatest within one round. */
  spread: [number, number];
}

/** Of two lists of times with one for each round: their medians' ratio. */
export function ratioOf(theirs: readonly number[], ours: readonly number[]): Ratio {
  const rounds = theirs.map((ms, round) => ms / ours[round]);
  return { value: median(theirs) / median(ours), spread: [Math.min(...rounds), Math.max(...rounds)] };
}
